"""Text as HTML, for pages and exported files alike. A learner's names show as typed."""

import re
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import Literal

from core.text import Lang, Text

Tone = Literal["good", "caution", "plain", "error"]

_UNBROKEN = re.compile(r"[-−]?[\d.]+e-\d+|[-−][\d.]+|p-value")


def _words(run: str) -> str:
    """A line must not break after the minus sign of a number, or within "p-value". It does where one was typed."""
    return _UNBROKEN.sub(r'<span class="whole">\g<0></span>', escape(run)).replace("\n", "<br>")


@lru_cache(256)
def _html(text: Text, lang: Lang) -> str:
    """Remembered, since an exported question is written out for every response."""
    return "".join(f"<code>{escape(run)}</code>" if is_code else _words(run) for run, is_code in text.pieces(lang))


@dataclass(frozen=True)
class HtmlWriter:
    """Writes HTML in one language. A `Text` is escaped, and a string is HTML already."""

    lang: Lang

    def text(self, text: Text) -> str:
        return _html(text, self.lang)

    def tag(self, name: str, content: Text | str, style: str = "") -> str:
        attribute = f' class="{style}"' if style else ""
        return f"<{name}{attribute}>{self.text(content) if isinstance(content, Text) else content}</{name}>"

    def notice(self, *texts: Text | str, tone: Tone = "plain") -> str:
        """A tinted box with a paragraph for each text, or nothing if all are empty."""
        paragraphs = "".join(self.tag("p", text) for text in texts if text)
        role = "alert" if tone == "error" else "note"
        return f'<div class="notice {tone}" role="{role}">{paragraphs}</div>' if paragraphs else ""
