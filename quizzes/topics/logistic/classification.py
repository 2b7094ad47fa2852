"""Judging a classifier at a cut-off."""

from dataclasses import dataclass, replace
from functools import partial

from core.methods.classification import rates
from core.methods.classification.rates import CELL_NAMES, CELLS, Counts, Rate
from core.methods.regression.notes.coefficient_meanings import outcome
from core.text import Text, code
from quizzes.authoring.confusion_matrix import (
    ConfusionMatrix,
    glossed,
    invented_matrix,
    last_commands,
    matrix_at,
    rate_working,
    round_counts,
)
from quizzes.authoring.context import FitContext, TemplateContext
from quizzes.authoring.forms.calculation import Slip, calculation
from quizzes.authoring.forms.click_a_number import Decoy, pointing
from quizzes.authoring.forms.formats import two_places
from quizzes.authoring.forms.true_false_statements import Fact, statement_item
from quizzes.authoring.forms.two_part_options import crossed
from quizzes.authoring.model_sampling import LOGISTIC
from quizzes.authoring.template import on_model, standalone
from quizzes.questions.exhibit import NO_EXHIBIT, Exhibit, placed
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import QuestionDraft, keys, require

_CELL_MEANINGS = {
    "TP": Text("실제 양성을 양성으로 예측한", "actual events classified as events"),
    "FN": Text("실제 양성을 음성으로 예측한", "actual events classified as non-events"),
    "FP": Text("실제 음성을 양성으로 예측한", "actual non-events classified as events"),
    "TN": Text("실제 음성을 음성으로 예측한", "actual non-events classified as non-events"),
}
_ASKED = (
    rates.ACCURACY,
    rates.ERROR_RATE,
    rates.SENSITIVITY,
    rates.SPECIFICITY,
    rates.PRECISION,
    rates.FALSE_POSITIVE_RATE,
)
_RIVALS = (*_ASKED, rates.FALSE_NEGATIVE_RATE, rates.NEGATIVE_PREDICTIVE_VALUE)


@dataclass(frozen=True)
class _Table(TemplateContext):
    matrix: ConfusionMatrix
    exhibit: Exhibit
    setting: Text


def _classifier(ctx: FitContext) -> Text:
    y = outcome(ctx.summary)
    return Text(
        f"{ctx.the_data.ko}을(를) 로지스틱 회귀로 분류한 결과이며, {y}이(가) 양성이다.",
        f"A logistic regression classifies {ctx.the_data.en}. The event, or positive class, is {y}.",
    )


def _table(ctx: FitContext) -> _Table:
    """A confusion matrix at a random cut-off. Either axis may hold the actual class, as books differ."""
    cutoff = ctx.pick([0.3, 0.4, 0.5, 0.5, 0.5, 0.6])
    matrix = matrix_at(ctx, cutoff, ctx.pick([True, False]))
    rule = Text(f"분류 기준값은 {cutoff:g}이다.", f"The cut-off is {cutoff:g}.")
    return _Table(ctx.random, ctx.typed, matrix, last_commands(ctx.exhibit(matrix.output)), _classifier(ctx) + rule)


def _round_table(ctx: TemplateContext) -> _Table:
    counts = round_counts(ctx)
    setting = Text(
        f"가상의 분류 결과이며, {code('Yes')}이(가) 양성이다.",
        f"These classifications are invented. The event, or positive class, is {code('Yes')}.",
    )
    return _Table(ctx.random, ctx.typed, *invented_matrix(counts, ctx.pick([True, False])), setting)


def _rate_fact(rate: Rate, rivals: tuple[Rate, ...], table: _Table) -> Fact:
    matrix = table.matrix
    rival = table.pick(each for each in rivals if abs(matrix.value(each) - matrix.value(rate)) > 0.02)
    right, wrong = (
        Text(f"{glossed(rate)}은(는) {matrix.fraction(each)}이다.", f"The {rate.name.en} is {matrix.fraction(each)}.")
        for each in (rate, rival)
    )
    own, other = matrix.fraction(rate), matrix.fraction(rival)
    reason = rate_working(matrix, rate) + Text(
        f"= {own}입니다. 한편 {rival.name.ko}은(는) {other}입니다.", f"= {own}. {other} is the {rival.name.en}."
    )
    # Rates with one denominator give each other away.
    return Fact(str(rate.denominator), right, wrong, M.RATES_SWAPPED, reason, matrix.evidence(*rate.denominator))


def _cell_meaning(matrix: ConfusionMatrix, cell: str) -> Text:
    name, meaning = CELL_NAMES[cell], _CELL_MEANINGS[cell]
    return Text(
        f"{meaning.ko} {matrix.count(cell)}건이 {name.ko}입니다.",
        f"The {name.en} are the {matrix.count(cell)} {meaning.en}.",
    )


def _mistakes(table: _Table) -> Fact:
    matrix, (cell, other) = table.matrix, table.sample(["FN", "FP"], 2)
    require(matrix.count(cell) != matrix.count(other))
    name = CELL_NAMES[cell]
    right, wrong = (
        Text(f"{name.ko}은 {matrix.count(each)}건이다.", f"There are {matrix.count(each)} {name.en}.")
        for each in (cell, other)
    )
    reason = _cell_meaning(matrix, cell) + _cell_meaning(matrix, other)
    return Fact("mistakes", right, wrong, M.RATES_SWAPPED, reason, matrix.evidence(cell, other))


def _moved_cutoff(table: _Table) -> Fact:
    lowered, rate = table.pick([True, False]), table.pick([rates.SENSITIVITY, rates.SPECIFICITY])
    rises = lowered == (rate is rates.SENSITIVITY)
    right, wrong = (
        Text(
            f"기준값을 {'낮추면' if lowered else '높이면'} {rate.name.ko}는 같거나 {'높아진다' if up else '낮아진다'}.",
            f"At a {'lower' if lowered else 'higher'} cut-off, {rate.name.en} {'rises' if up else 'falls'} "
            "or stays the same.",
        )
        for up in (rises, not rises)
    )
    moved = ("FN", "TN") if lowered else ("TP", "FP")
    one, other = (f"{cell}({table.matrix.count(cell)})" for cell in moved)
    reason = Text(
        f"{one}과(와) {other}의 일부가 {'양성' if lowered else '음성'}으로 분류될 수 있으므로 민감도는 "
        f"{'오르고' if lowered else '내리고'} 특이도는 {'내리는' if lowered else '오르는'} 쪽으로 움직입니다.",
        f"Some cases in {one} and {other} may be reclassified as {'events' if lowered else 'non-events'}, "
        f"which moves sensitivity {'up' if lowered else 'down'} and specificity {'down' if lowered else 'up'}.",
    )
    return Fact("cut-off", right, wrong, M.CUT_OFF, reason, table.matrix.evidence(*moved), general=True)


_FACTS = (
    partial(_rate_fact, rates.ACCURACY, (rates.ERROR_RATE, rates.PRECISION)),
    partial(_rate_fact, rates.ERROR_RATE, (rates.ACCURACY, rates.FALSE_NEGATIVE_RATE)),
    partial(_rate_fact, rates.SENSITIVITY, (rates.PRECISION, rates.SPECIFICITY)),
    partial(
        _rate_fact, rates.SPECIFICITY, (rates.SENSITIVITY, rates.NEGATIVE_PREDICTIVE_VALUE, rates.FALSE_POSITIVE_RATE)
    ),
    partial(_rate_fact, rates.PRECISION, (rates.SENSITIVITY, rates.ACCURACY)),
    partial(_rate_fact, rates.FALSE_POSITIVE_RATE, (rates.SPECIFICITY, rates.FALSE_NEGATIVE_RATE)),
    *(_mistakes, _moved_cutoff),
)


def _statements(table: _Table) -> QuestionDraft:
    subject = Text("아래 혼동행렬", "the confusion matrix below")
    item = statement_item(table, table.exhibit, _FACTS, subject=subject, setting=table.setting)
    # Were two rates given the same fraction, one of the two would have to be the key.
    fractions = [words for claim in item.claims for words in claim.sentence.en.split() if "/" in words]
    require(len(set(fractions)) == len(fractions))
    return item


@on_model("classification", 2, LOGISTIC)
def wrong_on_confusion_matrix(ctx: FitContext) -> QuestionDraft:
    return _statements(_table(ctx))


@standalone("classification", 2)
def wrong_on_round_counts(ctx: TemplateContext) -> QuestionDraft:
    return _statements(_round_table(ctx))


def _rate_item(table: _Table, rate: Rate) -> QuestionDraft:
    matrix = table.matrix
    require(0.03 < matrix.value(rate) < 0.97)
    slips = [
        Slip(
            matrix.value(each),
            M.RATES_SWAPPED,
            Text(
                f"{matrix.fraction(each)}, 즉 {each.meaning.ko}인 {glossed(each)}입니다.",
                f"That is {matrix.fraction(each)}, the {each.name.en}: {each.meaning.en}.",
            ),
            matrix.evidence(*each.denominator),
        )
        for each in _RIVALS
        if each is not rate
    ]
    asked = Text(f"아래 혼동행렬에서 {glossed(rate)}", f"the {rate.name.en}")
    sign = "≈" if 100 * matrix.count(*rate.numerator) % matrix.count(*rate.denominator) else "="
    working = rate_working(matrix, rate) + Text(f"{sign} {{}}입니다.", f"{sign} {{}}.")
    return calculation(
        table,
        table.exhibit,
        asked,
        matrix.value(rate),
        working,
        matrix.evidence(*rate.denominator),
        slips,
        two_places,
        0.04,
        setting=table.setting,
    )


@on_model("classification", 2, LOGISTIC)
def classification_rate(ctx: FitContext) -> QuestionDraft:
    return _rate_item(_table(ctx), ctx.pick(_ASKED))


@standalone("classification", 1)
def rate_from_round_counts(ctx: TemplateContext) -> QuestionDraft:
    table, rate = _round_table(ctx), ctx.pick(each for each in _ASKED if each is not rates.FALSE_POSITIVE_RATE)
    require(100 * table.matrix.count(*rate.numerator) % table.matrix.count(*rate.denominator) == 0)
    return _rate_item(table, rate)


@on_model("classification", 1, LOGISTIC)
def point_at_cell(ctx: FitContext) -> QuestionDraft:
    table, cell = _table(ctx), ctx.pick(["FN", "FN", "FP", "FP", "TP", "TN"])
    matrix, name = table.matrix, CELL_NAMES[cell]
    # Equal counts could not be told apart when one is clicked.
    require(len({matrix.count(each) for each in CELLS}) == len(CELLS))
    decoys = [Decoy(matrix.cells[each], M.RATES_SWAPPED, _cell_meaning(matrix, each)) for each in CELLS if each != cell]
    asked = Text(f"{name.ko}의 수", f"the number of {name.en}")
    draft = pointing(table.exhibit, asked, matrix.cells[cell], _cell_meaning(matrix, cell), decoys)
    return replace(draft, setting=table.setting)


@on_model("classification", 3, LOGISTIC)
def two_cutoffs(ctx: FitContext) -> QuestionDraft:
    cutoffs = dict(zip("AB", ctx.sample([0.3, 0.6], 2), strict=True))
    tables = {name: matrix_at(ctx, cutoff, True, name) for name, cutoff in cutoffs.items()}
    low, high = sorted(tables, key=cutoffs.__getitem__)
    rate, lower = ctx.pick([rates.SENSITIVITY, rates.SPECIFICITY, rates.PRECISION]), ctx.pick([True, False])
    worse, better = sorted(tables, key=lambda name: tables[name].value(rate))
    require(tables[better].value(rate) - tables[worse].value(rate) > 0.05)
    called = {name: matrix.count("TP", "FP") for name, matrix in tables.items()}

    def evidence(*cells: str) -> tuple[str, ...]:
        return keys(*(placed(place, each.cells[cell]) for place, each in enumerate(tables.values()) for cell in cells))

    sides = [
        Text(
            f"기준값은 {name}이(가) 더 {'낮고' if lower else '높고'},",
            f"{name} has the {'lower' if lower else 'higher'} cut-off,",
        )
        for name in ((low, high) if lower else (high, low))
    ]
    side = Text(
        f"기준값이 낮을수록 양성으로 예측하는 수가 많습니다. {low}은(는) {called[low]}건, "
        f"{high}은(는) {called[high]}건입니다.",
        f"A lower cut-off predicts more events: {called[low]} in {low} against {called[high]} in {high}.",
    )
    winners = [
        Text(f"{rate.name.ko}는 {name}이(가) 더 높다.", f"and {name} has the higher {rate.name.en}.")
        for name in (better, worse)
    ]
    shares = [f"{tables[name].fraction(rate)} ≈ {two_places(tables[name].value(rate))}" for name in tables]
    winner = Text(
        f"{rate.name.ko}({rate.meaning.ko})는 A가 {shares[0]}, B가 {shares[1]}입니다.",
        f"The {rate.name.en}, {rate.meaning.en}, is {shares[0]} for A and {shares[1]} for B.",
    )
    claims = crossed(
        Fact("cut-off", sides[0], sides[1], M.CUT_OFF, side, evidence("TP", "FP")),
        Fact("rate", winners[0], winners[1], M.RATES_SWAPPED, winner, evidence(*rate.denominator)),
    )
    exhibit = last_commands(ctx.exhibit(*(matrix.output for matrix in tables.values())))
    prompt = Text(
        "분류 기준값만 다른 아래 두 혼동행렬 A와 B를 옳게 비교한 것은?",
        "Tables A and B below differ only in their cut-off. Which comparison is right?",
    )
    return QuestionDraft(exhibit, prompt, claims, setting=_classifier(ctx))


@standalone("classification", 3)
def f1_score(ctx: TemplateContext) -> QuestionDraft:
    total, (actual, called) = ctx.pick([100, 200]), ctx.sample([20, 25, 40, 50, 60, 80], 2)
    hits = ctx.pick(range(10, min(actual, called), 2))
    counts = Counts.from_totals(hits, actual, called, total)
    require(counts.tn > 0 and hits * 100 % called == hits * 100 % actual == 0)
    precision, recall, f1 = map(counts.value, (rates.PRECISION, rates.SENSITIVITY, rates.F1))
    both, accuracy = f"{precision:g} × {recall:g}", counts.fraction(rates.ACCURACY)
    require(abs((precision + recall) / 2 - f1) >= 0.03)

    def other_rate(rate: Rate, name: Text) -> Slip:
        fraction = counts.fraction(rate)
        reason = Text(f"{name.ko} {fraction}입니다.", f"That is the {name.en}, {fraction}.")
        return Slip(counts.value(rate), M.RATES_SWAPPED, reason)

    slips = [
        Slip.of(
            (precision + recall) / 2,
            M.WRONG_FORMULA,
            f"조화평균이 아니라 산술평균 ({precision:g} + {recall:g}) / 2입니다.",
            f"That is the plain mean, ({precision:g} + {recall:g}) / 2, not the harmonic mean.",
        ),
        other_rate(rates.PRECISION, rates.PRECISION.name),
        other_rate(rates.SENSITIVITY, Text("재현율", "recall")),
        Slip.of(
            f1 / 2,
            M.WRONG_FORMULA,
            f"분자 2 × {both}에서 두 배를 빠뜨렸습니다.",
            f"That leaves the 2 out of 2 × {both}.",
        ),
        Slip.of(
            precision * recall,
            M.WRONG_FORMULA,
            f"정밀도와 재현율의 곱 {both}일 뿐입니다.",
            f"That is just the product, {both}.",
        ),
        Slip.of(
            hits / total,
            M.RATES_SWAPPED,
            f"전체 중 참 양성의 비율 {hits}/{total}입니다.",
            f"That is the share of true positives, {hits}/{total}.",
        ),
        Slip.of(
            1 - counts.value(rates.ERROR_RATE),
            M.RATES_SWAPPED,
            f"정확도 {accuracy}입니다.",
            f"That is the accuracy, {accuracy}.",
        ),
        other_rate(rates.SPECIFICITY, rates.SPECIFICITY.name),
    ]
    setting = Text(
        f"가상의 고객 {total}명 중 {actual}명이 해지(양성)하였다. "
        f"모형이 해지로 예측한 {called}명 중에서는 {hits}명이 해지하였다.",
        f"Of {total} invented customers, {actual} cancelled. "
        f"A logistic model predicted that {called} would cancel (the positive class), and {hits} of those did.",
    )
    formula = f"F1 = 2 × {both} / ({precision:g} + {recall:g}) ≈ {{}}"
    working = Text(
        f"정밀도는 {hits}/{called} = {precision:g}, 재현율은 {hits}/{actual} = {recall:g}입니다. {formula}",
        f"Precision is {hits}/{called} = {precision:g} and recall is {hits}/{actual} = {recall:g}. {formula}",
    )
    asked = Text(f"다음 분류 결과의 {rates.F1.name.ko}", f"the {rates.F1.name.en}")
    return calculation(ctx, NO_EXHIBIT, asked, f1, working, (), slips, two_places, 0.03, setting=setting)
