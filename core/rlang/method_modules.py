"""The modules of core/methods, found by their names and imported when they are first needed.

A script needs a few of them, and their text tells which. Nothing here takes a lock: a thread that asks for a module
which another is importing waits for it in `import_module`.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

_METHODS = Path(__file__).parents[1] / "methods"
# A private or local generic has its methods beside it, so only those that other modules can call count.
_REGISTRATION = re.compile(r"\n@?[a-z][\w.]*\.method\(([^)]*)\)")
_WORD = re.compile(r'"[^"]*"|\w+|\*')


@cache
def _texts(name: str) -> dict[str, str]:
    """The source of every method's module of this name or, where it is a package, of the modules in it."""
    files = sorted([*_METHODS.glob(f"*/{name}.py"), *_METHODS.glob(f"*/{name}/[a-z]*.py")])
    return {
        ".".join(("core", "methods", *file.relative_to(_METHODS).with_suffix("").parts)): file.read_text("utf-8")
        for file in files
    }


def method_modules(name: str) -> list[ModuleType]:
    return [*map(import_module, _texts(name))]


def modules_quoting(name: str, word: str) -> Iterator[ModuleType]:
    """Those with the word in quotes, each imported in its turn. Tables end a module, so the latest mention is first."""
    quoted = f'"{word}"'
    from_end = {module: len(text) - text.rfind(quoted) for module, text in _texts(name).items() if quoted in text}
    return map(import_module, sorted(from_end, key=from_end.__getitem__))


@cache
def _registered(name: str) -> dict[str, set[str]]:
    """The words between the brackets of each module's `generic.method(...)`, with their quotes."""
    return {module: set(_WORD.findall(" ".join(_REGISTRATION.findall(text)))) for module, text in _texts(name).items()}


@lru_cache(1024)  # R code can make up classes.
def modules_registering(name: str, class_: type | str) -> list[ModuleType]:
    """Those that name the class in a `generic.method(...)`, or that unpack a list of classes there."""
    wanted = {f'"{class_}"' if isinstance(class_, str) else class_.__name__, "*"}
    return [import_module(module) for module, words in _registered(name).items() if words & wanted]
