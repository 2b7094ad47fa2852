"""The Word document of an analysis page: the results that the learner has added, or the current model's, or both."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from html import escape

import streamlit as st

from core.analyses.model_choices import KIND_NAMES, AnyChoice, Regression
from core.exports.contents import Contents
from core.exports.download import DOCX
from core.exports.own_file import on_own_file
from core.exports.results import Code, Paragraph, Plots, Result, Table
from core.exports.sections import SECTIONS, model_results
from core.exports.source import STEM
from core.methods.regression.export.contents import regression_contents
from core.text import NO_TEXT, Lang, LearnerError, Text, code, plural
from pages.html.language import lang, t
from pages.html.links import TITLES, PageName
from pages.html.prose import tag
from pages.html.result_tools import ShownResults, collecting
from pages.session.learner import learner
from pages.session.store_errors import catch_store_errors
from pages.session.workspace import workspace
from pages.state.table import Table as OpenTable
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.controls import bound, download_button, pills
from pages.widgets.pressable import Card, Press, show_pressable
from quizzes.store.results import ResultEntry, add_result, load_result, move_up, remove_results, results_of

_OF_THE_TABLE: tuple[PageName, ...] = ("data", "model", "diagnostics", "selection")
_PAGES: tuple[PageName, ...] = (*_OF_THE_TABLE, "console", "explain")
_LONGEST_LABEL = 120


@dataclass
class _Run:
    """One run of a page. A press on its results is heard at the start of a later one."""

    page: PageName
    shown: ShownResults
    heading: Text = NO_TEXT
    has_document: bool = False


def _runs() -> list[_Run]:
    """The last that finished, and then the latest if it was cut short or is going on."""
    return st.session_state.setdefault("result_runs", [])


def _model_name(model: AnyChoice) -> Text:
    return Text.same(code(model.formula)) if isinstance(model, Regression) else KIND_NAMES[model.kind]


def _heading(work: Workspace, page: PageName) -> Text:
    """Says what the page's results are about, since the document may have those of several models."""
    model = work.table.shown if page == "model" else work.table.regression if page == "diagnostics" else None
    about = _model_name(model) if model else work.table.title if page == "data" else NO_TEXT
    return Text.join([TITLES[page], about], ": ")


def _label(result: Result) -> Text:
    titles = dict.fromkeys(part.title or result.title for part in result.parts if isinstance(part, Table | Plots))
    commands = [part.last_statement for part in result.parts if isinstance(part, Code)]
    label = Text.join([Text.join(titles, ", ") or result.title or Text.join(commands[-1:]), result.heading], " · ")
    return Text(*(label.plain(each)[:_LONGEST_LABEL] for each in ("ko", "en")))


def _on_its_file(table: OpenTable, results: list[Result], language: Lang) -> list[Result]:
    with suppress(LearnerError):
        if any(result.script.loading for result in results) and (upload := table.upload):
            return on_own_file(results, table.root, upload, language)
    return results


def _hear(press: Press) -> None:
    match press.name:
        case "add":
            if run := next((run for run in reversed(_runs()) if press.value in run.shown.results), None):
                result = run.shown.result(press.value, run.heading or _heading(workspace(), run.page))
                (result,) = _on_its_file(workspace().table, [result], lang())
                add_result(learner(), press.value, result, _label(result), run.page)
        case "remove":
            remove_results(learner(), press.value)
        case "clear":
            remove_results(learner(), *results_of(learner()))
        case "up":
            move_up(learner(), press.value)


def _list(entries: dict[str, ResultEntry]) -> str:
    def button(name: str, value: str, shown: str, label: str, is_off: bool = False) -> str:
        state = f'aria-label="{escape(label)}"{" disabled" if is_off else ""}'
        return f'<button class="tool quiet" name="{name}" value="{escape(value)}" {state}>{shown}</button>'

    items = (
        tag("span", entry.label)
        + button("up", result_id, "↑", t("위로", "Move up"), is_off=not place)
        + button("remove", result_id, "✕", t("빼기", "Remove"))
        for place, (result_id, entry) in enumerate(entries.items())
    )
    clear = t("모두 빼기", "Remove all")
    return tag("ol", "".join(tag("li", item) for item in items), "added") + button("clear", "", clear, clear)


def _card(model: AnyChoice | None, entries: dict[str, ResultEntry], is_open: bool, page: PageName) -> Card:
    own = NO_TEXT
    if model and page in ("model", "diagnostics"):
        own = Text("이 모형의 결과", "the results of this model")
    elif model:
        name = _model_name(model)
        own = Text(f"현재 모형 {name.ko}의 결과", f"the results of the current model, {name.en}")
    added = Text(f"담은 결과 {len(entries)}개", f"{plural(len(entries), 'result')} that you added")
    held = Text.join([own, added if entries else NO_TEXT], " + ") or Text("이 화면의 결과", "the results on this page")
    summary = Text(f"문서의 내용: {held.ko}.", f"The document has {held.en}.")
    hint = Text(
        "표나 그림 아래의 ‘문서에 담기’를 누르면 그때의 결과가 문서에 들어갑니다.",
        "“Add to document”, under any table or plot, puts it in as it is then.",
    )
    said = tag("p", summary if entries else summary + hint, "muted")
    listed = _list(entries) if is_open and entries else ""
    return Card(f'<div data-added="{escape(" ".join(entries))}">{said}{listed}</div>')


def _wants_model(work: Workspace, page: PageName, entries: dict[str, ResultEntry]) -> bool:
    """Until they say, those who add results want just those, and those who run a script or paste a printout that."""
    usual = not entries and page in _OF_THE_TABLE
    return bool(work.views.get("document_model", usual or "document_sections" in work.views))


def _sections(work: Workspace) -> tuple[str, ...]:
    usual = [key for key, section in SECTIONS.items() if section.is_usual or key == work.views.get("coefficients")]
    chosen = work.views.get("document_sections")
    return tuple(usual) if not isinstance(chosen, tuple) else chosen


def _switch(work: Workspace, name: str, label: str, value: bool) -> None:
    st.toggle(label, **bound(name, value, partial(work.views.__setitem__, name)))


def _choices(work: Workspace, model: AnyChoice | None) -> None:
    _switch(work, "document_code", t("R 코드 넣기", "Include the R code"), bool(work.views.get("document_code", True)))
    if model:
        names = {
            key: each.name for key, each in SECTIONS.items() if isinstance(model, Regression) or not each.of_regression
        }
        chosen, label = _sections(work), Text("현재 모형에서 넣을 것", "What to include of it")
        unlisted = [key for key in chosen if key not in names]

        def choose(keys: list[str]) -> None:
            work.views["document_sections"] = (*keys, *unlisted)

        pills("document_sections", label, names, [key for key in chosen if key in names], choose)


def _stored(owner: str, entry: ResultEntry) -> Result:
    """One that cannot be read says so, and spoils no other."""
    try:
        return load_result(owner, entry)
    except LearnerError as error:
        return Result(entry.label, (Paragraph(error.message),))


def _writing(work: Workspace, contents: Callable[[], Contents] | None, run: _Run) -> Callable[[], bytes]:
    """What it gives runs on another thread, which cannot see the session. With nothing chosen, it writes the page."""
    owner, language, table = learner(), lang(), work.table
    sections, with_code = _sections(work), bool(work.views.get("document_code", True))

    def write() -> bytes:
        from core.exports.word.writer import word_document  # No page should wait for python-docx to load.

        title, results = Text("분석 결과", "Results"), list[Result]()
        with table.working():
            try:
                if made := contents and contents():
                    title, results = made.title, model_results(made, sections, language)
            except LearnerError as error:
                results = [Result(TITLES["model"], (Paragraph(error.message),))]
            added = [_stored(owner, entry) for entry in results_of(owner).values()]
            if not (results or added):
                results = run.shown.everything(run.heading)
            return word_document(title, _on_its_file(table, results, language) + added, with_code, language)

    return write


def show_document(work: Workspace, model: AnyChoice | None, contents: Callable[[], Contents] | None) -> None:
    """The button, what the document has, and on request the choice of it. `contents` is the `model`'s."""
    run, entries = _runs()[-1], dict[str, ResultEntry]()
    run.has_document = True
    with catch_store_errors():
        entries = results_of(learner())
    wants_model, is_open = _wants_model(work, run.page, entries), st.session_state.get("choosing_results", False)
    included = model if wants_model else None
    with st.container(key="document", gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center"):
            label, file = t("Word 문서 (.docx)", "Word document (.docx)"), f"{STEM}.{DOCX.suffix}"
            write = _writing(work, contents if included else None, run)
            download_button(label, write, file, DOCX.media_type, "download_word", "article")
            st.button(
                t("내용 고르기", "Choose its contents"),
                "choose_results",
                on_click=partial(st.session_state.__setitem__, "choosing_results", not is_open),
                type="tertiary",
                icon=":material/expand_less:" if is_open else ":material/expand_more:",
            )
            if model and (entries or is_open):
                _switch(work, "document_model", t("현재 모형의 결과 넣기", "Include the current model"), wants_model)
        show_pressable("added_results", partial(_card, included, entries, is_open, run.page), _hear)
        if is_open:
            _choices(work, included)


def results_replacer(work: Workspace) -> Callable[[ShownResults], None]:
    """For a page that is redrawn without a run, and then shows other results."""
    run = _runs()[-1]

    def replace(shown: ShownResults) -> None:
        run.shown, run.heading = shown, _heading(work, run.page)

    return replace


@contextmanager
def collecting_results(page: str) -> Iterator[None]:
    """Around a page. If it is for analysis, its results get their buttons, and it ends with the document."""
    runs = _runs()
    if not (name := next((each for each in _PAGES if each == page), None)):
        runs.clear()
        yield
        return
    runs[1:] = [run := _Run(name, ShownResults())]
    with collecting(run.shown):
        yield
    work = workspace()
    runs[:], run.heading = [run], _heading(work, name)
    with st.container():
        if not run.has_document and run.shown.results:
            model = work.table.regression
            analysis = work.recall_analysis() if model else None
            prose.heading(Text("문서로 내려받기", "Download as a document"))
            show_document(work, model, analysis and (lambda: regression_contents(analysis())))
