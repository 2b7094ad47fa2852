"""Generic functions, as in R's S3: each folder of core/methods registers what they do with its own values."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, Generic, TypeVar

from core.rlang.classes import class_of

Result = TypeVar("Result")
Method = TypeVar("Method", bound=Callable[..., Any])

_METHODS = Path(__file__).parents[1] / "methods"


@cache
def method_modules(name: str) -> list[ModuleType]:
    """Every method's module of this name or, where it is a package, the modules in it."""
    files = sorted([*_METHODS.glob(f"*/{name}.py"), *_METHODS.glob(f"*/{name}/[a-z]*.py")])
    paths = (file.relative_to(_METHODS).with_suffix("").parts for file in files)
    return [import_module(".".join(("core", "methods", *parts))) for parts in paths]


class GenericFunction(Generic[Result]):
    """It calls the method for its first argument's Python type, or else for its R class, or else the `default`.

    The methods are registered in the `method_modules` named `module`, which are imported at the first call.
    """

    def __init__(self, module: str, default: Callable[..., Result] | None = None) -> None:
        self._module, self._default = module, default
        self._methods: dict[type | str, Callable[..., Result]] = {}

    def method(self, *classes: type | str) -> Callable[[Method], Method]:
        def register(function: Method) -> Method:
            self._methods |= dict.fromkeys(classes, function)
            return function

        return register

    def method_for(self, value: object) -> Callable[..., Result] | None:
        method_modules(self._module)
        classes: tuple[type | str, ...] = (*type(value).__mro__, *class_of(value))
        return next((self._methods[each] for each in classes if each in self._methods), self._default)

    def __call__(self, value: object, *arguments: Any, **named: Any) -> Result:
        if not (method := self.method_for(value)):
            raise TypeError(f"No method for {type(value).__name__}")
        return method(value, *arguments, **named)
