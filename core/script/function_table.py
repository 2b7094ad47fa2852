"""The closed table of the functions that R code may call."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from core.rlang import base
from core.rlang.generics import method_modules
from core.rlang.scope import Function
from core.script import functions, generics
from core.script.method_names import with_method_names


@cache
def function_table() -> dict[str, Function]:
    """The `FUNCTIONS` of every module in these packages. Of two with one name, the later counts."""
    found = [f"{each.__name__}.{module.name}" for each in (base, functions) for module in iter_modules(each.__path__)]
    modules = (*map(import_module, found), generics, *method_modules("r_functions"))
    tables = (getattr(module, "FUNCTIONS", {}) for module in modules)
    return with_method_names({name: function for table in tables for name, function in table.items()})


def is_supported(function: str) -> bool:
    return function in function_table()
