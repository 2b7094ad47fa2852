"""A model against a smaller one, by their summaries."""

from dataclasses import dataclass

from core.methods.regression.fit.base import Fit
from core.printing.printout import PrintedNumber
from core.text import Text, code, codes
from quizzes.authoring.context import FitContext
from quizzes.authoring.facts.decisions import NO_SLOPES, significance
from quizzes.authoring.forms.excerpts import cited_parts
from quizzes.authoring.forms.true_false_statements import Fact, right_first, statement_item
from quizzes.authoring.guards import precise_value
from quizzes.authoring.template import on_model
from quizzes.questions.exhibit import Exhibit
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import QuestionDraft, keys, require
from quizzes.topics.anova.reduced_model import REDUCIBLE, reduced_model_code, terms_to_drop

_SMALL, _FULL = code("reduced"), code("fit")


@dataclass(frozen=True)
class _Pair(FitContext):
    """A model and a smaller one. `shown` has the summary of `reduced`, then that of `fit`."""

    reduced: Fit
    shown: Exhibit

    def both(self, kind: str, row: str = "") -> tuple[PrintedNumber, PrintedNumber]:
        return self.shown.figure(0, kind, row), self.shown.figure(1, kind, row)


def _which(sentence: Text, small_wins: bool) -> tuple[Text, Text]:
    """The right and the wrong statement. `sentence` has {} where the winning model's name goes."""
    return right_first(sentence.format(_SMALL), sentence.format(_FULL), small_wins)


def _side_by_side(name: Text, small: PrintedNumber, full: PrintedNumber) -> Text:
    return Text(
        f"{name.ko} {_SMALL}이(가) {small}, {_FULL}이(가) {full}입니다.",
        f"{name.en} is {small} for {_SMALL} and {full} for {_FULL}.",
    )


def _by_adjusted(pair: _Pair) -> Fact:
    small, full = pair.both("adj_r_squared")
    require(abs(small.printed - full.printed) > 0.002)
    sentence = Text(
        "수정된 결정계수를 기준으로 하면 {}이(가) 더 낫다.", "By adjusted R-squared, {} is the better model."
    )
    reason = _side_by_side(Text("수정된 결정계수는", "Adjusted R-squared"), small, full) + Text(
        "클수록 좋습니다.", "Higher is better."
    )
    small_wins = small.printed > full.printed
    slip = M.ADJUSTED_SWAPPED if small_wins else M.CRITERION_REVERSED
    return Fact("penalised", *_which(sentence, small_wins), slip, reason, keys(small, full))


def _by_mse(pair: _Pair) -> Fact:
    small, full = pair.both("sigma")
    require(abs(precise_value(small) / precise_value(full) - 1) > 0.003)
    sentence = Text("잔차 평균제곱(MSE)은 {}이(가) 더 작다.", "The residual mean square (MSE) is smaller for {}.")
    reason = _side_by_side(
        Text("MSE의 제곱근인 잔차 표준오차는", "Its root, the residual standard error,"), small, full
    )
    small_wins = small.printed < full.printed
    slip = M.MORE_IS_BETTER if small_wins else M.CRITERION_REVERSED
    return Fact("penalised", *_which(sentence, small_wins), slip, reason, keys(small, full))


def _shares(pair: _Pair) -> tuple[Text, tuple[str, ...]]:
    small, full = pair.both("r_squared")
    require(full.printed > small.printed)
    rule = Text(
        "변수를 더하면 쓸모가 없더라도 SSE는 늘지 않고 결정계수는 줄지 않습니다.",
        "Adding a term, even a useless one, cannot raise SSE or lower R-squared.",
    )
    return _side_by_side(Text("결정계수는", "R-squared"), small, full) + rule, keys(small, full)


def _by_sse(pair: _Pair) -> Fact:
    word, small_wins = pair.pick([(Text("크다", "larger"), True), (Text("작다", "smaller"), False)])
    sentence = Text(
        f"잔차제곱합(SSE)은 {{}}이(가) 더 {word.ko}.", f"The residual sum of squares is {word.en} for {{}}."
    )
    shares, evidence = _shares(pair)
    link = Text(
        f"SST가 같으므로 결정계수가 더 큰 {_FULL}의 SSE가 더 작습니다.",
        f"SST is the same for both, so {_FULL}, with the higher R-squared, has the smaller SSE.",
    )
    return Fact("R²", *_which(sentence, small_wins), M.SUMS_SWAPPED, shares + link, evidence, general=True)


def _rise_is_no_proof(pair: _Pair) -> Fact:
    right = Text(
        f"결정계수가 더 크다는 이유만으로 {_FULL}을(를) 택해서는 안 된다.",
        f"A higher R-squared does not, by itself, make {_FULL} the better model.",
    )
    wrong = Text(
        f"결정계수가 더 크다는 이유만으로 {_FULL}을(를) 택해도 된다.",
        f"A higher R-squared is enough, by itself, to make {_FULL} the better model.",
    )
    return Fact("R²", right, wrong, M.MORE_IS_BETTER, *_shares(pair), general=True)


def _same_total(pair: _Pair) -> Fact:
    right = Text("총제곱합(SST)은 두 모형에서 서로 같다.", "The two models have the same total sum of squares.")
    wrong = Text("총제곱합(SST)은 두 모형에서 서로 다르다.", "The two models differ in total sum of squares.")
    reason = Text(
        f"SST는 종속변수만으로 정해집니다. 두 모형은 같은 관측치 {pair.fit.n}개를 쓰므로 SST도 같습니다.",
        f"SST depends on the response alone, and both models use the same {pair.fit.n} observations.",
    )
    return Fact(
        "rows",
        right,
        wrong,
        M.SUMS_SWAPPED,
        reason,
        keys(*pair.both("df_residual"), *pair.both("df_model")),
        general=True,
    )


def _same_rows(pair: _Pair) -> Fact:
    right = Text("두 모형은 사용한 관측치의 수가 서로 같다.", "The two models used equal numbers of observations.")
    wrong = Text(
        f"사용한 관측치는 {_SMALL}이(가) 더 많다.", f"More observations were used by {_SMALL} than by {_FULL}."
    )
    dfs, ks = pair.both("df_residual"), pair.both("df_model")
    sums = " = ".join(f"{df} + {k} + 1" for df, k in zip(dfs, ks, strict=True)) + f" = {pair.fit.n}"
    reason = Text(f"잔차 자유도는 달라도 n은 같습니다: {sums}", f"The residual df differ, but n does not: {sums}.")
    return Fact("rows", right, wrong, M.DEGREES_OF_FREEDOM, reason, keys(*dfs, *ks), general=True)


def _kept_row(pair: _Pair) -> str:
    full = {column.name for column in pair.columns()}
    return pair.pick(column.name for column in pair.reduced.estimated_columns if column.name in full)


def _estimate_moves(pair: _Pair) -> Fact:
    row = _kept_row(pair)
    small, full = pair.both("estimate", row)
    require(abs(precise_value(small) / precise_value(full) - 1) > 0.05)
    right, wrong = (
        Text(f"{code(row)}의 계수 추정값은 항을 {ko}.", f"The estimate for {code(row)} {en} when the model is reduced.")
        for ko, en in (("뺀 뒤에 달라졌다", "takes a new value"), ("뺀 뒤에도 그대로이다", "stays the same"))
    )
    reason = _side_by_side(Text("추정값은", "The estimate"), small, full)
    return Fact("estimate", right, wrong, M.OLD_COEFFICIENTS, reason, keys(small, full))


def _model_test(pair: _Pair) -> Fact:
    name, p_value = pair.pick(zip((_SMALL, _FULL), pair.both("f_p_value"), strict=True))
    subject, test = Text(f"모형 {name}은(는)", f"The {name} model"), Text(f"{name}에 대한 F 검정", "its F test")
    return significance("model", subject, test, p_value, pair.level(), NO_SLOPES)


@on_model("compare", 2, REDUCIBLE)
def wrong_comparison(ctx: FitContext) -> QuestionDraft:
    dropped = terms_to_drop(ctx, 1)
    output = ctx.analysis.run(f"{reduced_model_code(ctx, dropped)}\nsummary(reduced)")
    reduced = output.variables["reduced"]
    require(reduced.n == ctx.fit.n and reduced.rank < ctx.fit.rank and not reduced.aliased_columns)
    pair = _Pair(ctx.random, ctx.typed, ctx.summary, ctx.analysis, reduced, ctx.exhibit(output, ctx.analysis.summary))
    facts = (
        _by_adjusted,
        _by_adjusted,
        _by_mse,
        _by_sse,
        _rise_is_no_proof,
        _same_total,
        _same_rows,
        _estimate_moves,
        _model_test,
    )
    names = codes(map(ctx.fit.terms.label, dropped))
    given = Text(
        f"{_SMALL}은(는) {_FULL}에서 {names}을(를) 뺀 모형이다.",
        f"The model {_SMALL} is {_FULL} without {names}.",
    )
    return cited_parts(statement_item(pair, pair.shown, facts, given=given))
