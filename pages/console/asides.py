"""What R shows beside its console: messages, help and `View`."""

from collections.abc import Sequence

import streamlit as st

from core.printing.markup import in_cells
from core.printing.values import cells
from core.rlang.base.frames import columns_of
from core.script.asides import Aside, HelpRequest, Message, Viewed
from core.text import Text, code, codes
from pages.html.language import lang
from pages.html.links import lesson_html
from pages.html.printout import box
from pages.html.prose import definitions, tag
from pages.widgets import prose
from pages.widgets.navigation import links
from quizzes.course.r_help import help_entry

_MOST_OPENED = 8


def _help(request: HelpRequest) -> None:
    entry = help_entry(request, lang())
    with st.container(border=True):
        prose.show(
            tag("h3", Text("도움말:", "Help:") + Text.same(code(request.topic[:80]))),
            tag("p", entry.text),
        )
        listed = definitions(
            (Text("예", "Example"), Text.same(codes(entry.example.splitlines()))),
            *((term.name, term.meaning) for term in entry.terms),
            *((Text.same(code(name)), meaning) for name, meaning in entry.variables),
        )
        if entry.example or entry.terms or entry.variables:
            prose.show(listed)
        if entry.terms:
            links(*map(lesson_html, dict.fromkeys(term.skill for term in entry.terms)))


def _table(viewed: Viewed) -> None:
    (rows, columns), title = viewed.shape, code(viewed.title)
    size = Text(f"{title}: {rows:,}행, {columns:,}열입니다.", f"{title}: {rows:,} × {columns:,} (rows × columns).")
    if viewed.table.shape != viewed.shape:
        rows, columns = viewed.table.shape
        size += Text(f"앞의 {rows:,}행, {columns:,}열만 보입니다.", f"The first {rows:,} × {columns:,} are shown.")
    prose.caption(size)
    headers = [Text("행", "Row"), *(Text.verbatim(str(name)) for name in viewed.table)]
    columns_text = [[text.strip() for text in cells(column)] for _, column in columns_of(viewed.table)]
    lines = zip(map(str, viewed.table.index), *columns_text, strict=True)
    prose.table(headers, ([Text.verbatim(cell) for cell in line] for line in lines), "numbers viewed")


def show_asides(asides: Sequence[Aside], opened: int) -> int:
    """Returns how many entries and tables the run has then asked for, of which only the first few are shown."""
    if messages := "".join(each.text for each in asides if isinstance(each, Message)):
        prose.show(box(in_cells(messages)))
    for aside in asides:
        if isinstance(aside, Message):
            continue
        opened += 1
        if opened == _MOST_OPENED + 1:
            prose.notice(
                Text(
                    f"도움말과 표는 한 번에 {_MOST_OPENED}개까지만 엽니다.",
                    f"One run opens at most {_MOST_OPENED} help entries and tables.",
                )
            )
        elif opened <= _MOST_OPENED and isinstance(aside, HelpRequest):
            _help(aside)
        elif opened <= _MOST_OPENED and isinstance(aside, Viewed):
            _table(aside)
    return opened
