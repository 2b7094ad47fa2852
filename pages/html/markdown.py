"""A lesson's Markdown as HTML, and its LaTeX as MathML, which a browser typesets with no script."""

import re
import unicodedata

from markdown_it import MarkdownIt
from math_core import LatexToMathML
from mdit_py_plugins.dollarmath import dollarmath_plugin

_CONVERTER = LatexToMathML()
# A browser cannot break a formula, so one that is several in a row is set as several.
_BETWEEN_FORMULAS = re.compile(r"\\q?quad\b")
# Nor should it break between a formula and the particle or comma that follows.
_WITH_ITS_ENDING = re.compile(r'\(?<span class="math inline">(?:(?!</span>).)*</span>[^\s<]*')
_ACCENTED = re.compile('<mover accent="true"><mi>([acegm-su-zαεημρσ])</mi><mo stretchy="false">([ˆ¯])</mo></mover>')
_COMBINING = {"ˆ": "\N{COMBINING CIRCUMFLEX ACCENT}", "¯": "\N{COMBINING MACRON}"}


def _as_one_letter(accented: re.Match[str]) -> str:
    """WebKit floats a hat or a bar far above its letter. A combining one sits well, if the letter is short."""
    letter, accent = accented.groups()
    name = unicodedata.name(letter).partition(" ")[2].replace("LETTER ", "")
    return f"<mi>{unicodedata.lookup(f'MATHEMATICAL ITALIC {name}')}{_COMBINING[accent]}</mi>"


def _mathml(latex: str, is_displayed: bool) -> str:
    parts = _BETWEEN_FORMULAS.split(latex) if is_displayed and r"\begin" not in latex else [latex]
    converted = "".join(_CONVERTER.convert_with_local_state(part, displaystyle=is_displayed) for part in parts)
    return _ACCENTED.sub(_as_one_letter, converted)


def formula_html(latex: str) -> str:
    """On a line of its own."""
    return f'<div class="math block">{_mathml(latex, True)}</div>'


def markdown_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    # A wide table or formula scrolls sideways, which the keyboard can do once it has the focus.
    parser.add_render_rule("table_open", lambda *_: '<div class="scrolls" tabindex="0"><table>')
    parser.add_render_rule("table_close", lambda *_: "</table></div>")
    return parser


_MARKDOWN = markdown_parser().use(
    dollarmath_plugin, renderer=lambda latex, options: _mathml(latex, options["display_mode"])
)


def markdown_html(source: str) -> str:
    return _WITH_ITS_ENDING.sub(r'<span class="whole">\g<0></span>', _MARKDOWN.render(source))
