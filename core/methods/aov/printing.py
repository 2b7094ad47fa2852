"""An `aov` fit, its summary, its tables of means and Tukey's comparisons, as R prints them."""

from collections.abc import Iterator
from dataclasses import replace

from core.methods.anova.fit import anova
from core.methods.aov.fit.means import ModelTables
from core.methods.aov.fit.model import AovFit, AovSummary, AovTable
from core.methods.aov.fit.tukey import TukeyHSD
from core.models.design import INTERCEPT
from core.models.terms import Term
from core.printing.blocks import Block, blocks_of, follows_digits
from core.printing.layout import matrix_lines, named_vector_lines
from core.printing.model_lines import call_lines, counted, omitted_lines
from core.printing.printout import Line, Printout, labelled
from core.printing.tables import anova_lines
from core.rlang.deparse import deparse, quote_name
from core.rlang.numbers import format_numbers, round_to, zap_small
from core.rlang.options import OPTIONS, fewer_digits
from core.rlang.vectors import from_table

_TABLE_DIGITS = 4


@blocks_of.method(AovFit)
@follows_digits
def _fit_blocks(fit: AovFit) -> list[Block]:
    table = anova(fit).table.query("Df > 0")
    texts = format_numbers(zap_small(table["Sum Sq"].tolist(), OPTIONS.get().digits))
    columns = [
        [labelled("anova.sum_sq", squares, text, name), labelled("anova.df", df, row=name)]
        for name, df, squares, text in zip(table.index, table["Df"], table["Sum Sq"], texts, strict=True)
    ]
    aliased = (
        *counted("aliased", len(fit.aliased_columns)),
        f" out of {len(fit.design.columns)} effects not estimable",
    )
    out = Printout.of(
        *("Call:", call_lines(fit.call, "   "), "", "Terms:"),
        matrix_lines(["Sum of Squares", "Deg. of Freedom"], list(table.index), columns),
        "",
        [("Residual standard error: ", *labelled("sigma", fit.overall.sigma))] if fit.df_residual else [],
        [aliased] if fit.aliased_columns else [],
        [(f"Estimated effects {'are balanced' if fit.is_orthogonal else 'may be unbalanced'}",)]
        if fit.df_model
        else [],
        omitted_lines(fit.frame.omitted, bracketed=False),
    )
    return [Block(out, fit)]


def _table_lines(tests: AovTable, digits: int) -> list[Line]:
    """R leaves room for the intercept's row, which it does not print."""
    return anova_lines(tests.table, "anova", digits, len(INTERCEPT) if tests.fit.terms.intercept else 0)


@blocks_of.method(AovTable)
@follows_digits
def _table_blocks(tests: AovTable) -> list[Block]:
    return [Block(Printout.of(_table_lines(tests, fewer_digits(2))), tests)]


@blocks_of.method(AovSummary)
@follows_digits
def _summary_blocks(summary: AovSummary) -> list[Block]:
    table = _table_lines(summary.tests, fewer_digits(3))
    return [Block(Printout.of(table, omitted_lines(summary.tests.fit.frame.omitted, bracketed=False)), summary.tests)]


def _with_count(row: str, value: float, count: float) -> list[Line]:
    shown, counted_as = format_numbers([value, count], _TABLE_DIGITS)
    return [labelled("level", value, shown, row), labelled("replicates", count, counted_as, row)]


def _level_lines(tables: ModelTables, term: Term) -> list[Line]:
    levels, labels = tables.terms[term], tables.fit.terms.ordered(term)
    values = (levels.means if tables.of_means else levels.effects).tolist()
    if not tables.is_balanced:
        pairs = enumerate(zip(values, levels.counts.tolist(), strict=True))
        columns = [_with_count(str(place), *pair) for place, pair in pairs]
        return matrix_lines(["", "rep"], levels.names, columns)
    texts = format_numbers(zap_small(values, _TABLE_DIGITS), OPTIONS.get().digits)
    cells = [labelled("level", *each, str(place)) for place, each in enumerate(zip(values, texts, strict=True))]
    if len(labels) == 1:
        return [(labels[0],), *named_vector_lines(levels.names, cells)]
    down, across = (tables.fit.frame.variables[label].levels for label in labels)
    columns = [cells[start : start + len(down)] for start in range(0, len(cells), len(down))]
    return matrix_lines(down, across, columns, right=False, axes=labels)


@blocks_of.method(ModelTables)
@follows_digits
def _tables_blocks(tables: ModelTables) -> Iterator[Block]:
    yield Block(Printout.of(f"Tables of {'means' if tables.of_means else 'effects'}"))
    if tables.of_means:
        grand_mean = labelled("grand_mean", float(tables.fit.response.mean()))
        yield Block(Printout.of("Grand mean", named_vector_lines([""], [grand_mean])), tables)
    for term, levels in tables.terms.items():
        out = Printout.of("", f" {tables.fit.terms.label(term)} ", _level_lines(tables, term))
        yield Block(out, replace(tables, terms={term: levels}))


@blocks_of.method(TukeyHSD)
@follows_digits
def _tukey_blocks(tukey: TukeyHSD) -> Iterator[Block]:
    first = tukey.terms[0]
    yield Block(
        Printout.of(
            "  Tukey multiple comparisons of means",
            f"    {first.title}",
            [("    factor levels have been ordered",)] if tukey.ordered else [],
            *("", f"Fit: {deparse(first.fit.call)}", ""),
        )
    )
    for term in tukey.terms:
        table = term.table.assign(
            **{"p adj": [round_to(p_value, OPTIONS.get().digits) for p_value in term.table["p adj"]]}
        )
        yield Block(Printout.of(f"${quote_name(term.label)}"))
        yield from blocks_of(from_table(table).known_as("tukey", term))
        yield Block(Printout.of(""))
