"""One of a learner's tables: what is saved of it, and the data, fit and selection that follow from that."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, replace
from threading import RLock
from typing import Any, SupportsBytes, TypeVar, cast

from msgspec import structs

from core import limits
from core.analyses.formula_picks import with_candidates
from core.analyses.model_choices import (
    MODEL_TYPES,
    AnyChoice,
    AnyRegression,
    Linear,
    Logistic,
    ModelChoice,
    regression_of,
)
from core.analyses.model_spec import ModelSpec, regression_kind
from core.analyses.table_edits import edited, edited_title, name_when_edited
from core.methods.regression.analysis.fitted_model import FittedModel, analyse
from core.methods.selection.analysis.trace import SelectionTrace, run_selection
from core.rlang.parser import parse_expression
from core.rlang.syntax import names_in
from core.script.uploads import Upload
from core.tables.catalogue import about, bundled
from core.tables.dataset import About, Dataset
from core.tables.reader import AUTOMATIC
from core.text import LearnerError, Text
from pages.state.carry_over import rereading_notes, with_rows_moved
from quizzes.store.database import StoreError
from quizzes.store.saved_tables import SavedTable, Selection, from_parquet

T = TypeVar("T")
M = TypeVar("M", bound=ModelChoice)

# Work on a shorter table takes too little memory to need watching.
FEW_ROWS = 2_000


class NoModel(LearnerError):
    """The learner has yet to choose the table's response and predictors."""

    def __init__(self) -> None:
        super().__init__(
            "이 데이터에는 아직 모형이 없습니다. 무엇을 설명하거나 예측할지 종속변수부터 고르세요.",
            "This table has no model yet. First choose the response: what you want to explain or predict.",
        )


@dataclass(frozen=True)
class _Result:
    basis: object
    value: Any = None
    refusal: Text | None = None

    @classmethod
    def of(cls, basis: object, make: Callable[[], object]) -> "_Result":
        try:
            return cls(basis, make())
        except StoreError:
            raise
        except LearnerError as error:
            return cls(basis, refusal=error.message)


class Table:
    """All that follows from `saved` is worked out when it is asked for, and again once `saved` has changed.

    `content` has the bytes of the source's file.
    """

    def __init__(self, id: str, saved: SavedTable, content: SupportsBytes | None = None) -> None:
        self.id, self.saved, self.content, self.last_used = id, saved, content, 0.0
        self.heavy_work: Callable[[], AbstractContextManager[None]] = nullcontext
        # Of its root, once that has been read.
        self.row_count = 0
        self._derived: dict[str, _Result] = {}
        # A reload must wait for the reading that the page before it began, and not start another.
        self._lock = RLock()

    @property
    def is_short(self) -> bool:
        return 0 < self.row_count < FEW_ROWS or (self.is_bundled and not self.row_count)

    def working(self) -> AbstractContextManager[None]:
        """Around work on it, which waits its turn on a shared server unless the table is known to be short."""
        return nullcontext() if self.is_short else self.heavy_work()

    def _kept(self, name: str, basis: object) -> _Result | None:
        result = self._derived.get(name)
        return result if result and result.basis == basis else None

    def _derive(self, name: str, basis: object, make: Callable[[], T]) -> T:
        """The last result of each name is kept while its `basis` stays equal. So is a refusal, which can be slow."""
        if (result := self._kept(name, basis)) is None:
            with self.working(), self._lock:
                if (result := self._kept(name, basis)) is None:
                    self._derived.pop(name, None)
                    result = self._derived[name] = _Result.of(basis, make)
        if result.refusal:
            raise LearnerError.saying(result.refusal)
        return cast(T, result.value)

    def _held(self, name: str) -> Any:
        return result.value if (result := self._derived.get(name)) else None

    def close(self) -> None:
        """Frees its memory. Nothing is lost."""
        self._derived = {}

    @property
    def is_open(self) -> bool:
        return bool(self._derived)

    @property
    def open_values(self) -> list[object]:
        """Its data and fits, which other results are remembered on."""
        values = [result.value for result in self._derived.copy().values()]
        return [*values, *(value.fit for value in values if isinstance(value, FittedModel))]

    @property
    def open_dataset(self) -> Dataset | None:
        """As it is in memory, if it is."""
        return cast(Dataset | None, self._held("dataset"))

    @property
    def is_bundled(self) -> bool:
        """Whether its source is, edited or not."""
        return self.saved.source.file is None

    @property
    def is_untouched(self) -> bool:
        """A bundled dataset with no work on it, which is not worth storing."""
        return self.is_bundled and self.saved == SavedTable(self.saved.source)

    @property
    def name(self) -> str:
        """In R code."""
        return name_when_edited(self.saved.source.name) if self.saved.edits else self.saved.source.name

    @property
    def root_name(self) -> str:
        return self.saved.source.name

    @property
    def filename(self) -> str | None:
        return self.saved.source.filename

    @property
    def _about(self) -> About:
        source = self.saved.source
        if self.is_bundled:
            return about(source.name)
        return source.about or About(Text.same(" · ".join(filter(None, [source.filename, self.saved.sheet]))))

    @property
    def title(self) -> Text:
        return edited_title(self._about.title) if self.saved.edits else self._about.title

    @property
    def _reading(self) -> object:
        source = self.saved.source
        return source.file or source.name, source.choices, source.keep_totals

    @property
    def upload(self) -> Upload | None:
        source, content = self.saved.source, self.content
        if content is None or source.about:
            return None
        made = Upload(content, source.filename or "", source.choices or AUTOMATIC, source.keep_totals)
        return self._derive("upload", self._reading, lambda: made)

    def start_with(self, data: Upload | Dataset) -> None:
        """Spares reading again what has just been read."""
        self.close()
        self.row_count = len(data.read.table if isinstance(data, Upload) else data.table)
        self._derived["upload" if isinstance(data, Upload) else "data"] = _Result(self._reading, data)

    def take_results(self, other: "Table") -> None:
        """Those that rest on something else than this table's are made again when they are asked for."""
        self._derived, self.row_count = other._derived, other.row_count

    def _read(self) -> Dataset:
        if self.content is None:
            return bundled(self.saved.source.name)
        if (upload := self.upload) is None:
            return from_parquet(self.saved.source, bytes(self.content))
        if not self.saved.fingerprint or self.saved.fingerprint != upload.fingerprint:
            self.saved = rereading_notes(self.saved, upload)
        return (self.upload or upload).dataset()  # A file that would now be refused has been given other choices.

    @property
    def root(self) -> Dataset:
        """Before any edit. Raises LearnerError if the file cannot be read."""
        data, source = self._derive("data", self._reading, self._read), self.saved.source
        self.row_count = len(data.table)
        if self.is_bundled:
            return data

        def described() -> Dataset:
            in_order = self._about.in_time_order if source.in_time_order is None else source.in_time_order
            return replace(data, name=source.name, about=replace(self._about, in_time_order=in_order))

        return self._derive("root", (data, source, self.saved.sheet), described)

    @property
    def dataset(self) -> Dataset:
        root, edits = self.root, self.saved.edits
        return self._derive("dataset", (root, edits), lambda: edited(root, edits)[0])

    def after(self, edits: tuple[str, ...]) -> Dataset:
        """As it was with these edits."""
        return self.dataset if edits == self.saved.edits else edited(self.root, edits)[0]

    def edit(self, edits: Sequence[str]) -> tuple[Text, ...]:
        """Replaces all the edits, or none if they fail. Returns R's warnings."""
        with self.working(), self._lock:
            before = None
            with suppress(LearnerError):
                before = self.dataset
            after, warnings = edited(before or self.root, edits)
            saved = structs.replace(self.saved, edits=after.edits, models=self.models, borrowed=False)
            if before and not before.table.index.equals(after.table.index):
                places = after.table.index.get_indexer(before.table.index)
                saved = with_rows_moved(saved, lambda row: int(places[row]) if places[row] >= 0 else None)
            self.saved = saved
            self._derived = {name: kept for name, kept in self._derived.items() if name in ("upload", "data", "root")}
            self._derived["dataset"] = _Result((after.root, after.edits), after)
        return warnings

    @property
    def models(self) -> tuple[AnyChoice, ...]:
        """The latest first. A dataset that suggests models opens with its first."""
        suggested = (MODEL_TYPES[regression_kind(each.logistic)](each.formula) for each in self._about.models[:1])
        return self.saved.models or tuple(suggested)

    @property
    def shown(self) -> AnyChoice:
        """The model on the Model page."""
        return next(iter(self.models), Linear())

    @property
    def regression(self) -> AnyRegression | None:
        return next((model for model in self.models if isinstance(model, Linear | Logistic) and model.formula), None)

    def model(self, kind: type[M]) -> M:
        return next((model for model in self.models if isinstance(model, kind)), kind())

    @property
    def model_columns(self) -> list[str]:
        """Those that the regression names, the response first."""
        with suppress(LearnerError):
            names = names_in(parse_expression(self.regression.formula)) if self.regression else []
            return [name for name in names if name in self.dataset.table]
        return []

    def keep(self, model: AnyChoice, keep_selection: bool = False) -> None:
        """It replaces the table's model of its kind, and is the one on show.

        What was chosen for another regression, such as its picked rows, no longer holds.
        """
        if model == self.shown:
            return
        saved = self.saved
        if isinstance(model, Linear | Logistic) and model != self.regression:
            saved.picked, saved.other_formula, saved.selection = (), None, self.selection if keep_selection else None
        saved.models, saved.borrowed = (model, *(each for each in self.models if each.kind != model.kind)), False

    @property
    def pins(self) -> tuple[AnyRegression, ...]:
        """The models to compare. Work from before there were pins has one other formula instead."""
        saved, regression = self.saved, self.regression
        if saved.pins or not (regression and saved.other_formula):
            return saved.pins
        return (structs.replace(regression, formula=saved.other_formula),)

    def set_pins(self, pins: Sequence[AnyRegression]) -> None:
        limits.refuse_above(limits.PINNED_MODELS, len(pins), "고정한 모형의 수", "The number of pinned models")
        self.saved.pins, self.saved.other_formula, self.saved.borrowed = tuple(pins), None, False
        if not pins:  # The next comparison asks again before it leaves out a row.
            self.saved.settings.pop("common_rows", None)

    def settle(self, model: AnyChoice) -> None:
        """Like `keep`, for the app's own first choice, which is no change of the learner's."""
        was_borrowed = self.saved.borrowed
        self.keep(model)
        self.saved.borrowed = was_borrowed

    def choose(self, analysis: FittedModel, keep_selection: bool = False) -> None:
        """Like `keep`, for a regression that is fitted already."""
        self.keep(model := regression_of(analysis.spec), keep_selection)
        self._derived.pop("tried", None)
        if analysis.spec.dataset is self.open_dataset:
            self._derived["analysis"] = _Result((analysis.spec.dataset, model), analysis)

    def on_present_rows(self, spec: ModelSpec) -> AnyRegression:
        """The regression, with the same rows left out, if the table has been edited since `spec` was made."""
        model, then, now = regression_of(spec), spec.dataset.table.index, self.dataset.table.index
        if spec.dataset is self.dataset or not model.excluded:
            return model
        places = now.get_indexer(then[list(model.excluded)])
        return structs.replace(model, excluded=tuple(int(place) for place in places if place >= 0))

    def fitted(self, model: AnyRegression) -> FittedModel:
        """A model on trial. It is kept until `choose`, since the same is often asked for twice."""
        dataset = self.dataset
        return self._derive("tried", (dataset, model), lambda: analyse(model.on(dataset)))

    @property
    def analysis(self) -> FittedModel:
        """Raises LearnerError if there is no regression, or it cannot be fitted."""
        dataset, model = self.dataset, self.regression
        if model is None:
            raise NoModel
        return self._derive("analysis", (dataset, model), lambda: analyse(model.on(dataset)))

    @property
    def selection(self) -> Selection:
        """Until the learner changes it, forward by AIC among the regression's terms."""
        if self.saved.selection:
            return self.saved.selection
        spec = replace(self.analysis.spec, complete_in=())
        return self._derive("selection", spec, lambda: Selection(regression_of(with_candidates(spec))))

    @property
    def search(self) -> SelectionTrace:
        spec = self.selection.spec(self.dataset)
        return self._derive("search", spec, lambda: run_selection(spec))
