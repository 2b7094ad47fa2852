"""Evaluating an expression: names come from a chain of scopes, calls from a closed table of functions."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from string import ascii_lowercase, ascii_uppercase
from typing import Any

import numpy as np
import pandas as pd

from core import limits
from core.rlang.budget import RUNNING, Budget, budgeted, weigh
from core.rlang.closures import Builtin, FunctionValue, Invocation, Promise
from core.rlang.deparse import deparse, quote_name
from core.rlang.errors import RError, Unset
from core.rlang.numbers import UNDEFINED
from core.rlang.package_data import find_dataset, known_names
from core.rlang.scalars import OPERATIONS, as_vector, scalar_of
from core.rlang.suggestions import is_r_function, is_r_value, unknown_name, unknown_value, unsupported
from core.rlang.syntax import DOTS, EMPTY, Argument, Call, Constant, Name, Node, Supplied
from core.rlang.vectors import Vector, characters, doubles, from_column, integers, logicals
from core.rlang.visibility import Invisible
from core.tables.dataset import STRAY_WORDS
from core.text import LearnerError, Text, code

Function = Callable[["Scope", Call], object]


def column_of(table: pd.DataFrame, name: str) -> Vector:
    if name not in table.columns:
        raise unknown_name(name, table.columns)
    vector, stray = from_column(table[name]), table.attrs.get(STRAY_WORDS, {}).get(name)
    return replace(vector, stray=stray) if stray else vector


@dataclass(frozen=True, eq=False)
class Attached:
    """`name` is the code that was attached, by which `detach` finds it."""

    name: str
    table: pd.DataFrame | Unset


@dataclass(eq=False)
class Scope:
    """Looks in `variables`, then `table`, then the `parent`. Past the global scope, which has none, it looks in the
    `attached` tables and then asks `fallback`. The scope of a learner's function has its `invocation`.

    Functions put what they print on the way in `printed`, and their cautions in `warnings`. `state` has what lasts
    between statements without a name: the random generator, the plot being drawn, and whether R may have "unknown
    names", as from a package.
    """

    functions: Mapping[str, Function]
    fallback: Callable[[str], object | None] = lambda name: None
    variables: dict[str, object] = field(default_factory=dict)
    attached: list[Attached] = field(default_factory=list)
    printed: list[object] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)
    state: dict[str, Any] = field(default_factory=dict)
    table: pd.DataFrame | None = None
    parent: "Scope | None" = None
    invocation: Invocation | None = None
    # Vectors that nothing else refers to, since they were not read after they were copied. They may change in place.
    unshared: dict[str, Vector] = field(default_factory=dict, init=False, repr=False)
    # A table is never changed in place, and a search asks for the same columns again and again.
    _columns: dict[str, Vector] = field(default_factory=dict, init=False, repr=False)

    @property
    def own_ids(self) -> set[int]:
        """The ids of the scope's containers. A fit refers to them, but they do not count towards its memory."""
        return set(map(id, (self.functions, self.variables, self.attached, self.printed, self.warnings, self.state)))

    @property
    def chain(self) -> Iterator["Scope"]:
        """This scope and those round it, out to the global one."""
        scope: Scope | None = self
        while scope is not None:
            yield scope
            scope = scope.parent

    @property
    def outermost(self) -> "Scope":
        return [*self.chain][-1]

    def inner(
        self, table: pd.DataFrame | None = None, invocation: Invocation | None = None, caller: "Scope | None" = None
    ) -> "Scope":
        """A scope with variables of its own. It prints and warns where its `caller` does."""
        own = caller or self
        return Scope(
            own.functions, own.fallback, {}, own.attached, own.printed, own.warnings, own.state, table, self, invocation
        )

    def within(self, table: pd.DataFrame | None) -> "Scope":
        """The table takes the place of this scope's own, so that new data never falls back on a fit's."""
        return self if table is None else self.without_table().inner(table)

    def without_table(self) -> "Scope":
        if self.table is None:
            return self
        self.unshared.clear()
        return replace(self, table=None) if self.variables or not self.parent else self.parent

    def binding(self, values: Mapping[str, object]) -> "Scope":
        bound = self.within(self.table) if self.table is not None and not self.variables else self.inner()
        bound.variables.update(values)
        return bound

    def of(self, formula: Call) -> "Scope":
        """Where a formula's variables are found: where it was written, if it has been evaluated."""
        written: Scope = formula.environment or self
        return written if written.parent else self.outermost

    def assign(self, name: str, value: object) -> None:
        self.variables[name] = value
        self.unshared.pop(name, None)
        weigh(value, self)

    def owner_of(self, name: str) -> "Scope":
        """Where `<<-` assigns."""
        return next((each for each in self.chain if each is not self and name in each.variables), self.outermost)

    def evaluate(self, node: Node) -> object:
        result = self.result(node)
        return result.value if type(result) is Invisible else result

    def result(self, node: Node) -> object:
        """The value, inside an `Invisible` if the console would not print it."""
        if not isinstance(node, Call):
            return _constant(node.value) if isinstance(node, Constant) else self._named(node)
        if node.function in OPERATIONS and (scalar := scalar_of(node, self)) is not None:
            return as_vector(scalar)
        if node.function == "NULL" and not node.arguments:
            return None
        if (budget := RUNNING.get()) is None:
            with budgeted(Budget(passed=self.outermost.own_ids)):
                return self.result(node)
        own = node.callee or (None if node.package else self.own_function(node.function))
        if (function := own.call if own else self.functions.get(node.function)) is None:
            raise self._unsupported(node.function, node.package)
        first = budget.start_call()
        try:
            return function(self, self._with_dots(node) if node.passes_dots else node)
        finally:
            budget.end_call(first)

    def vector(self, node: Node) -> Vector:
        value = self.evaluate(node)
        if not isinstance(value, Vector):
            self.refuse_builtin(node, value)
            shown = code(deparse(node)[:80])
            raise LearnerError(
                f"{shown}: 변수가 아닙니다. 데이터의 열 이름을 쓰세요.",
                f"{shown} is not a variable. Use the name of a column.",
            )
        return value

    def refuse_builtin(self, node: Node, value: object) -> None:
        """Where data is needed, a name such as `df` or `length` is a variable that the learner has not made."""
        if isinstance(value, Builtin) and type(node) is Name and not self.knows(node.name):
            raise self._unknown(node.name)

    def knows(self, name: str) -> bool:
        """Whether it names a variable or a table."""
        if any(name in each.variables for each in self.chain):
            return True
        try:
            return not isinstance(self._look_up(name), Builtin)
        except LearnerError:
            return False

    def peek(self, name: str) -> object:
        """A variable's value if it is at hand, to be used at once and not kept. None if there is no such variable."""
        scope: Scope | None = self
        while scope is not None:
            if name in scope.variables:
                value = scope.variables[name]
                return value.value if type(value) is Promise and value.scope is None else value
            if scope.table is not None and name in scope.table.columns:
                return scope._column(name)
            scope = scope.parent
        return None

    def operand(self, name: str) -> object:
        """As `peek`, for arithmetic. It evaluates an argument that is itself mere arithmetic, as that has no effect."""
        if type(value := self.peek(name)) is not Promise or value.scope is None:
            return value
        node = value.node
        if (value.is_default and type(node) is not Constant) or (scalar := scalar_of(node, value.scope)) is None:
            return value
        if isinstance(node, Call):
            value.fulfil(as_vector(scalar))
        return value.force()

    def own_function(self, name: str) -> FunctionValue | None:
        """The learner's function of this name. As in R, variables that are not functions are passed over."""
        scope: Scope | None = self
        while scope is not None:
            if name in scope.variables:
                value = scope.variables[name]
                if isinstance(value, Unset) and value.may_be_function:
                    raise value.refusal(name)
                if isinstance(value := _forced(name, value), FunctionValue):
                    return value
            scope = scope.parent
        return None

    def function(self, name: str) -> FunctionValue:
        if own := self.own_function(name):
            return own
        if name not in self.functions:
            raise self._unsupported(name)
        return Builtin(name, self.functions[name])

    @property
    def dots(self) -> tuple[Argument, ...]:
        if not isinstance(found := self.peek(DOTS.name), tuple):
            raise RError(
                f"{code('...')} 기호는 그것을 매개변수로 가진 함수 안에서만 씁니다.",
                f"{code('...')} is used only inside a function that has it as a parameter.",
            )
        return found

    def _with_dots(self, call: Call) -> Call:
        spread = (own for each in call.arguments for own in (self.dots if each.value == DOTS else [each]))
        arguments = tuple(islice(spread, limits.LIST_PARTS + 1))
        limits.refuse_above(limits.LIST_PARTS, len(arguments), "인수의 수", "The number of arguments")
        return replace(call, arguments=arguments)

    def _column(self, name: str) -> Vector:
        assert self.table is not None
        if name not in self._columns:
            self._columns[name] = column_of(self.table, name)
        return self._columns[name]

    def _named(self, node: Name) -> object:
        if isinstance(node, Supplied):
            return node.promise.force()
        if node.package and (dataset := find_dataset(node.name, [node.package])):
            return dataset.value
        if node.package and node.name in self.functions:
            return Builtin(node.name, self.functions[node.name])
        return self._look_up(node.name)

    def _look_up(self, name: str) -> object:
        if not name:
            raise LearnerError(
                "비어 있는 인수가 있습니다. 남는 쉼표를 지우세요.", "An argument is empty. Remove the extra comma."
            )
        if name.startswith("..") and name[2:].isdecimal() and 0 < int(name[2:]) <= len(self.dots):
            return self.evaluate(self.dots[int(name[2:]) - 1].value)
        scope: Scope | None = self
        while scope is not None:
            if name in scope.variables and name != DOTS.name:
                if isinstance(value := scope.variables[name], Unset):
                    raise value.refusal(name)
                scope.unshared.pop(name, None)
                return _forced(name, value)
            if scope.table is not None and (name in scope._columns or name in scope.table.columns):
                return scope._column(name)
            scope = scope.parent
        hiding = None
        for attached in self.attached:
            if isinstance(attached.table, Unset):
                hiding = hiding or attached.table
            elif name in attached.table.columns and not hiding:
                return column_of(attached.table, name)
        if name in _BUILT_IN:
            return _BUILT_IN[name]
        if (found := self.fallback(name)) is not None:
            return found
        if hiding:
            raise hiding.because(
                Text(
                    f"그래서 R이 {code(name)} 변수를 어느 표에서 찾을지 알 수 없습니다. 표를 다시 attach하세요.",
                    f"So it is not known from which table R would take {code(name)}. Attach the table again.",
                )
            )
        if name in self.functions:
            return Builtin(name, self.functions[name])
        raise self._unknown(name)

    def _unknown(self, name: str) -> LearnerError:
        tables = [self.table] if self.table is not None else [each.table for each in self.attached]
        columns = [column for table in tables if isinstance(table, pd.DataFrame) for column in table.columns]
        variables = [name for each in self.chain for name in each.variables]
        return self._lacking(name, unknown_value(name, columns or variables, known_names()))

    def _lacking(self, name: str, error: LearnerError) -> LearnerError:
        """The error for an unknown name: an `RError`, unless R may know the name."""
        in_r = is_r_function(name) or is_r_value(name) or not name[:1].isalpha() or name.startswith("NA_")
        return error if in_r or "unknown names" in self.state else RError.saying(error.message)

    def _unsupported(self, function: str, package: str = "") -> LearnerError:
        if isinstance(own := self.peek(function), Unset):
            return own.refusal(function)
        if not is_r_function(function) and (self.fallback(function) is not None or isinstance(own, pd.DataFrame)):
            indexed = code(f"{function}[1, 2]")
            return RError(
                f"{code(function)}: 함수가 아니라 표입니다. 값은 {indexed}처럼 대괄호로 고르세요.",
                f"{code(function)} is a table, not a function. Pick values with square brackets, as in {indexed}.",
            )
        if self.table is not None and (meant := [c for c in self.table.columns if c.startswith(f"{function}(")]):
            quoted = code(quote_name(meant[0]))
            return LearnerError(
                f"괄호가 든 변수 이름은 {quoted}처럼 백틱으로 감싸세요.",
                f"Put a name that has brackets in backticks: {quoted}.",
            )
        own_functions = [name for name, value in self.outermost.variables.items() if isinstance(value, FunctionValue)]
        error = unsupported(function, [*self.functions, *own_functions])
        return error if package else self._lacking(function, error)


def _forced(name: str, value: object) -> object:
    if not isinstance(value, Promise):
        return value
    if value.node is EMPTY:
        # Not an `RError`, since R lets a missing argument be passed on, as to `[`.
        raise LearnerError(
            f"{code(name)} 인수를 주지 않았고, 기본값도 없습니다. 함수를 부를 때 값을 주세요.",
            f"The argument {code(name)} is missing, and has no default. Give it a value in the call.",
        )
    return value.force()


@lru_cache(1024, typed=True)
def _constant(value: float | str | bool | None) -> object:
    if value is None or isinstance(value, bool):
        return logicals(np.nan if value is None else value)
    if isinstance(value, str):
        return characters([value])
    return integers(value) if isinstance(value, int) else doubles(value)


_MONTHS = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)
_BUILT_IN: dict[str, object] = {
    "pi": doubles(np.pi),
    "NaN": doubles(UNDEFINED),
    "letters": characters(ascii_lowercase),
    "LETTERS": characters(ascii_uppercase),
    "month.name": characters(_MONTHS),
    "month.abb": characters(name[:3] for name in _MONTHS),
    "NA_real_": doubles(np.nan),
    "NA_integer_": integers(np.nan),
    "NA_character_": characters([None]),
    "T": logicals(True),
    "F": logicals(False),
}
