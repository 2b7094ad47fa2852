"""Lines that the printouts of several kinds of model share."""

from core.printing.layout import named_vector_lines
from core.printing.printout import Line, labelled
from core.rlang.deparse import deparse_lines
from core.rlang.numbers import format_number, format_numbers, signif
from core.rlang.options import OPTIONS, fewer_digits
from core.rlang.syntax import Call


def call_lines(call: Call, opening: str = "") -> list[Line]:
    first, *rest = deparse_lines(call, 60)
    return [(opening + first,), *((line,) for line in rest)]


def named_figures(kind: str, names: list[str], values: list[float], gap: int) -> list[Line]:
    texts = format_numbers(values, fewer_digits(3))
    cells = [labelled(kind, value, text, name) for name, value, text in zip(names, values, texts, strict=True)]
    return named_vector_lines(names, cells, gap)


def counted(kind: str, value: int) -> Line:
    return labelled(kind, value, str(value))


def rounded(kind: str, value: float) -> Line:
    return labelled(kind, value, format_number(signif(value, fewer_digits(3)), OPTIONS.get().digits))


def omitted_lines(count: int, bracketed: bool = True) -> list[Line]:
    noun = "observation" if count == 1 else "observations"
    line = (*counted("omitted", count), f" {noun} deleted due to missingness")
    return [("  (", *line, ")") if bracketed else line] if count else []


def sigma_line(sigma: float, df: int) -> Line:
    return (
        "Residual standard error: ",
        *rounded("sigma", sigma),
        " on ",
        *counted("df_residual", df),
        " degrees of freedom",
    )
