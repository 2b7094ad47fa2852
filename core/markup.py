"""Text as HTML, for pages and exported files alike. A learner's names show as typed."""

import re
from html import escape

from core.text import Lang, Text

_WITH_MINUS = re.compile(r"-?[\d.]+e-\d+|-[\d.]+")


def _words(run: str) -> str:
    """A line must not break after the minus sign of a number."""
    return _WITH_MINUS.sub(r'<span class="whole">\g<0></span>', escape(run))


def as_html(text: Text, lang: Lang) -> str:
    return "".join(f"<code>{escape(run)}</code>" if is_code else _words(run) for run, is_code in text.pieces(lang))
