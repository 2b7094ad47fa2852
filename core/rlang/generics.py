"""Generic functions, as in R's S3: each folder of core/methods registers what they do with its own values."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from core.rlang.classes import class_of
from core.rlang.method_modules import modules_registering

Result = TypeVar("Result")
Method = TypeVar("Method", bound=Callable[..., Any])


class GenericFunction(Generic[Result]):
    """It calls the method for its first argument's Python type, or else for its R class, or else the `default`.

    The methods are registered in the `method_modules` named `module`, each imported when its class first comes up.
    """

    def __init__(self, module: str, default: Callable[..., Result] | None = None) -> None:
        self._module, self._default = module, default
        self._methods: dict[type | str, Callable[..., Result]] = {}

    def method(self, *classes: type | str) -> Callable[[Method], Method]:
        def register(function: Method) -> Method:
            # Which of two modules came last would depend on the script.
            assert all(self._methods.get(each, function).__module__ == function.__module__ for each in classes)
            self._methods |= dict.fromkeys(classes, function)
            return function

        return register

    def method_for(self, value: object) -> Callable[..., Result] | None:
        classes: tuple[type | str, ...] = (*type(value).__mro__, *class_of(value))
        for each in classes:
            modules_registering(self._module, each)
            if each in self._methods:
                return self._methods[each]
        return self._default

    def __call__(self, value: object, *arguments: Any, **named: Any) -> Result:
        if not (method := self.method_for(value)):
            raise TypeError(f"No method for {type(value).__name__}")
        return method(value, *arguments, **named)
