import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.rlang.deparse import deparse, deparse_lines, quote_name
from core.rlang.parser import parse_expression, parse_script
from core.rlang.syntax import Name, apply
from core.text import LearnerError

SEEDED = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def grouping(node):
    if isinstance(node, Name):
        return node.name
    *left, right = map(grouping, node.operands)
    return f"({''.join(left)}{node.function}{right})"


@pytest.mark.parametrize(
    ("text", "grouped"),
    [
        ("y ~ a + b * c : d", "(y~(a+(b*(c:d))))"),
        ("-a ^ b ^ c", "(-(a^(b^c)))"),
        ("a - b - c", "((a-b)-c)"),
        ("-a : b", "((-a):b)"),
        ("!a == b | c & d", "((!(a==b))|(c&d))"),
        ("a<-b", "(a<-b)"),
        ("a< -b", "(a<(-b))"),
        ("a ** b", "(a^b)"),
    ],
)
def test_precedence_is_r_s(text, grouped):
    assert grouping(parse_expression(text)) == grouped


def test_reading_resumes_on_the_line_after_an_error():
    first, error, last = parse_script("a\nb c; d\ne")
    assert (first, last) == (Name("a"), Name("e"))
    assert "Unexpected c in b c; d" in str(error)


def test_decomposed_hangul_names_the_same_column():
    assert parse_expression(unicodedata.normalize("NFD", "점수")) == Name("점수")


@SEEDED
@given(st.text("ax가_.1 `\\\"'()$~#;%²\n", min_size=1) | st.sampled_from(["if", "TRUE", "NA", "NULL", "Inf", "1e3"]))
def test_any_column_name_survives_quoting(name):
    assert parse_expression(f"y ~ {quote_name(name)}") == apply("~", Name("y"), Name(name))
    assert deparse(Name(name)) == quote_name(name)


TOKENS = ["mpg", "wt", "`a b`", "1", "0", "2.5", "'s'", "NA", ".", "log(", "I(", "factor(", "(", ")", "[", "]", ","]
OPERATORS = ["+", "-", "*", "/", ":", "^", "~", "%in%", ">", "==", "|", "!", "$", "=", ";", "\n", "{", "_"]


@SEEDED
@given(st.lists(st.sampled_from(TOKENS + OPERATORS), max_size=7))
def test_any_typing_is_fitted_or_refused_with_a_message(printed, tokens):
    try:
        assert "Call:" in printed(f"summary(lm(mpg ~ {' '.join(tokens)}, data = mtcars))")
    except LearnerError as error:
        assert error.message.ko != error.message.en


EXPRESSIONS = st.recursive(
    st.sampled_from(["a", "`b c`", "공부시간", "1", "1e-05", "2L", '"s"', "TRUE", "NULL"]),
    lambda inner: (
        st.builds("{}{}{}".format, inner, st.sampled_from(["+", "-", "*", "/", ":", "^", "%in%", "&"]), inner)
        | st.builds(str.format, st.sampled_from(["({})", "-{}", "f({}, k=1)", "d[{},]"]), inner)
    ),
    max_leaves=12,
)


@SEEDED
@given(EXPRESSIONS)
def test_echoed_code_parses_to_the_same_tree_however_it_is_wrapped(text):
    node = parse_expression(text)
    assert parse_expression(deparse(node)) == node
    assert parse_expression("\n".join(deparse_lines(node, 10))) == node
