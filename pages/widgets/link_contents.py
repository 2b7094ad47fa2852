"""What a page shows, packed into a link's parameter, and set up again in another workspace."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from core import limits
from core.studies.analysis import Analysis, analyse
from core.studies.choices import first_analysis
from core.studies.picks import picks_of
from core.studies.walk import Criterion, Direction, Plan, Walk, walk
from core.tables.dataset import Dataset
from core.text import LearnerError
from pages.widgets.keeping import Choices, choices_of
from pages.widgets.page_tools import LinkedPage
from pages.widgets.workspace import Workspace
from quizzes.store.encoding import encoded
from quizzes.store.models import Restoring, as_shared, linked_model, table_in
from quizzes.store.shares import shared_table

# Reverse proxies refuse a request line of 8 KB.
LONGEST, _MOST_UNPACKED = 6_000, 100_000
# It halves a link, and so its QR code. Links already handed out need it, so it must never change.
_USUAL = (
    b'"plan":{"full":,"direction":"backwardforwardboth","criterion":"BICAIC","start_full":false,"level":0.05,"step":}'
    b',"question":{"q":"","seed":"","data":"","model":"[\\"\\",false,[],[],[]]"},"share":"classdata_edit <- subset('
    b',"views":{"selection":"steps","diagnostics":"panels","model":"","calling":false}}'
    b'{"model":{"data":{"name":"Cars93"},"edits":[],"formula":" ~  + ","logistic":false,"complete_in":[],'
    b'"references":[],"weights":"","excluded":[]},'
    b'"choices":{"family":null,"settings":{},"formulas":{},"curves":{},"penalty":null}'
)
# Settings of pages that no link leads to.
_TEACHERS = ("presented", "linked", "past_exam", "room_question")
_Count = Annotated[int, Meta(ge=0)]

_View = Literal[LinkedPage, "calling"]


class _Plan(Struct):
    full: Raw
    direction: Direction
    criterion: Criterion
    start_full: bool
    level: Annotated[float, Meta(gt=0, lt=1)]
    step: _Count


class _Link(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A field that this version does not know would change what is shown, so such a link is refused."""

    model: Raw
    choices: Choices
    views: dict[_View, str | bool]
    plan: _Plan | None = None
    picked: tuple[_Count, ...] = ()
    other_formula: str | None = None
    question: dict[str, str] | None = None
    share: str | None = None


def _plan(work: Workspace) -> _Plan | None:
    if work.walk is None:
        return None
    plan = work.walk.plan
    return _Plan(Raw(linked_model(plan.full)), plan.direction, plan.criterion, plan.start_full, plan.level, work.step)


def packed(work: Workspace, page: LinkedPage, share: str | None) -> str:
    """`share` is the key of the table, unless that is bundled."""
    # A view that the page does not have stands for its first.
    views: dict[_View, str | bool] = {page: "", "calling": False} if page == "selection" else {page: ""}
    question, choices = work.practice.question, choices_of(work)
    link = _Link(
        Raw(linked_model(work.analysis.spec)),
        replace(choices, settings={name: value for name, value in choices.settings.items() if name not in _TEACHERS}),
        {name: work.views.get(name, usual) for name, usual in views.items()},
        _plan(work) if page == "selection" else None,
        tuple(work.picked),
        work.other_formula and as_shared(work.other_formula, work.dataset),
        dict(question.link) if question and page == "quiz" else None,
        share,
    )
    packer = zlib.compressobj(9, zdict=_USUAL)
    text = urlsafe_b64encode(packer.compress(encoded(link)) + packer.flush()).decode().rstrip("=")
    limits.refuse_above(LONGEST, len(text), "링크의 글자 수", "The length of the link")
    return text


def _unpacked(text: str) -> _Link:
    unpacker = zlib.decompressobj(zdict=_USUAL)
    content = unpacker.decompress(urlsafe_b64decode(text[:LONGEST] + "=="), _MOST_UNPACKED)
    # Only a whole link reaches its checksum.
    if not unpacker.eof:
        raise ValueError("cut short")
    return msgspec.json.decode(content, type=_Link)


@dataclass(frozen=True)
class Destination:
    """A link whose model has been fitted, so that nothing can fail half-way through showing it."""

    link: _Link
    analysis: Analysis
    walk: Walk | None

    def _stale(self, work: Workspace) -> list[Dataset]:
        """The learner's tables that have the names of the link's, but come from another table."""
        root = self.analysis.spec.dataset.root
        return [each for each in work.own_datasets if each.root.name == root.name and each.root is not root]

    def displaced(self, work: Workspace) -> list[Dataset]:
        """The learner's tables that showing it would lose. Edits that the link only adds to are not lost."""
        new = self.analysis.spec.dataset
        namesakes = (each for each in work.own_datasets if each.name == new.name)
        return self._stale(work) or [each for each in namesakes if each.edits != new.edits[: len(each.edits)]]

    def put_in(self, work: Workspace) -> None:
        link, dataset = self.link, self.analysis.spec.dataset
        for each in self._stale(work):
            work.forget(each.name)
        # The picker offers an edited table's original too.
        if dataset.edits and not dataset.root.is_bundled and dataset.root.name not in work.own_analyses:
            with suppress(LearnerError):
                work.use(first_analysis(dataset.root))
        work.use(self.analysis)
        link.choices.put_in(work)
        work.picked, work.other_formula = link.picked, link.other_formula
        work.views.update(link.views.items())
        if self.walk and link.plan:
            work.plan = self.walk.plan
            work.follow(self.walk, min(link.plan.step, len(self.walk.stages) - 1))
        if link.question:
            work.practice.link = link.question


def _shared_root(work: Workspace, key: str) -> Dataset:
    """The learner's own copy, if an earlier link brought the same table."""
    root = table_in(shared_table(key))
    copies = (each.root for each in work.own_datasets if each.root.name == root.name)
    return next((each for each in copies if each.table.equals(root.table)), root)


def _destination(work: Workspace, link: _Link) -> Destination:
    restoring = Restoring("", _shared_root(work, link.share) if link.share else None)
    spec = restoring.spec(bytes(link.model))
    rows = range(len(spec.dataset.table))
    if not all(row in rows for row in (*link.picked, *spec.excluded)):
        raise ValueError("no such row")
    if not (plan := link.plan):
        return Destination(link, analyse(spec), None)
    if not picks_of(full := restoring.spec(bytes(plan.full))):
        raise ValueError("no candidates")
    return Destination(
        link, analyse(spec), walk(Plan(full, plan.direction, plan.criterion, plan.start_full, plan.level))
    )


def follow(text: str, work: Workspace) -> Destination:
    """It changes nothing yet. Raises LearnerError if the link cannot be followed."""
    try:
        return _destination(work, _unpacked(text))
    # Anyone can write a link, and its edits need not leave a table.
    except (zlib.error, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise LearnerError(
            "주소가 잘렸거나 다른 버전의 앱에서 만든 링크입니다. 주소를 확인하거나 새 링크를 받으세요.",
            "It is cut short, or was made by another version of the app. Check the address, or ask for a new link.",
        ) from error
