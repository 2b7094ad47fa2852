"""Saving the workspace as it changes, and bringing it back in a new session."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from core.studies.curve_fitting import CurveSpec
from core.studies.spec import ModelSpec
from core.tables.memory import release_memory
from core.text import LearnerError, Text
from pages.widgets.families import Family
from quizzes.store.encoding import encoded
from quizzes.store.models import Restoring, model_part
from quizzes.store.parts import Part, load_parts, save_parts
from quizzes.store.practices import practice_content, restored_practice

if TYPE_CHECKING:
    from pages.widgets.workspace import Workspace

_OWN, _PENALTY = "model of ", "penalty_place"
_Plain = str | int | float | bool | list[str] | None


class _Formula(Struct):
    formula: str
    references: tuple[tuple[str, str], ...]
    weights: str


class Choices(Struct):
    """`formulas` are those of the further kinds of model. `penalty` names a path, and a place on it."""

    family: Family | None
    settings: dict[str, _Plain]
    formulas: dict[str, _Formula]
    curves: dict[str, CurveSpec]
    penalty: tuple[tuple[str, float, int], int] | None = None

    def put_in(self, work: "Workspace") -> None:
        specs = {name: ModelSpec(work.dataset, **msgspec.structs.asdict(each)) for name, each in self.formulas.items()}
        work.family, work.settings = self.family, self.settings | specs | self.curves
        if self.penalty:
            work.settings[_PENALTY] = self.penalty


def choices_of(work: "Workspace") -> Choices:
    def kept(kind: Any) -> dict[str, Any]:
        return {name: value for name, value in work.settings.items() if isinstance(value, kind)}

    lists = {name: value for name, value in kept(list).items() if all(isinstance(each, str) for each in value)}
    formulas = {
        name: _Formula(spec.formula, spec.references, spec.weights)
        for name, spec in kept(ModelSpec).items()
        if name.endswith("_spec")
    }
    return Choices(work.family, kept(str | int | float) | lists, formulas, kept(CurveSpec), work.settings.get(_PENALTY))


def parts_of(work: "Workspace") -> dict[str, Part]:
    models = {_OWN + name: each for name, each in work.own_analyses.items()} | {"model": work.analysis}
    plain = {"choices": choices_of(work), "views": work.views, "console": work.console_code}
    return {
        **{name: model_part(each.spec, work.upload_of(each.spec.dataset)) for name, each in models.items()},
        **{name: Part(encoded(value)) for name, value in plain.items()},
        "quiz": Part(practice_content(work.practice)),
    }


def save(work: "Workspace") -> None:
    """Only what this session has changed, so that an idle tab overwrites nothing."""
    parts = parts_of(work)
    changes = {name: parts.get(name) for name in {*parts, *work.saved} if parts.get(name) != work.saved.get(name)}
    if changes:
        save_parts(work.practice.learner, changes)
        work.saved = parts
    release_memory(work.dataset.table.size)  # Every run ends here, and plots leave as much behind as R code does.


@contextmanager
def _noting_failure(work: "Workspace") -> Iterator[None]:
    try:
        yield
    except (LearnerError, ValueError) as error:
        lost = Text(
            "저장해 둔 작업의 일부를 불러오지 못했습니다. 새로 고침하면 다시 시도합니다.",
            "Some of your saved work could not be opened. A refresh tries again.",
        )
        work.unrestored = lost + error.message if isinstance(error, LearnerError) else lost


def _restore_models(work: "Workspace", stored: dict[str, bytes]) -> None:
    restoring = Restoring(work.practice.learner)
    for name in [*(name for name in stored if name.startswith(_OWN)), *{"model"} & set(stored)]:
        with _noting_failure(work):
            analysis = restoring.analysis(stored[name])
            work.restored_uploads.update(restoring.uploads)
            work.use(analysis)
            if upload := restoring.uploads.get(root := work.dataset.root):
                work.console.shelf.add(root, upload)


def take_up_later_run(work: "Workspace") -> bool:
    """Whether another tab or device has gone further. Its run then replaces this one, and not the other way round."""
    with suppress(LearnerError, ValueError):
        if stored := load_parts(work.practice.learner, name="quiz").get("quiz"):
            run = restored_practice(work.practice.learner, stored)
            if run.serial > work.practice.serial:
                work.practice, work.saved["quiz"] = run, Part(practice_content(run))
                return True
    return False


def restore(work: "Workspace") -> None:
    """What cannot be brought back stays stored, until the learner changes that part."""
    stored: dict[str, bytes] = {}
    with _noting_failure(work):
        stored = load_parts(work.practice.learner)
    _restore_models(work, stored)
    with _noting_failure(work):
        if "quiz" in stored:
            work.practice = restored_practice(work.practice.learner, stored["quiz"])
    with _noting_failure(work):
        work.views = msgspec.json.decode(stored.get("views", b"{}"), type=dict[str, str | int | bool | tuple[str, ...]])
        work.console_code = msgspec.json.decode(stored.get("console", b"null"), type=str | None)
        if "choices" in stored:
            msgspec.json.decode(stored["choices"], type=Choices).put_in(work)
    work.saved = parts_of(work)
