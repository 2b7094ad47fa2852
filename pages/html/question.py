"""The renderer of questions on the app's pages."""

from collections.abc import Callable

from core.charts.svg import inline_svg
from core.memo import cached_on_owner
from pages.html.glossary_links import term_links
from pages.html.language import lang
from quizzes.questions.exhibit import Picture
from quizzes.rendering import Renderer

_PLOT_WIDTH = 380


@cached_on_owner
def _plot(picture: Picture, label: str) -> str:
    """An SVG, drawn once for a whole class. A phone would wait many seconds for plotly.js."""
    return inline_svg(picture.chart, label, _PLOT_WIDTH)


def page_renderer(plot: Callable[[Picture, str], str] = _plot) -> Renderer:
    return Renderer(lang(), plot, interactive=True, term_links=term_links)
