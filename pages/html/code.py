"""R code as HTML, coloured, with a button that result_tools.js works."""

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.r import SLexer

from pages.html.language import t

_R, _SPANS = SLexer(stripnl=False, ensurenl=False), HtmlFormatter(nowrap=True)


def code_html(script: str) -> str:
    copying = f'<button type="button" aria-label="{t("코드 복사", "Copy the code")}" data-code></button>'
    lines = highlight(script, _R, _SPANS).removesuffix("\n")
    return f'<pre class="r-code" tabindex="0">{lines}</pre><div class="result-tools">{copying}</div>'
