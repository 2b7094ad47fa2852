"""Statements that suit any test's output."""

from dataclasses import dataclass, replace

from core.printing.printout import PrintedNumber
from core.text import Text
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.facts.decisions import at_level, significance
from quizzes.authoring.forms.true_false_statements import Fact, right_first
from quizzes.authoring.guards import is_below
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import keys


@dataclass(frozen=True)
class Hypotheses:
    """Each is a clause. Books differ on the null of a one-sided test, so no option states that."""

    null: Text
    alternative: Text
    is_one_sided: bool = False

    @property
    def stated(self) -> Text:
        return Text(
            f"귀무가설은 ‘{self.null.ko}’, 대립가설은 ‘{self.alternative.ko}’입니다.",
            f"The null is that {self.null.en}, and the alternative that {self.alternative.en}.",
        )


def hypothesis(hypotheses: Hypotheses, ctx: TemplateContext) -> Fact:
    is_null = not hypotheses.is_one_sided and ctx.pick([True, False])
    clause = hypotheses.null if is_null else hypotheses.alternative
    as_null, as_alternative = (
        Text(f"{ko}은 ‘{clause.ko}’이다.", f"The {en} is that {clause.en}.")
        for ko, en in (("귀무가설", "null hypothesis"), ("대립가설", "alternative"))
    )
    return Fact("hypothesis", *right_first(as_null, as_alternative, is_null), M.HYPOTHESES_SWAPPED, hypotheses.stated)


def decision(hypotheses: Hypotheses, p_value: PrintedNumber, ctx: TemplateContext) -> Fact:
    level, claim = ctx.level(), hypotheses.alternative
    where = at_level(level)
    rejected, kept = ctx.pick(
        [
            (
                Text(f"{where.ko} 귀무가설을 기각한다.", f"The null hypothesis is rejected {where.en}."),
                Text(f"{where.ko} 귀무가설을 기각하지 못한다.", f"The null hypothesis is not rejected {where.en}."),
            ),
            (
                Text(
                    f"{where.ko} {claim.ko}고 할 근거가 충분하다.",
                    f"There is enough evidence {where.en} that {claim.en}.",
                ),
                Text(
                    f"{where.ko} {claim.ko}고 할 근거가 부족하다.",
                    f"There is scant evidence {where.en} that {claim.en}.",
                ),
            ),
        ]
    )
    test = Text("이 검정", "the test")
    right, wrong = right_first(rejected, kept, is_below(p_value, level))
    return replace(significance("decision", test, test, p_value, level, hypotheses.stated), right=right, wrong=wrong)


def count(sentence: Text, right: int, wrong: int, reason: Text, *figures: PrintedNumber) -> Fact:
    """A number that follows from degrees of freedom. It goes in the `sentence`'s {}."""
    return Fact(
        sentence.en, sentence.format(right), sentence.format(wrong), M.DEGREES_OF_FREEDOM, reason, keys(*figures)
    )
