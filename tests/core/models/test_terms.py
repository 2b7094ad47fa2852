import pytest

from core.models.terms import expand
from core.rlang.parser import parse_expression


def terms_of(formula, columns=None):
    return expand(parse_expression(formula), columns)


# attr(terms(...), "term.labels") in R.
@pytest.mark.parametrize(
    ("right", "labels"),
    [
        ("a*b*c", "a b c a:b a:c b:c a:b:c"),
        ("(a+b+c)^2", "a b c a:b a:c b:c"),
        ("a/b", "a a:b"),
        ("(a+b)/c", "a b a:b:c"),
        ("b %in% a", "b:a"),
        ("a*b - a", "b a:b"),
        ("a*b - a:b", "a b"),
        ("a:b + c + a", "c a a:b"),
        ("(a+b):c", "a:c b:c"),
        ("a + a + b:a", "a a:b"),
    ],
)
def test_operators_expand_as_in_r(right, labels):
    assert terms_of(f"y ~ {right}").labels == labels.split()


@pytest.mark.parametrize(("right", "intercept"), [("a", True), ("a - 1", False), ("0 + a", False), ("0 + a + 1", True)])
def test_the_last_word_on_the_intercept_holds(right, intercept):
    assert terms_of(f"y ~ {right}").intercept is intercept


def test_a_dot_is_every_column_that_the_response_does_not_use():
    assert terms_of("log(y) ~ . - b", ["a", "y", "b", "공부 시간"]).labels == ["a", "`공부 시간`"]
