"""A learner's names show as typed, though Markdown, HTML, TeX or Plotly would read them otherwise."""

from html import escape

import numpy as np
from playwright.sync_api import expect

from core.rlang.deparse import quote_name
from tests.browser.steps import (
    charts_drawn,
    go,
    settle,
    type_formula,
)
from tests.core.tables.reader.conftest import build_xlsx

NAMES = [
    *("price($)", "$a$", "a*b*c", "20~30대", "~~x~~", "[x](y)", "<b>", "<img src=x>", ":red[x]", ":smile:", "=1+1"),
    *("a->b", "%{x}", "{}", "a_b_c", "www.example.test", "a`b", "a\\b", "&amp;", ":material/home:"),
]
TITLE, GROUP = " ".join(NAMES[:-1]), "<i>$g$ *g*"
OWN_LINKS = ':is([href^="/"], [href^="#"], [data-lang])'
INTERPRETED = f'[data-testid="stMain"] :is(b, em, del, img, .katex, i:not([class]), a[href]:not({OWN_LINKS}))'


def workbook():
    numbers = np.random.default_rng(1).normal(10, 2, (120, len(NAMES))).round(2).tolist()
    rows = [[*NAMES, GROUP], *([*row, NAMES[place % len(NAMES)]] for place, row in enumerate(numbers))]
    return build_xlsx({escape(TITLE): rows, "other": rows})


def shows(page, selector, texts):
    """Word joiners are invisible."""
    page.wait_for_function(
        """([selector, texts]) => {
          const shown = [...document.querySelectorAll(selector)].map((each) => each.textContent).join("\\n");
          return texts.every((text) => shown.replaceAll("\\u2060", "").includes(text));
        }""",
        arg=[selector, texts],
    )
    settle(page)
    expect(page.locator(INTERPRETED)).to_have_count(0)


def test_names_levels_files_and_sheets_show_as_typed(new_page, address):
    page = new_page(f"{address}/data", "en-US")
    file = {"name": f"{TITLE}.xlsx", "mimeType": "application/octet-stream", "buffer": workbook()}
    page.locator("input[type=file]").set_input_files(file)
    shows(page, ".card h2", [file["name"]])
    shows(page, ".chip", [f"Sheet: {TITLE}"])
    for selector in (".variables code", ".ytick"):
        shows(page, selector, NAMES)
    charts_drawn(page)
    page.evaluate("Plotly.Fx.hover([...document.querySelectorAll('.chart')].at(-1), {xval: 7, yval: 12})")
    shows(page, ".hovertext", [NAMES[7], NAMES[12]])

    go(page, "Model")
    terms = [quote_name(name) for name in (GROUP, *NAMES[1:])]
    # R doubles a backslash when it prints one. The last level sorts first, and is the reference.
    printed = [text for text in (*terms, *(terms[0] + level for level in NAMES[:-1])) if "\\" not in text]
    for formula, selector, texts in (
        (f"`price($)` ~ {quote_name(TITLE)}", ".notice.error", [TITLE]),
        (f"`price($)` ~ {' + '.join(terms)}", ".output", printed),
    ):
        type_formula(page, formula)
        shows(page, selector, texts)
    page.locator(".st-key-views").get_by_text("Predict").click()
    shows(page, '[data-testid="stWidgetLabel"]', [GROUP, *(f"{name} (" for name in NAMES[1:])])
    # A scroll closes the list, so the box is well in view before it is opened.
    (levels := page.locator("[class*=st-key-level_] input")).evaluate("box => box.scrollIntoView({block: 'center'})")
    levels.click()
    shows(page, '[role="option"]', [":red[x]", ":smile:", "[x](y)"])
    page.keyboard.press("Escape")

    go(page, "Console")
    name = quote_name(TITLE)
    script = f"{name} <- lm(`$a$` ~ `<b>`, mydata); boxplot(`$a$` ~ {terms[0]}, mydata, main = '$a$ <b> %{{x}}')"
    page.locator(".st-key-editor textarea").fill(script)
    page.keyboard.press("Control+Enter")
    shows(page, ".xtick, .xtitle, .gtitle", [*NAMES, GROUP, "$a$ <b> %{x}"])
    shows(page, ".st-key-suggestions button", [TITLE])
