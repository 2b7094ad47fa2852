"""R expressions as trees. As in R, operators and brackets are calls too."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any


@dataclass(frozen=True)
class Constant:
    """A number, string or logical. None is NA, and an int is R's `1L`."""

    value: float | int | str | bool | None


@dataclass(frozen=True)
class Name:
    """`package` is what stood before `::`."""

    name: str
    package: str = field(default="", compare=False)


@dataclass(frozen=True)
class Supplied(Name):
    """An argument that comes with its `promise`, as from `...` or `sapply`. It is written as `shown`, or its name."""

    shown: "Node | None" = None
    promise: Any = None


@dataclass(frozen=True)
class Argument:
    value: "Node"
    name: str | None = None


@dataclass(frozen=True)
class Call:
    """A formula that has been evaluated has the `environment` where that was, in which its variables are found.

    With a `callee`, that function is called whatever the name. In `function`, the parameters come before the body.
    An `alias` is the name that the function was called by, such as `FUN`, and is written in place of its own.
    """

    function: str
    arguments: tuple[Argument, ...]
    package: str = field(default="", compare=False, repr=False)
    environment: Any = field(default=None, compare=False, repr=False)
    callee: Any = field(default=None, compare=False, repr=False)
    alias: str = field(default="", compare=False, repr=False)

    @cached_property
    def passes_dots(self) -> bool:
        return self.function not in ("function", "missing", "substitute") and DOTS in self.operands

    @cached_property
    def is_positional(self) -> bool:
        """Whether no argument is named or empty."""
        return all(each.name is None and each.value != EMPTY for each in self.arguments)

    @cached_property
    def operands(self) -> list["Node"]:
        return [argument.value for argument in self.arguments]

    def replacing(self, name: str, value: "Node") -> "Call":
        """With this named argument, which goes last if it is new."""
        swapped = tuple(Argument(value, name) if old.name == name else old for old in self.arguments)
        added = (Argument(value, name),) if self.argument(name) is None else ()
        return Call(self.function, (*swapped, *added), self.package)

    def argument(self, name: str) -> "Node | None":
        return next((each.value for each in self.arguments if each.name == name), None)


Node = Constant | Name | Call

EMPTY = Name("")  # The gap in `d[, 1]`.
DOT: Node = Name(".")
DOTS = Name("...")
CALL_OF_VALUE = "()"  # The function of `f(1)(2)` and `l$f(2)`, whose first argument is what is called.
PROGRAMMING = frozenset({"for", "while", "repeat", "if", "function", "{"})
ONE = Constant(1.0)
NULL = Call("NULL", ())  # Not a Name, since a column may be called `NULL`.


def apply(function: str, *operands: Node) -> Call:
    return Call(function, tuple(map(Argument, operands)))


def written_vector(values: Iterable[float | str | bool | None]) -> Call:
    return apply("c", *map(Constant, values))


def chain(operator: str, operands: list[Node]) -> Node:
    return reduce(lambda left, right: apply(operator, left, right), operands)


def walk(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        yield (current := pending.pop())
        if isinstance(current, Call):
            pending.extend(reversed(current.operands))


def names_in(node: Node) -> list[str]:
    return list(dict.fromkeys(part.name for part in walk(node) if isinstance(part, Name)))


def functions_in(node: Node) -> set[str]:
    return {part.function for part in walk(node) if isinstance(part, Call)}


def substituted(node: Node, change: Callable[[Node], Node | None]) -> Node:
    """With each outermost part for which `change` gives a node replaced by it."""
    if (new := change(node)) is not None:
        return new
    if not isinstance(node, Call):
        return node
    arguments = tuple(Argument(substituted(each.value, change), each.name) for each in node.arguments)
    return Call(node.function, arguments, node.package)


def bare_name(node: Node) -> str:
    """What stands after `$` or in `library()`, with or without quotes."""
    return node.name if isinstance(node, Name) else str(node.value) if isinstance(node, Constant) else node.function


def has_index(node: Node) -> bool:
    """Whether it picks values with `$` or brackets, and so does not follow the rows of a model's `data`."""
    return bool(functions_in(node) & {"$", "[", "[["})
