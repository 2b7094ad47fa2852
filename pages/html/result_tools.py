"""The buttons under a printout, table or plot: copy it, save it, and add it to the document.

They appear only where a page collects its results, so never in a question or a lesson. result_tools.js works them.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from hashlib import sha256
from html import escape, unescape

from msgspec import structs

from core.exports.results import Code, Part, Result, Script, Table
from core.tables.dataset import Dataset
from core.text import NO_TEXT, Text
from pages.html.language import lang
from quizzes.store.encoding import encoded

_HEADING = re.compile(r"<h[12]\b[^>]*>(.*?)</h[12]>", re.DOTALL)
_NUMBER_OR_CHIP, _TAG = re.compile(r'^\d+\. |<span class="chip.*'), re.compile(r"<[^>]*>")
_KEEP = Text("문서에 담기", "Add to document")
_LONGEST_NAME = 24


@dataclass
class ShownResults:
    """What one run of a page has shown, by id, each with a count of earlier `scripts`, and its last heading."""

    title: Text = NO_TEXT
    results: dict[str, tuple[Result, int]] = field(default_factory=dict)
    scripts: list[Script] = field(default_factory=list)
    # The result that has all the others in it, if one has.
    whole: str = ""

    def result(self, result_id: str, heading: Text) -> Result:
        """Unless it has its own, its R code is the first script after it that has its commands, or else the first."""
        result, start = self.results[result_id]
        later = [result.script] if result.script.code else self.scripts[start:]
        commands = [part.text for part in result.parts if isinstance(part, Code)]
        own = (script for script in later if all(command in script.code for command in commands))
        return structs.replace(result, heading=heading, script=next(own, next(iter(later), Script())))

    def everything(self, heading: Text) -> list[Result]:
        return [self.result(each, heading) for each in ([self.whole] if self.whole else self.results)]


_SHOWN: ContextVar[ShownResults | None] = ContextVar("shown_results", default=None)


@contextmanager
def collecting(shown: ShownResults) -> Iterator[None]:
    token = _SHOWN.set(shown)
    try:
        yield
    finally:
        _SHOWN.reset(token)


def plain_text(html: str) -> str:
    return unescape(_TAG.sub("", html.replace("<br>", "\n"))).strip()


def note_heading(html: str) -> None:
    """The last heading in it names the results that follow."""
    if (shown := _SHOWN.get()) and (headings := _HEADING.findall(html)):
        shown.title = Text.verbatim(plain_text(_NUMBER_OR_CHIP.sub("", headings[-1])))


def note_script(script: str, dataset: Dataset | None = None) -> None:
    """It is the R code of the results above it."""
    if shown := _SHOWN.get():
        shown.scripts.append(Script.on(dataset, script) if dataset else Script(script))


def _without_brackets(json: str) -> str:
    """Streamlit's sanitiser drops an attribute with anything like the end of a tag or comment in it."""
    return json.replace("<", "\\u003c").replace(">", "\\u003e")


def json_attribute(json: str) -> str:
    return escape(_without_brackets(json))


def _button(label: Text, **data: str) -> str:
    """Its label is drawn by CSS, so that it is no part of the text that a learner selects."""
    attributes = "".join(f' data-{name}="{escape(value)}"' for name, value in data.items())
    return f'<button type="button" aria-label="{escape(label.plain(lang()))}"{attributes}></button>'


def _copy_buttons(parts: tuple[Part, ...]) -> Iterator[str]:
    """Several tables are told apart by their titles, or else by their commands, or else by number."""
    tables, names, command = list[Table](), list[Text](), NO_TEXT
    for part in parts:
        if isinstance(part, Code):
            command = part.last_statement
        elif isinstance(part, Table):
            tables.append(part)
            names.append(part.title or (command if len(command.en) <= _LONGEST_NAME else NO_TEXT))
    for place, (table, name) in enumerate(zip(tables, names, strict=True), 1):
        if len(tables) == 1:
            name = Text("표", "table")
        elif not name or names.count(name) > 1:
            name = Text(f"표 {place}", f"table {place}")
        cells = encoded({"headers": table.headers, "rows": table.rows, "right": table.figure_columns})
        yield _button(Text(f"{name.ko} 복사", f"Copy {name.en}"), table=_without_brackets(cells.decode()))


def _keep_button(shown: ShownResults, result: Result, label: Text) -> str:
    result_id = sha256(encoded(result.parts)).hexdigest()[:16]
    shown.results[result_id] = result, len(shown.scripts)
    return _button(label, result=result_id)


def result_tools(parts: Iterable[Part], title: Text | None = None, picture: str = "") -> str:
    """The row of buttons for these parts. A plot is saved under the name `picture`."""
    if not (shown := _SHOWN.get()) or not (parts := tuple(parts)):
        return ""
    saving = _button(Text("PNG 저장", "Save PNG"), picture=picture) if picture else ""
    keeping = _keep_button(shown, Result(NO_TEXT, parts, shown.title if title is None else title), _KEEP)
    return f'<div class="result-tools">{"".join(_copy_buttons(parts))}{saving}{keeping}</div>'


def whole_result_tool(label: Text, parts: Iterable[Part], title: Text = NO_TEXT, script: Script | None = None) -> str:
    """One button that adds many results at once, such as every step of a selection."""
    if not (shown := _SHOWN.get()) or not (parts := tuple(parts)):
        return ""
    button = _keep_button(shown, Result(NO_TEXT, parts, title, script or Script()), label)
    shown.whole = next(reversed(shown.results))
    return f'<div class="result-tools whole-result">{button}</div>'
