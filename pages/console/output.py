"""What the Console's runs printed, drew and complained of."""

import re
from collections.abc import Iterable, Sequence
from contextlib import nullcontext, suppress

import streamlit as st

from core.analyses.console.session import MOST_DRAWINGS, ConsoleEntry
from core.exports.results import Code, Part, Table, printed_parts
from core.printing.markup import prompted
from core.rlang.deparse import deparse_lines
from core.rlang.syntax import PROGRAMMING, functions_in
from core.script.loading import loading_code
from core.script.session import Outcome
from core.text import NO_TEXT, LearnerError, Text
from pages.console.asides import show_asides
from pages.html.language import t
from pages.html.printout import HINT, annotated_blocks, annotated_printout, box
from pages.html.result_tools import note_script, result_tools, whole_result_tool
from pages.session.workspace import workspace
from pages.widgets import prose
from pages.widgets.chart import show_drawing

_MOST_EXPLAINED = 1500
_MOST_ECHOED_LINES = 12


def _lines(outcome: Outcome) -> list[str]:
    """A program is echoed as it was typed, with its comments and its pipes."""
    node = outcome.statement
    is_as_typed = node is None or "|>" in outcome.source or functions_in(node) & {*PROGRAMMING, "?", "%>%"}
    lines = outcome.source.splitlines() if node is None or is_as_typed else deparse_lines(node, 56)
    # An indented line gets the prompt of a statement that goes on.
    return [*lines[:1], *(line if line.startswith(" ") else f" {line}" for line in lines[1:])]


def _echo(outcome: Outcome) -> str:
    if len(lines := _lines(outcome)) > _MOST_ECHOED_LINES:
        lines[_MOST_ECHOED_LINES:] = ["    …"]
    return prompted("\n".join(lines))


def _parts(outcome: Outcome) -> list[Part]:
    """What a document has of a statement's text. One that failed is left out."""
    return [] if outcome.error else [*printed_parts("\n".join(_lines(outcome)), outcome.printout)]


def _show_box(html: Iterable[str], parts: list[Part]) -> None:
    has_output = not all(isinstance(part, Code) for part in parts)
    prose.show(box(*html), result_tools(parts, NO_TEXT) if has_output else "")


def _note_script(run: ConsoleEntry) -> None:
    """The Console has the learner's table from the start, where R must read it first."""
    script = "\n".join(outcome.source for outcome in run.outcomes if outcome.source and not outcome.error)
    table, dataset = workspace().table, None
    first_use = re.search(rf"\b{re.escape(table.name)}\b( *(<-|=))?", script)
    if table.filename and first_use and not first_use[1]:
        with suppress(LearnerError):
            dataset = table.dataset
    note_script("\n".join([*(loading_code(dataset) if dataset else ()), script]), dataset)


def _latest(run: ConsoleEntry) -> None:
    """Statements share a box until one of them has a message, a table or a plot."""
    prose.notice(run.remark)
    pending, boxed, whole, drawn, figures = [], list[Part](), list[Part](), 0, 0
    opened = 0
    for outcome in run.outcomes:
        figures += sum(len(block.printout.figures) for block in outcome.blocks)
        text = annotated_blocks(outcome.blocks) if figures <= _MOST_EXPLAINED else annotated_printout(outcome.printout)
        if outcome.source:
            pending.append(_echo(outcome) + text)
        boxed += (parts := _parts(outcome))
        whole += parts
        has_more = outcome.error or outcome.warnings or outcome.remark or outcome.drawings or outcome.asides
        if pending and (has_more or any(isinstance(part, Table) for part in parts) or outcome is run.outcomes[-1]):
            _show_box(pending, boxed)
            pending, boxed = [], []
        opened = show_asides(outcome.asides, opened)
        prose.notice(outcome.remark)
        prose.notice(*outcome.warnings, tone="caution")
        if outcome.error:
            prose.notice(outcome.error.message, tone="error")
        # Facets and the four diagnostic plots stand side by side.
        with st.container(key=f"plots_console_{drawn}") if len(outcome.drawings) > 1 else nullcontext():
            for drawing in outcome.drawings:
                drawn += 1
                with st.container():
                    whole.append(show_drawing(drawing, f"console_{drawn}"))
    if len(run.outcomes) > 1:
        prose.show(whole_result_tool(Text("이 실행 전체를 문서에 담기", "Add the whole run to the document"), whole))
    _note_script(run)
    if run.has_undrawn:
        prose.notice(
            Text(f"그림은 한 번에 {MOST_DRAWINGS}개까지만 그립니다.", f"One run draws at most {MOST_DRAWINGS} plots.")
        )
    if figures > _MOST_EXPLAINED:
        prose.notice(
            Text(
                "출력이 길어 앞부분의 숫자에만 설명을 붙였습니다.",
                "The output is long, so only its first figures have notes.",
            )
        )
    elif figures:
        prose.caption(HINT)


def show_runs(runs: Sequence[ConsoleEntry]) -> None:
    if not (runs and runs[-1].outcomes):
        prose.notice(Text("코드를 실행하면 여기에 결과가 나옵니다.", "Run some code, and its output appears here."))
    if runs:
        _latest(runs[-1])
    if len(runs) > 1 and st.toggle(t("앞선 실행의 출력 보기", "Show earlier output"), key="earlier"):
        for run in reversed(runs[:-1]):
            echoed = (_echo(outcome) + annotated_printout(outcome.printout) for outcome in run.outcomes)
            _show_box(echoed, [part for outcome in run.outcomes for part in _parts(outcome)])
            _note_script(run)
