"""The experiments by name. Each is the `EXPERIMENT` of a module in `labs/`, which is imported when it is first used."""

from importlib import import_module
from pkgutil import iter_modules

from core.experiments import labs
from core.experiments.stage import Experiment

NAMES = tuple(module.name for module in iter_modules(labs.__path__))


def experiment(name: str) -> Experiment:
    if name not in NAMES:
        raise KeyError(name)
    return import_module(f"{labs.__name__}.{name}").EXPERIMENT
