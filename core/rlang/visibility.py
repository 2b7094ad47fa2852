"""Results that the console does not print, as after R's `invisible`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ParamSpec

Arguments = ParamSpec("Arguments")


@dataclass(eq=False, slots=True)
class Invisible:
    """What a function returns in place of `value`. `Scope.evaluate` takes it off, and `Scope.result` leaves it on."""

    value: object = None


def value_of(result: object) -> object:
    return result.value if isinstance(result, Invisible) else result


def invisibly(functions: Mapping[str, Callable[Arguments, object]]) -> dict[str, Callable[Arguments, object]]:
    """These functions, with every result invisible."""

    def hiding(function: Callable[Arguments, object]) -> Callable[Arguments, object]:
        return lambda *arguments, **named: Invisible(value_of(function(*arguments, **named)))

    return {name: hiding(function) for name, function in functions.items()}
