import re
from itertools import islice

from quizzes.export.handout import first_version
from quizzes.export.versions import clash_warning, clashes, parallel_versions
from quizzes.export.worksheet import as_worksheet
from quizzes.generation.sampler import QuestionFilter, questions


def articles(html, kind):
    return re.findall(f'<article class="{kind}">(.*?)</article>', html, re.DOTALL)


def test_the_sheet_stands_alone_and_holds_no_answer(varied, words):
    sheet = as_worksheet([varied], "ko", 987654321, "<i>1반</i>", key=False)
    assert "<i>1반</i>" in words(sheet)
    assert not re.search('<script|<img|url\\(|@import|987654321|정답:|"proof', sheet)
    assert re.findall('(?:href|src)="(.*?)"', sheet) == ["data:,"]
    for question, html in zip(varied, articles(sheet, "question"), strict=True):
        assert all(each.printout.text.strip("\n") in words(html) for each in question.exhibit.blanked.passages)
        assert html.count('class="plot"') == len(question.exhibit.pictures)
        assert html.count("<li>") == 4 * (question.kind == "choice")
        assert ('class="response"' in html) == (question.kind != "choice")


def test_the_key_matches_its_sheet_and_gives_every_reason(varied, words):
    sheet, key = (as_worksheet([varied], "en", 1, questions=asks, key=not asks) for asks in (True, False))
    assert re.search(r"Sheet \w{6}", sheet)[0] in key
    assert articles(key, "question") == []
    for question, html in zip(varied, articles(key, "solution"), strict=True):
        numeral = "①②③④"[question.key] + " " if question.kind == "choice" else ""
        assert f"Answer: {numeral}{question.answer.sentence.plain('en')}" in words(html)
        assert all(
            each.reason.plain("en") in words(html) for each in (question.options if numeral else [question.answer])
        )


def test_versions_ask_the_same_things_differently(varied, own):
    versions = parallel_versions(varied, 3, [own])
    for alike in zip(*versions, strict=True):
        assert len({(each.template, each.kind, each.source, each.asks_true) for each in alike}) == 1
        if alike[0].source != "own":
            assert len({(each.setting, each.exhibit.script, each.options) for each in alike}) == 3
    simulated = [
        alike for alike in zip(*versions, strict=True) if alike[0].source == "simulated" and alike[0].exhibit.script
    ]
    assert simulated
    assert all(len({each.exhibit.script for each in alike}) == 3 for alike in simulated)


def test_one_question_does_not_print_what_another_leaves_blank(own):
    scope = QuestionFilter(("significance", "anova"), sources=("own",))
    assert clashes(list(islice(questions(1, scope, own), 12)))
    chosen = first_version(1, scope, 12, own, on_paper=True)
    figures = [
        (key in each.exhibit.blanks, figure.kind, figure.value)
        for each in chosen
        for key, figure in each.exhibit.excerpt.figures.items()
    ]
    assert len(chosen) == 12
    assert not {figure[1:] for figure in figures if figure[0]} & {figure[1:] for figure in figures if not figure[0]}
    assert not clash_warning(chosen)


def test_too_narrow_a_range_still_fills_the_sheet_and_says_so(own, words):
    chosen = first_version(
        1, QuestionFilter(sources=("own",), templates=("anova-point-in-table",)), 10, own, on_paper=True
    )
    assert len(chosen) == 10
    assert "repeat an earlier question" in words(as_worksheet([chosen], "en", 1, questions=False))


def test_an_untitled_sheet_is_named_after_its_topics():
    def sheet(*topics):
        scopes = (QuestionFilter((topic,), course="adsp") for topic in topics)
        return as_worksheet([[next(questions(1, scope, None)) for scope in scopes]], "ko", 1)

    assert "회귀분석 연습문제" in sheet("anova") and "데이터 분석 연습문제" in sheet("anova", "clustering")
