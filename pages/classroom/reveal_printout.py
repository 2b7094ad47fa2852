"""A printout that a teacher uncovers. The browser keeps what is shown, so a clicker never waits for the server."""

import re
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from html import escape

import streamlit as st

from core.analyses.run_code import Output, script_of
from core.explain.notes import notes_of
from core.explain.wording import Explanation
from core.limits import refuse_above
from core.printing.layout import width
from core.printing.markup import in_cells, prompted
from core.printing.printout import Line, PrintedNumber
from core.text import NO_TEXT, Text
from pages.assets import asset
from pages.html.language import lang, t
from pages.html.printout import annotated_figure
from pages.html.prose import tag

MOST_LINES = 400
# Other than the 0 and 1 of a hypothesis.
_NUMBER = re.compile(r"[2-9]|\d[.,]?\d")
# Each has the kinds of figure that it hides, without their table's prefix.
_PRESETS = {
    Text("p-value", "p-values"): ("p_value", "f_p_value"),
    Text("계수", "Estimates"): ("estimate",),
    Text("표준오차", "Standard errors"): ("std_error",),
    Text("검정통계량", "Test statistics"): ("statistic", "f_statistic", "f_value", "lrt"),
    Text("자유도", "Degrees of freedom"): ("df", "df_model", "df_null", "df_residual", "residual_df"),
    Text("제곱합·평균제곱", "Sums and mean squares"): ("sum_sq", "mean_sq", "rss"),
    Text("이탈도", "Deviances"): ("deviance", "null_deviance", "residual_deviance"),
    Text.same("R²"): ("r_squared", "adj_r_squared"),
    Text.same("AIC"): ("aic", "current"),
}
_KEYS = Text(
    "→, Space, PageDown 키는 다음, ←, PageUp 키는 이전입니다. 숫자를 누르면 가리고, 다시 누르면 보여 줍니다.",
    "→, Space or Page Down goes on, and ← or Page Up goes back. Tap a figure to hide it, and again to show it.",
)


def _kind(figure: PrintedNumber) -> str:
    return figure.kind.rpartition(".")[2]


def _text(line: Line) -> str:
    return "".join(map(str, line))


def block_ends(lines: Sequence[Line]) -> list[int]:
    """The number of lines on show after each step. A block is a paragraph; those with no figure run together."""
    ends: list[int] = []
    has_figure, had_figure = False, True
    for place, line in enumerate(lines, 1):
        has_figure |= any(isinstance(span, PrintedNumber) for span in line)
        if _text(line).strip() and (place == len(lines) or not _text(lines[place]).strip()):
            ends = [*(ends if has_figure or had_figure else ends[:-1]), place]
            has_figure, had_figure = False, has_figure
    return ends


def discreet(note: Explanation) -> str:
    """What a figure is, and no more: the working and the verdict quote the others."""
    what = NO_TEXT if _NUMBER.search(note.what.en) else note.what
    return tag("strong", note.title) + tag("div", what)


def _figure(figure: PrintedNumber, note: Explanation | None) -> str:
    if figure.kind == "legend":
        return in_cells(figure.shown)
    brief = f' data-brief="{escape(discreet(note))}"' if note else ""
    # Stars go with the p-value beside them.
    role = 'class="marks"' if _kind(figure) == "stars" else 'class="slot" tabindex="0" role="button"'
    shown = annotated_figure(figure.shown, note, figure.key)
    return f'<span {role} data-kind="{escape(_kind(figure))}"{brief}>{shown}</span>'


def _line(line: Line, notes: Mapping[str, Explanation]) -> str:
    spans = (_figure(span, notes.get(span.key)) if isinstance(span, PrintedNumber) else in_cells(span) for span in line)
    return tag("span", tag("span", "".join(spans)), "line" if _text(line).strip() else "line blank")


def _button(action: str, label: str, style: str = "") -> str:
    return f'<button type="button" class="{f"tool {style}".strip()}" data-do="{action}">{label}</button>'


def _presets(kinds: set[str]) -> Iterator[str]:
    offered = {label.plain(lang()): kinds & set(wanted) for label, wanted in _PRESETS.items()}
    for label, found in (offered | {t("모든 숫자", "Every figure"): kinds}).items():
        if found:
            yield f'<button type="button" class="tool" data-kinds="{escape(" ".join(sorted(found)))}">{label}</button>'


def _tools(kinds: set[str]) -> str:
    moves = (
        _button("back", t("← 이전", "← Back")),
        '<span class="count" role="status"></span>',
        _button("next", t("다음 →", "Next →"), "main"),
        _button("restart", t("처음으로", "Start again")),
        _button("all", t("끝으로", "To the end")),
        _button("byLine", t("한 줄씩", "Line by line"), "apart"),
        _button("explains", t("숫자 설명", "Explanations")),
        _button("full", t("전체 화면", "Full screen")),
    )
    hiding = (
        tag("span", Text("가리기", "Hide"), "label"),
        *_presets(kinds),
        _button("uncover", t("모두 보이기", "Unhide all")),
    )
    return "".join(tag("div", "".join(row), "board-tools") for row in (moves, hiding))


def show_board(outputs: Sequence[Output]) -> None:
    """Each output's code comes with its first block."""
    drawn: list[str] = []
    lines: list[Line] = []
    ends: list[int] = []
    for output in outputs:
        own = output.printout.lines
        refuse_above(MOST_LINES, len(lines) + len(own), "발표할 출력의 줄 수", "The number of lines to present")
        drawn.append(tag("span", tag("span", prompted(output.code)), "line code"))
        ends += [len(drawn) + end for end in block_ends(own)]
        for block in output.blocks:
            notes = notes_of(block)
            drawn += [_line(line, notes) for line in block.printout.lines]
        lines += own
    texts = [_text(line).expandtabs() for line in lines]
    kinds = {_kind(span) for line in lines for span in line if isinstance(span, PrintedNumber)} - {"legend", "stars"}
    # A blank line is half as tall.
    height = sum(1 if text.strip() else 0.5 for text in [*texts, *script_of(*outputs).splitlines()])
    size = f"--letters:{max([40, *map(width, texts)])};--lines:{height}"
    sheet = f'<div class="output" tabindex="0" translate="no">{"".join(drawn)}</div>'
    mount = st.components.v2.component(
        "board", html='<div class="rs board"></div>', js=asset("board.js"), isolate_styles=False
    )
    data = {
        "id": sha256("\n".join([script_of(*outputs), *texts]).encode()).hexdigest()[:16],
        "html": f'{_tools(kinds)}<div class="board-sheet" style="{size}">{sheet}</div>{tag("p", _KEYS, "muted")}',
        "ends": ends,
        "covered": t("가린 숫자", "Hidden figure"),
    }
    mount(key="board", data=data)
