"""A hypothesis test's block of text."""

from core.diagnostics.assumptions import AssumptionTest
from core.printing.printout import Printout, labelled
from core.rlang.numbers import format_number, format_p_values


def print_test(test: AssumptionTest, data: str) -> Printout:
    """The figures' row is the statistic's symbol, so that several tests can share a printout."""
    symbol, p_text = test.symbol, format_p_values([test.p_value], 4)[0]
    statistic = labelled("test.statistic", test.statistic, format_number(test.statistic, 5), symbol)
    df = () if test.df is None else (", df = ", *labelled("test.df", test.df, row=symbol))
    p_value = (
        ", p-value " if "<" in p_text else ", p-value = ",
        *labelled("test.p_value", test.p_value, p_text, symbol),
    )
    alternative = [(f"alternative hypothesis: {test.alternative}",)] if test.alternative else []
    figures = (f"{symbol} = ", *statistic, *df, *p_value)
    return Printout.of("", f"\t{test.title}", "", f"data:  {data}", figures, alternative, "")
