"""Reading a table of rules."""

from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from core.text import Text
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.forms.calculation import Slip, calculation
from quizzes.authoring.forms.formats import percent, two_places, whole
from quizzes.authoring.forms.true_false_statements import Fact, Writer, right_first, statement_item
from quizzes.authoring.synthetic.exhibits import number_table, row_keys
from quizzes.authoring.template import standalone
from quizzes.questions.exhibit import Exhibit, matrix_cell
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import QuestionDraft, keys, require

_ITEMS, _TRANSACTIONS, _COLUMNS = "ABCDE", 100, ("support", "confidence", "lift")
_SETTING = Text("가상의 거래 데이터에서 찾은 연관규칙이다.", "These rules were found in invented transactions.")


@dataclass(frozen=True)
class _Rule:
    """Its measures are rounded as the table has them. `backwards` is the confidence of the reversed rule."""

    left: str
    right: str
    support: float
    confidence: float
    lift: float
    backwards: float

    def __str__(self) -> str:
        return f"{self.left} → {self.right}"


@dataclass(frozen=True)
class _Table(TemplateContext):
    rules: list[_Rule]
    exhibit: Exhibit

    def cells(self, rule: _Rule, *columns: str) -> tuple[str, ...]:
        return keys(
            *(matrix_cell(self.exhibit.excerpt, self.rules.index(rule), _COLUMNS.index(each)) for each in columns)
        )


def _table(ctx: TemplateContext, count: int) -> _Table:
    """Shoppers have one taste, which draws them to some items and away from others."""
    random = ctx.numpy_random()
    taste = random.normal(size=(_TRANSACTIONS, 1)) * random.permutation([1.5, 1.2, 0.9, 0, -0.6])
    appeal = taste + random.normal(size=taste.shape) + random.uniform(-0.7, 0.5, len(_ITEMS))
    bought, rules = dict(zip(_ITEMS, (appeal > 0).T, strict=True)), []
    for pair in ctx.sample(combinations(_ITEMS, 2), count):
        left, right = ctx.sample(pair, 2)
        a, b, both = bought[left].mean(), bought[right].mean(), (bought[left] & bought[right]).mean()
        require(both >= 0.05)
        rules.append(
            _Rule(left, right, *(float(two_places(each)) for each in (both, both / a, both / a / b, both / b)))
        )
    names = [f"{{{rule.left}}} => {{{rule.right}}}" for rule in rules]
    exhibit = number_table([[rule.support, rule.confidence, rule.lift] for rule in rules], names, _COLUMNS)
    return _Table(ctx.random, ctx.typed, rules, exhibit)


def _which_share(rule: _Rule) -> Text:
    return Text(
        f"{rule}의 지지도 {rule.support}은(는) 전체 거래 중의 비율이고, "
        f"신뢰도 {rule.confidence}은(는) {rule.left}이(가) 든 거래 중의 비율입니다.",
        f"For {rule}, the support, {rule.support}, is a share of all transactions, "
        f"and the confidence, {rule.confidence}, a share of those with {rule.left}.",
    )


def _together(table: _Table) -> Fact:
    rule = table.pick(table.rules)
    right, wrong = (
        Text(
            f"전체 거래의 약 {percent(share, 0)}에 {rule.left}과(와) {rule.right}이(가) 함께 들어 있다.",
            f"About {percent(share, 0)} of all transactions have both {rule.left} and {rule.right}.",
        )
        for share in (rule.support, rule.confidence)
    )
    return Fact(str(rule), right, wrong, M.RULE_MEASURE, _which_share(rule), table.cells(rule, "support", "confidence"))


def _conditional(table: _Table) -> Fact:
    rule = table.pick(rule for rule in table.rules if abs(rule.backwards - rule.confidence) > 0.08)
    right, reversed_, of_all = (
        Text(
            f"{a}을(를) 산 거래의 약 {percent(share, 0)}에는 {b}도 들어 있다.",
            f"Of the transactions with {a}, about {percent(share, 0)} also have {b}.",
        )
        for a, b, share in (
            (rule.left, rule.right, rule.confidence),
            (rule.right, rule.left, rule.confidence),
            (rule.left, rule.right, rule.support),
        )
    )
    wrong, misconception = table.pick([(reversed_, M.RULE_DIRECTION), (of_all, M.RULE_MEASURE)])
    return Fact(str(rule), right, wrong, misconception, _which_share(rule), table.cells(rule, "support", "confidence"))


def _direction(table: _Table) -> Fact:
    rule = table.pick(rule for rule in table.rules if abs(rule.lift - 1) > 0.15)
    more, less = (
        Text(
            f"{rule.left}을(를) 산 거래에서는 {rule.right}의 구매율이 전체보다 {ko}.",
            f"{rule.right} sells {en} often with {rule.left} than it does overall.",
        )
        for ko, en in (("높다", "more"), ("낮다", "less"))
    )
    reason = Text(
        f"{rule}의 향상도가 {rule.lift}이므로, 그 구매율은 전체의 {rule.lift}배입니다.",
        f"The lift of {rule} is {rule.lift}, so it sells {rule.lift} times as often.",
    )
    return Fact(str(rule), *right_first(more, less, rule.lift > 1), M.LIFT_SCALE, reason, table.cells(rule, "lift"))


def _reversed(table: _Table) -> Fact:
    rule = table.pick(rule for rule in table.rules if abs(rule.backwards - rule.confidence) > 0.08)
    right, wrong = (
        Text(
            f"{rule.right} → {rule.left}의 {ko}는 약 {value:.2f}이다.",
            f"The {en} of {rule.right} → {rule.left} is about {value:.2f}.",
        )
        for ko, en, value in (
            table.pick([("향상도", "lift", rule.lift), ("지지도", "support", rule.support)]),
            ("신뢰도", "confidence", rule.confidence),
        )
    )
    reason = Text(
        f"{rule}의 방향을 바꾸어도 지지도와 향상도는 같지만, 신뢰도는 약 {rule.backwards:.2f}(으)로 달라집니다.",
        f"Reversing {rule} keeps its support and lift, but the confidence becomes about {rule.backwards:.2f}.",
    )
    return Fact(str(rule), right, wrong, M.RULE_DIRECTION, reason, table.cells(rule, *_COLUMNS))


def _most_independent(table: _Table) -> Fact:
    nearest, *others = sorted(table.rules, key=lambda rule: abs(rule.lift - 1))
    require(abs(nearest.lift - 1) <= 0.06 and abs(others[0].lift - 1) >= 0.12)
    right, wrong = (
        Text(
            f"두 품목이 독립에 가장 가까운 규칙은 {rule}이다.",
            f"The rule whose items are nearest to independent is {rule}.",
        )
        for rule in (nearest, min(others, key=lambda rule: rule.lift))
    )
    reason = Text(
        f"독립이면 향상도가 1입니다. {nearest}의 {nearest.lift}이(가) 1에 가장 가깝습니다.",
        f"Independent items have a lift of 1, and the nearest is {nearest.lift}, for {nearest}.",
    )
    return Fact("independence", right, wrong, M.LIFT_SCALE, reason, table.cells(nearest, "lift"))


@standalone("rules", 2)
def wrong_on_rules(ctx: TemplateContext) -> QuestionDraft:
    table = _table(ctx, 4)
    facts: list[Writer[_Table]] = [_together, _conditional, _direction, _reversed, _most_independent]
    return statement_item(table, table.exhibit, 2 * facts, ctx.random.random() < 0.3, setting=_SETTING)


@standalone("rules", 1)
def rules_kept(ctx: TemplateContext) -> QuestionDraft:
    table = _table(ctx, 7)
    supports, confidences = np.transpose([(rule.support, rule.confidence) for rule in table.rules])
    # Each threshold removes a rule that the other keeps, and no rule lies on one.
    support, confidence = ctx.pick(
        (support, confidence)
        for support, confidence in product((0.15, 0.2, 0.25, 0.3), (0.3, 0.4, 0.5, 0.6, 0.7))
        if support not in supports and confidence not in confidences
        if len(set(zip(supports > support, confidences > confidence, strict=True)) - {(False, False)}) == 3
    )
    frequent, confident = (
        set(np.flatnonzero(passes).tolist()) for passes in (supports > support, confidences > confidence)
    )
    kept = sorted(frequent & confident)
    require(len(kept) > 1)
    listed = ", ".join(str(table.rules[row]) for row in kept)
    working = Text(
        f"두 기준을 모두 넘는 규칙은 {listed}의 {{}}개입니다.",
        f"Both thresholds are passed by {listed}, which makes {{}}.",
    )
    reasons = {
        len(frequent | confident): Text(
            "기준을 하나만 넘는 규칙까지 세었습니다.", "That counts the rules that pass either."
        ),
        len(frequent): Text("지지도만 보았습니다.", "That looks at the support alone."),
        len(confident): Text("신뢰도만 보았습니다.", "That looks at the confidence alone."),
    }
    rule = Text("지지도와 신뢰도의 기준을 모두 넘는 행을 셉니다.", "Count the rows that pass both thresholds.")
    slips = [Slip(count, M.THRESHOLD, reasons.get(count, rule)) for count in range(len(table.rules) + 1)]
    asked = Text(
        f"최소 지지도가 {support}, 최소 신뢰도가 {confidence}일 때 남는 규칙의 수",
        f"the number of rules kept with a minimum support of {support} and a minimum confidence of {confidence}",
    )
    return calculation(
        ctx, table.exhibit, asked, len(kept), working, row_keys(table.exhibit, *kept), slips, whole, 1, setting=_SETTING
    )
