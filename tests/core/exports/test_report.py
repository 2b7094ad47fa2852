import html
import re

import pytest

from core.exports.report import report
from tests.core.exports.cases import CASES, FURTHER, UNREADABLE


@pytest.mark.parametrize(
    "name", ["upload", "weights", "intercept alone", "indexed", "logistic upload", *UNREADABLE, *FURTHER]
)
def test_the_report_stands_alone_and_has_every_part(name):
    made = CASES[name]()
    page = report(made, "ko").decode()
    shown = html.unescape(re.sub("<[^>]+>", "", page))
    assert not re.search(r"<script|<b>|<img|url\(|[\ufdd0\ufdd1]", page)
    assert all(output.printout.text.strip("\n") in shown for output in [*made.outputs, *made.tests])
    assert all(point.answer.plain("ko") in shown for point in made.reading)
    assert all(check.finding.plain("ko") in shown for check in made.checks)
    assert page.count("<figure") == len(made.plots) + len(made.diagnostics)
    assert made.code in shown


def test_no_check_rests_on_a_fit_that_cannot_be_read():
    assert b"Checks" in report(CASES["logistic upload"](), "en")
    assert b"Checks" not in report(CASES["separated"](), "en")
