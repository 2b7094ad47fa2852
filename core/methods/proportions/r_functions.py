"""R's `prop.test` and `binom.test`."""

from core.methods.htest.r_functions import reported, side_of, written
from core.methods.proportions.fit import BinomialTest, ProportionTest, binomial_test, proportion_test
from core.rlang.arguments import missing_argument, not_taken, require_level, wrong_value
from core.rlang.binding import bind
from core.rlang.deparse import deparse
from core.rlang.scope import Scope
from core.rlang.syntax import Call
from core.rlang.vectors import Vector


def _prop_test(
    scope: Scope,
    call: Call,
    x: Vector,
    n: Vector | None = None,
    p: float | None = None,
    alternative: str = "two.sided",
    conf_level: float = 0.95,
    correct: bool = True,
) -> ProportionTest:
    """A table has the successes and the failures in its two columns or, if it has one way, its two cells."""
    require_level(conf_level)
    if x.columns or (x.is_table and n is None):
        if x.values.shape[-1] != 2:
            raise wrong_value("prop.test", call.operands[0])
        table = x.numbers().reshape(-1, 2)
        successes, trials, name = table[:, 0], table.sum(axis=1), written(call, 1)
    elif n is None:
        raise missing_argument("prop.test", "n")
    else:
        successes, trials, name = x.numbers(), n.flat.numbers(), written(call, 2, " out of ")
    if len(successes) > 1 and p is not None:
        raise not_taken("prop.test", "p")
    if len(successes) == 1:
        given = call.argument("p")
        name += f", null probability {deparse(given) if given and p is not None else 0.5}"
    test = proportion_test(successes, trials, 0.5 if p is None else p, side_of(alternative), conf_level, correct)
    return reported(scope, test, name)


def _binom_test(
    scope: Scope,
    call: Call,
    x: Vector,
    n: float | None = None,
    p: float = 0.5,
    alternative: str = "two.sided",
    conf_level: float = 0.95,
) -> BinomialTest:
    """`x` counts the successes, or them and the failures."""
    require_level(conf_level)
    if len(counts := x.flat.numbers()) == 2:
        trials, name = float(counts.sum()), written(call, 1)
    elif len(counts) == 1 and n is not None:
        trials, name = n, written(call, 2)
    else:
        raise wrong_value("binom.test", call.operands[0]) if len(counts) != 1 else missing_argument("binom.test", "n")
    return reported(scope, binomial_test(float(counts[0]), trials, p, side_of(alternative), conf_level), name)


FUNCTIONS = bind({"prop.test": _prop_test, "binom.test": _binom_test})
