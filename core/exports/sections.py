"""A model's `Contents` as the sections of a document, of which a learner picks some."""

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from core.analyses.column_choices import varying_numbers
from core.analyses.run_code import Output, run_afresh, run_after, script_of
from core.charts.canvas import as_json, sampling_note, titled
from core.charts.drawing_notes import drawing_note
from core.charts.drawings import drawing_chart
from core.explain.verdict import NEVER_PROOF
from core.explain.wording import number
from core.exports.contents import Contents, ReportChart
from core.exports.results import Code, Paragraph, Part, Plots, Printed, Result, Script, Table, printed_parts
from core.rlang.deparse import deparse, escape
from core.rlang.generics import GenericFunction
from core.script.loading import loading_code
from core.tables.profile import is_numeric
from core.tables.summaries import numeric_summary
from core.text import NO_TEXT, Lang, LearnerError, Text

_MOST_LEVELS, _MOST_CORRELATED, _MOST_PAIRED = 12, 20, 8
_DATA, _CHECKS = Text("데이터", "Data"), Text("가정 점검", "Checks")

# A fit's tables as SPSS has them, in a language.
spss_parts = GenericFunction[Sequence[Part]]("export", lambda fit, lang: ())


def _paragraphs(*texts: Text) -> tuple[Paragraph, ...]:
    return tuple(Paragraph(text) for text in texts if text)


def _printed(heading: Text, outputs: Sequence[Output]) -> Iterator[Result]:
    for output in outputs:
        yield Result(heading, tuple(printed_parts(output.code, output.printout)))


def _descriptives(contents: Contents, lang: Lang) -> Iterator[Result]:
    dataset, table = contents.dataset, contents.dataset.table[contents.columns]
    parts: list[Part] = [*_paragraphs(contents.rows_used)]
    if dataset.edits:
        edited = Text("원래 표를 다음과 같이 고쳤습니다.", "The table was edited as follows.")
        parts += [Paragraph(edited), Printed("\n".join(dataset.edits))]
    if len(summary := numeric_summary(table)[["mean", "std", "min", "50%", "max"]]):
        headers = Text("변수,N,평균,표준편차,최솟값,중앙값,최댓값", "Variable,N,Mean,SD,Min,Median,Max")
        rows = (
            (str(name), str(table[name].count()), *(number(value, 5) for value in figures))
            for name, figures in summary.iterrows()
        )
        title = Text("기술통계량 (표 전체)", "Descriptive statistics (whole table)")
        parts.append(Table(tuple(headers.plain(lang).split(",")), tuple(rows), title))
    counts = {name: column.value_counts(sort=False) for name, column in table.items() if not is_numeric(column)}
    if frequencies := tuple(
        (str(name), str(level), str(count), f"{100 * count / each.sum():.1f}")
        for name, each in counts.items()
        if len(each) <= _MOST_LEVELS and each.any()
        for level, count in each.items()
    ):
        headers = Text("변수,범주,빈도,%", "Variable,Level,Count,%")
        title = Text("범주형 변수의 빈도 (표 전체)", "Frequencies (whole table)")
        parts.append(Table(tuple(headers.plain(lang).split(",")), frequencies, title))
    yield Result(_DATA, tuple(parts))


def _correlations(contents: Contents, lang: Lang) -> Iterator[Result]:
    dataset, varying = contents.dataset, set(varying_numbers(contents.dataset))
    names = [escape(name, '"') for name in contents.columns if name in varying][:_MOST_CORRELATED]
    if len(names) < 2:
        return
    chosen = f"numbers <- na.omit({dataset.name}[, c({', '.join(names)})])"
    with suppress(LearnerError):
        picked = run_after(dataset, run_afresh(dataset), chosen)
        matrix = run_after(dataset, picked, "round(cor(numbers), 3)")
        parts, drawn = [Code(chosen), *printed_parts(matrix.code, matrix.printout)], None
        if len(names) <= _MOST_PAIRED:
            (pairs,) = (drawn := run_after(dataset, picked, "pairs(numbers)")).drawings
            title = Text("산점도 행렬", "Scatterplot matrix")
            parts.append(Plots((as_json(drawing_chart(pairs)),), title, drawing_note(pairs)))
        script = Script(script_of(picked, matrix, drawn), "\n".join(loading_code(dataset)))
        yield Result(_DATA, tuple(parts), script=script)


def _output(contents: Contents, lang: Lang) -> Iterator[Result]:
    equation = Paragraph(Text.verbatim(" ".join(contents.equation) or deparse(contents.formula)), is_strong=True)
    yield Result(contents.kind, (equation, *_paragraphs(contents.legend, *contents.remarks)))
    yield from _printed(contents.kind, contents.outputs)


def _spss(contents: Contents, lang: Lang) -> Iterator[Result]:
    return (Result(contents.kind, (table,)) for table in spss_parts(contents.subject, lang))


def _reading(contents: Contents, lang: Lang) -> Iterator[Result]:
    for step in contents.reading:
        parts = (Paragraph(step.question + step.answer, is_strong=True), *_paragraphs(*step.details))
        yield Result(Text("결과 읽기", "Reading it"), parts)


def _plots(contents: Contents, lang: Lang) -> Iterator[Result]:
    for plot in contents.plots:
        note = plot.caption + sampling_note(len(contents.frame.rows))
        yield Result(Text("그림", "Plots"), (Plots((as_json(plot.chart),), plot.title, note),))


def _together(plots: Sequence[ReportChart], lang: Lang) -> tuple[str, ...]:
    """Each under its own title, since they share a caption."""
    layouts = (titled(plot.title.plain(lang)) | plot.chart["layout"] for plot in plots)
    return tuple(as_json(plot.chart | {"layout": layout}) for plot, layout in zip(plots, layouts, strict=True))


def _residual_plots(contents: Contents, lang: Lang) -> Iterator[Result]:
    if contents.diagnostics:
        title, note = Text("진단 그림", "Diagnostic plots"), sampling_note(len(contents.frame.rows))
        yield Result(_CHECKS, (Plots(_together(contents.diagnostics, lang), title, note),))


def _tests(contents: Contents, lang: Lang) -> Iterator[Result]:
    yield from _printed(_CHECKS, contents.tests)
    if contents.checks:
        findings = (check.sentence for check in contents.checks)
        yield Result(_CHECKS, _paragraphs(*findings, NEVER_PROOF))


class Section(NamedTuple):
    """One that is `of_regression` has nothing to say of other kinds of model."""

    name: Text
    results: Callable[[Contents, Lang], Iterator[Result]]
    is_usual: bool = True
    of_regression: bool = False


# A learner's choice is stored by these keys.
SECTIONS = {
    "descriptives": Section(Text("기술통계량", "Descriptives"), _descriptives),
    "correlations": Section(Text("상관계수와 산점도 행렬", "Correlations and scatterplots"), _correlations),
    "output": Section(Text("R 출력", "R output"), _output),
    "spss": Section(Text("SPSS식 표", "SPSS tables"), _spss, is_usual=False, of_regression=True),
    "reading": Section(Text("결과 읽기", "Reading it"), _reading, is_usual=False),
    "plots": Section(Text("모형의 그림", "Plots of the fit"), _plots),
    "diagnostics": Section(Text("진단 그림", "Diagnostic plots"), _residual_plots, of_regression=True),
    "tests": Section(Text("가정 검정과 VIF", "Tests and VIF"), _tests, of_regression=True),
}


def model_results(contents: Contents, chosen: Container[str], lang: Lang) -> list[Result]:
    """The `chosen` sections. The last result has no parts, and carries the model's R code."""
    results = [
        result for key, section in SECTIONS.items() if key in chosen for result in section.results(contents, lang)
    ]
    script = Result(contents.kind, (), NO_TEXT, Script.on(contents.dataset, contents.code))
    return [*results, script]
