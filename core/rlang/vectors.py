"""R's vectors, and their passage to and from a table's columns."""

import math
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike, NDArray

from core import limits
from core.rlang.classes import RValue
from core.rlang.collation import collation_key
from core.rlang.numbers import UNDEFINED, are_undefined, format_number, is_undefined
from core.text import LearnerError, Text, code

Floats = NDArray[np.float64]
Kind = Literal["logical", "integer", "double", "character", "factor"]


@dataclass(frozen=True, eq=False)
class Origin:
    """What a vector's values are, such as the "interval" of the fit in `subject` at the level in `detail`."""

    kind: str
    subject: Any = None
    detail: Any = None


@dataclass(frozen=True, eq=False, init=False)
class Vector(RValue):
    """Text is held as objects with None for NA; all else, a factor's 0-based codes too, as doubles with NaN.

    With `columns`, which are empty strings if unnamed, the values are a matrix and `names` are its rows'. With `axes`
    they are a table of counts, unless in an `Array`. `stray` says what kept a column from being numbers.
    """

    kind: Kind
    values: NDArray[Any]
    names: Sequence[object] | None = None
    levels: tuple[str, ...] = ()
    ordered: bool = False
    columns: tuple[str, ...] = ()
    axes: tuple[str, ...] = ()
    stray: Text | None = None
    # `replace` copies neither, so nothing computed from the values can pass for them.
    origin: Origin | None = field(default=None, init=False)
    attributes: Mapping[str, object] = field(default_factory=dict, init=False)

    def __init__(
        self,
        kind: Kind,
        values: NDArray[Any],
        names: Sequence[object] | None = None,
        levels: tuple[str, ...] = (),
        ordered: bool = False,
        columns: tuple[str, ...] = (),
        axes: tuple[str, ...] = (),
        stray: Text | None = None,
    ) -> None:
        # A frozen dataclass's own takes four times as long, and every step of R code makes a vector.
        own = vars(self)
        own["kind"], own["values"], own["names"], own["levels"], own["ordered"] = kind, values, names, levels, ordered
        own["columns"], own["axes"], own["stray"], own["attributes"] = columns, axes, stray, {}

    def __len__(self) -> int:
        return len(self.values)

    @property
    def is_numeric(self) -> bool:
        return self.kind in ("integer", "double")

    @property
    def is_text(self) -> bool:
        return self.kind in ("character", "factor")

    @property
    def missing(self) -> NDArray[np.bool_]:
        gaps = np.isnan(self.values) if self.values.dtype == float else pd.isna(self.values)
        return gaps.any(axis=1) if self.columns else gaps

    @property
    def undefined(self) -> NDArray[np.bool_]:
        """Which of the missing values are NaN, and not NA."""
        return are_undefined(self.values) if self.kind == "double" else np.zeros(self.values.shape, bool)

    @property
    def is_table(self) -> bool:
        return bool(self.axes) and not isinstance(self, Array)

    @property
    def column_names(self) -> tuple[str, ...] | None:
        return self.columns if any(self.columns) else None

    @property
    def flat(self) -> "Vector":
        """A matrix's values, column by column."""
        return replace(self, values=self.values.ravel("F"), names=None, columns=(), axes=()) if self.columns else self

    def known_as(self, kind: str, subject: object = None, detail: object = None) -> "Vector":
        object.__setattr__(known := copy(self), "origin", Origin(kind, subject, detail))
        return known

    def with_attributes(self, attributes: Mapping[str, object]) -> "Vector":
        object.__setattr__(marked := copy(self), "attributes", {**self.attributes, **attributes})
        return marked

    def shaped_as(self, *sources: "Vector") -> "Vector":
        """What is worked out value by value from a time series, distances or an `xtabs` is still one."""
        for x in sources:
            if x.attributes and x.r_class in (("ts",), ("dist",)) and len(x) == len(self):
                return self.with_attributes(x.attributes)
            if x.attributes and x.r_class[0] == "xtabs" and self.is_table:
                return self.with_attributes(x.attributes)
        return self

    def with_class(self, *names: str) -> "Vector":
        return self.with_attributes({"class": characters(names)})

    @property
    def r_class(self) -> tuple[str, ...]:
        if isinstance(given := self.attributes.get("class"), Vector):
            return tuple(given.values)
        if self.axes or self.columns:
            return ("table",) if self.is_table else ("matrix", "array") if self.columns else ("array",)
        if self.ordered:
            return "ordered", self.kind
        return ("numeric" if self.kind == "double" else self.kind,)

    def refuse_stray_words(self) -> None:
        if self.stray:
            raise LearnerError.saying(self.stray)

    def numbers(self) -> Floats:
        self.refuse_stray_words()
        if self.is_text:
            # In a matrix made of a table, the numbers have become text too.
            texts = (self.take(slice(1)) if self.columns else self.take(~self.missing).take(slice(1))).strings()
            example = code(min(filter(None, texts), key=lambda text: text.strip(" -")[:1].isdigit(), default=""))
            raise LearnerError(
                f"숫자가 필요한 자리에 문자나 범주형 값(예: {example})이 있습니다. 수치형 변수를 쓰세요.",
                f"Text or categories (such as {example}) stand where numbers are needed. Use a numeric variable.",
            )
        return self.values

    def strings(self) -> list[str | None]:
        self._check_text_size()
        if self.kind == "character":
            return list(self.values.ravel("F"))
        if self.kind != "factor":
            limits.check_conversions(self.values.size)
        return [*map(self._string, self.values.ravel("F").tolist())]

    def words(self) -> list[str]:
        """As `paste` has them, with "NA" for a missing value."""
        return ["NA" if text is None else text for text in self.strings()]

    def _check_text_size(self) -> None:
        if self.kind == "character":
            limits.check_text_size(sum(map(len, filter(None, self.values.flat))))
        elif self.kind == "factor" and len(self) * max(map(len, self.levels), default=0) > limits.TEXT_CHARACTERS:
            limits.check_text_size(np.array([*map(len, self.levels)])[self.values[~self.missing].astype(int)].sum())

    def _string(self, value: float) -> str | None:
        if math.isnan(value) and not (self.kind == "double" and is_undefined(value)):
            return None
        if self.kind == "factor":
            return self.levels[int(value)]
        if self.kind == "logical":
            return "TRUE" if value else "FALSE"
        return str(int(value)) if self.kind == "integer" else format_number(value, 15)

    def take(self, rows: NDArray[Any] | slice) -> "Vector":
        limits.check_cells(0 if isinstance(rows, slice) else len(rows), len(self.columns))
        names = None if self.names is None else pd.Index(self.names)
        limits.check_text_size(0 if names is None else characters_at(names, rows))
        taken = replace(self, values=self.values[rows], names=None if names is None else names[rows])
        if self.kind == "character" and len(taken) > len(self):
            taken._check_text_size()
        return taken

    def positions(self, count: int, names: Any = None) -> NDArray[np.intp]:
        """What this vector picks as an index into `count` things: by truth, name, position or exclusion."""
        if len(self.columns) == 2 and self.kind != "logical":
            raise LearnerError(
                "두 열짜리 행렬은 첨자로 쓸 수 없습니다. 행과 열을 [i, j] 꼴로 따로 고르세요.",
                "A two-column matrix cannot be an index here. Pick the rows and columns apart, as in [i, j].",
            )
        if self.columns:
            return self.flat.positions(count, names)
        if self.kind == "logical" and len(self) <= count:
            return np.flatnonzero(np.resize(self.values, count) == 1)
        if self.kind == "character":
            wanted = _places_of([*map(str, self.strings())], pd.Index(() if names is None else names)) + 1.0
        elif self.kind == "factor":
            wanted = self.values + 1
        else:
            wanted = np.trunc(self.values[self.values != 0])
        if len(wanted) and (wanted < 0).all():
            return np.delete(np.arange(count), -wanted[-wanted <= count].astype(np.intp) - 1)
        if self.kind == "logical" or not ((wanted >= 1) & (wanted <= count)).all():
            raise LearnerError(
                f"없는 위치나 이름을 골랐습니다. 1부터 {count}까지의 위치나 있는 이름을 쓰세요.",
                f"The index picks something that is not there. Use positions from 1 to {count}, or existing names.",
            )
        return wanted.astype(np.intp) - 1

    def factorized(self) -> tuple[NDArray[np.intp], NDArray[Any]]:
        """Each value's place among the distinct ones, and those. NaN is a value, but NA is at -1."""
        codes, found = pd.factorize(self.values.ravel("F"))
        if (undefined := self.undefined.ravel("F")).any():
            return np.where(undefined, len(found), codes), np.append(found, UNDEFINED)
        return codes, found

    def with_nan_as_na(self) -> "Vector":
        return replace(self, values=np.where(gaps, np.nan, self.values)) if (gaps := self.undefined).any() else self

    def as_factor(self) -> "Vector":
        """A factor whose levels are the values that occur, in R's order."""
        codes, found = self.factorized()
        labels = replace(self, values=found, columns=()).strings()
        if self.kind == "character":
            order = sorted(range(len(found)), key=lambda index: collation_key(found[index]))
        else:
            order = np.argsort(found).tolist()
        # Doubles that agree to 15 digits share a label, and so a level.
        position = {label: index for index, label in enumerate(dict.fromkeys(str(labels[i]) for i in order))}
        recoded = np.array([*(position[str(label)] for label in labels), np.nan])[codes]
        return Vector("factor", recoded, levels=tuple(position), ordered=self.ordered)

    def with_levels(self) -> "Vector":
        """A factor as it is, with any unused levels, and anything else `as_factor`."""
        return self if self.kind == "factor" else self.as_factor()

    def unclassed(self) -> "Vector":
        """A factor's codes, from 1. Anything else is itself."""
        return integers(self.values + 1) if self.kind == "factor" else self

    def padded(self, count: int) -> "Vector":
        """With so many missing values at its end."""
        return replace(
            self, values=np.append(self.values, np.full(count, None if self.kind == "character" else np.nan))
        )

    def at_levels(self, levels: Sequence[str], old: Sequence[str | None] | None = None) -> "Vector":
        """A factor with these levels, to which the values in `old` are renamed. Any other value is missing."""
        factor, distinct = self.with_levels(), tuple(dict.fromkeys(levels))
        place = {level: position for position, level in enumerate(distinct)}
        renamed = {before: place[after] for before, after in zip(levels if old is None else old, levels, strict=True)}
        lookup = np.array([*(renamed.get(level, np.nan) for level in factor.levels), np.nan])
        return replace(factor, values=lookup[np.nan_to_num(factor.values, nan=-1).astype(int)], levels=distinct)

    def to_column(self) -> Any:
        if self.kind == "factor":
            codes = np.nan_to_num(self.values, nan=-1).astype(int)
            return pd.Categorical.from_codes(codes, self.levels, ordered=self.ordered)
        if self.kind == "double":
            return self.values.ravel()
        self._check_text_size()
        return pd.array(
            self.values.ravel(), dtype={"character": "str", "integer": "Int64", "logical": "boolean"}[self.kind]
        )


class Array(Vector):
    """It has `axes` but is no table, as the result of `tapply`."""


def _places_of(wanted: list[str], names: pd.Index) -> NDArray[np.intp]:
    """Where each is first among the names, or -1."""
    texts = pa.array(names).cast(pa.large_string())
    return pc.index_in(pa.array(wanted, pa.large_string()), texts).fill_null(-1).to_numpy()


def characters_at(texts: pd.Index | pd.Series, rows: NDArray[Any] | slice) -> int:
    """How much text picking these rows would copy, where they may repeat."""
    if isinstance(rows, slice) or rows.dtype == bool or texts.dtype != "str":
        return 0
    return int(pc.utf8_length(pa.array(texts.array)).fill_null(0).to_numpy()[rows].sum())


def _floats(values: ArrayLike) -> Floats:
    floats = np.asarray(values, dtype=float)
    return floats if floats.ndim else floats.reshape(1)


def doubles(values: ArrayLike, names: Sequence[object] | None = None) -> Vector:
    return Vector("double", _floats(values), names)


def integers(values: ArrayLike, names: Sequence[object] | None = None) -> Vector:
    return Vector("integer", _floats(values), names)


def logicals(values: ArrayLike) -> Vector:
    return Vector("logical", _floats(values))


def characters(values: Iterable[str | None]) -> Vector:
    return Vector("character", np.array(list(values), dtype=object))


def matrix(values: ArrayLike, rows: Sequence[object] | None = None, columns: Iterable[object] | None = None) -> Vector:
    cells = np.asarray(values, dtype=float)
    if not cells.shape[1]:
        raise LearnerError(
            "열이 하나도 없는 행렬입니다. 열을 고르세요.", "The matrix has no column. Pick at least one."
        )
    return Vector(
        "double", cells, rows, columns=("",) * cells.shape[1] if columns is None else tuple(map(str, columns))
    )


def from_table(table: pd.DataFrame) -> Vector:
    """A table of numbers as a matrix."""
    return matrix(table.to_numpy(float), table.index, table.columns)


def from_column(column: pd.Series) -> Vector:
    if isinstance(dtype := column.dtype, pd.CategoricalDtype):
        codes, levels = column.array.codes, tuple(map(str, dtype.categories.tolist()))
        return Vector("factor", np.where(codes < 0, np.nan, codes), levels=levels, ordered=dtype.ordered)
    if dtype == np.float64:
        return Vector("double", column.to_numpy())
    if not pd.api.types.is_numeric_dtype(column):
        places, texts = column.factorize()  # Equal texts then share one object.
        return Vector("character", np.append(texts.to_numpy(dtype=object), [None])[places])
    kinds: dict[str, Kind] = {"b": "logical", "i": "integer"}
    return Vector(kinds.get(column.dtype.kind, "double"), column.to_numpy(dtype=float, na_value=np.nan))
