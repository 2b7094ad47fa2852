"""What axe-core finds on a page, for the tests and for the whole sweep in scripts/accessibility.py."""

from typing import NamedTuple

from axe_playwright_python.sync_playwright import Axe

# The rules that can give a serious or critical finding are among WCAG's.
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# axe cannot judge contrast over the shadows that show a box can scroll, or half-way through a fade.
_STEADY = ".output, .scrolls { background-image: none !important; } * { transition: none !important; }"
_RUN = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], elementRef: true });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ element, html, failureSummary }) => {
    const isOurs = element.closest(".rs, .pressable, .stHtml, .stMarkdown, .stBidiComponent");
    const widget = isOurs ? "" : (element.closest("[data-testid]")?.dataset.testid ?? "");
    return [id, html, failureSummary, widget];
  }));
}"""


class Fault(NamedTuple):
    """`widget` is Streamlit's name for the element, if the markup is Streamlit's."""

    rule: str
    html: str
    advice: str
    widget: str


def faults(page, rules=WCAG):
    """`rules` are axe's tags or ids. No element is excluded. Contrast is judged only of what is on screen."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
        page.add_style_tag(content=_STEADY)
    return [Fault(*each) for each in page.evaluate(_RUN, rules)]
