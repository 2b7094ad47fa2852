"""Putting an upload, or an edited table, in place of the current dataset. A failure leaves the work as it was."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import streamlit as st

from core.script.uploads import UPLOAD_NAME, Upload
from core.studies.analysis import Analysis, analyse
from core.studies.choices import first_analysis
from core.studies.editing import edited, edited_name
from core.studies.spec import ModelSpec
from core.tables.dataset import Dataset
from core.text import LearnerError, Text, code
from pages.widgets.language import t
from pages.widgets.workspace import Workspace

_SET_ASIDE = "edits_set_aside"


def _same_model(spec: ModelSpec, dataset: Dataset) -> tuple[Analysis, tuple[Text, ...]]:
    """The model on the changed table or, with a word on why, a fresh one."""
    same_rows = dataset.table.index.equals(spec.dataset.table.index)
    back = Text("직접 뺐던 행은 다시 넣었습니다.", "The rows that you had picked out are back in.")
    try:
        kept = analyse(replace(spec, dataset=dataset, excluded=spec.excluded if same_rows else ()))
    except LearnerError as error:
        fresh = first_analysis(dataset)
        old, new = code(spec.formula), code(fresh.spec.formula)
        changed = Text(
            f"쓰던 모형({old})을 적합할 수 없어 새 모형({new})으로 바꾸었습니다.",
            f"{old} can no longer be fitted, so the model is now {new}.",
        )
        return fresh, (changed + error.message,)
    return kept, (back,) * (kept.spec.excluded != spec.excluded)


def apply_edits(work: Workspace, edits: Sequence[str]) -> None:
    dataset, warnings = edited(work.dataset, edits)
    analysis, remarks = _same_model(work.analysis.spec, dataset)
    work.forget(edited_name(dataset))
    work.use(analysis)
    work.edit_remarks = warnings + remarks


def edits_set_aside(work: Workspace) -> tuple[str, ...]:
    """Those of an earlier file, sheet or reading, which the learner may still want."""
    edits: tuple[str, ...] = work.views.get(_SET_ASIDE, ())
    return edits


def set_aside(work: Workspace, edits: Sequence[str]) -> None:
    work.views[_SET_ASIDE] = tuple(edits)


def _upload_edits(work: Workspace) -> tuple[str, ...]:
    """The upload's edited copy need not be the dataset on show."""
    copies = (analysis.spec.dataset for analysis in work.own_analyses.values())
    return next((copy.edits for copy in copies if copy.edits and copy.root.name == UPLOAD_NAME), ())


def _carry_over(work: Workspace, root: Dataset) -> None:
    """The edits and the model, to another reading of the same table."""
    spec, dataset = work.analysis.spec, root
    warnings: tuple[Text, ...] = ()
    with suppress(LearnerError):
        dataset, warnings = edited(root, work.dataset.edits)
    # A model with no predictor was a last resort, which the new reading may improve on.
    analysis, remarks = _same_model(spec, dataset) if work.analysis.fit.df_model else (first_analysis(dataset), ())
    if dataset.edits:
        work.use(first_analysis(root, replace(spec, dataset=spec.dataset.root)))
    work.use(analysis)
    work.edit_remarks = warnings + remarks


def open_upload(work: Workspace, upload: Upload, keep_edits: bool = False) -> None:
    """Until it opens it is `refused`, so that the learner can have it read in another way."""
    shown, edits = work.shown_upload, _upload_edits(work)
    same_file = shown is not None and shown.raw is upload.raw
    if shown and same_file:
        work.sheets = shown.read.sheets
    work.refused = upload
    work.make_room()
    with work.attempt("upload"), st.spinner(t("파일을 읽는 중…", "Reading the file…")):
        work.sheets, dataset = upload.read.sheets, upload.dataset()
        if keep_edits and same_file:
            _carry_over(work, dataset)
        else:
            like = replace(work.analysis.spec, dataset=work.dataset.root) if work.analysis.fit.df_model else None
            work.use(first_analysis(dataset, like))
        work.upload = upload
        work.console.shelf.add(dataset, upload)
        if edits and not work.dataset.edits:
            work.forget(edited_name(dataset))
            set_aside(work, edits)


def reread(work: Workspace, part: str, value: Any) -> None:
    assert work.latest_upload
    changes: dict[str, Any] = {part: value}
    open_upload(work, replace(work.latest_upload, choices=replace(work.latest_upload.choices, **changes)), True)


def drop_refused(work: Workspace) -> None:
    work.problems.pop("upload", None)
    work.refused = None
