"""The closed table of the functions that R code may call."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from core.rlang import base
from core.rlang.method_modules import method_modules, modules_quoting
from core.rlang.scope import Function
from core.script import functions, generics
from core.script.method_names import with_method_names


def _table_of(*modules: ModuleType) -> dict[str, Function]:
    return {name: function for module in modules for name, function in getattr(module, "FUNCTIONS", {}).items()}


@cache
def _of_no_method() -> dict[str, Function]:
    """The `FUNCTIONS` of every module in these packages. Of two with one name, the later counts."""
    found = [f"{each.__name__}.{module.name}" for each in (base, functions) for module in iter_modules(each.__path__)]
    return _table_of(*map(import_module, found), generics)


@cache
def _whole() -> dict[str, Function]:
    return with_method_names(_of_no_method() | _table_of(*method_modules("r_functions")))


@lru_cache(1024)  # Every session asks anew, and R code can make up names.
def _find(name: str) -> Function | None:
    """No method takes a name that is taken, so the first to have it is the only one."""
    for module in modules_quoting("r_functions", name):
        if function := _table_of(module).get(name):
            return function
    return _whole().get(name)


def is_supported(function: str) -> bool:
    return function in _whole()


class FunctionTable(Mapping[str, Function]):
    """Every function, with a session's `own`. A method is imported when its function is named, or all are listed."""

    def __init__(self, own: Mapping[str, Function]) -> None:
        self._own = own
        self._found = _of_no_method() | dict(own)

    def __getitem__(self, name: str) -> Function:
        if name not in self._found:
            if not (function := _find(name)):
                raise KeyError(name)
            self._found[name] = function
        return self._found[name]

    def __iter__(self) -> Iterator[str]:
        return iter(_whole() | dict(self._own))

    def __len__(self) -> int:
        return sum(1 for _ in self)
