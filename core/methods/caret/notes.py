"""Explanations of the figures of `confusionMatrix`."""

import math
from dataclasses import replace

from core.explain.notes import Notes, figure_notes, notes_for
from core.explain.wording import Explanation, coverage, number, verdict
from core.methods.caret.fit import BALANCED, RATES, Confusion
from core.methods.classification.rates import ACCURACY
from core.printing.printout import PrintedNumber, Printout
from core.text import NO_TEXT, Text, code

_LIMIT = Explanation(
    Text("정확도의 95% 신뢰구간", "The accuracy's 95% confidence interval"),
    Text("맞힌 횟수의 이항분포로 구한 정확한 구간의 끝입니다.", "An end of the exact binomial interval."),
    NO_TEXT,
    coverage(0.95),
)
_BASELINE = Explanation(
    Text("무정보율(NIR)", "No-information rate"),
    Text("늘 가장 흔한 범주로만 예측했을 때의 정확도입니다.", "The accuracy of always predicting the commonest class."),
    NO_TEXT,
    Text("쓸모 있는 모형의 정확도는 이보다 높아야 합니다.", "A useful model's accuracy must beat it."),
)


def _overall(confusion: Confusion, figure: PrintedNumber) -> Explanation:
    cells, accuracy, chance = confusion.table.values, number(confusion.overall["Accuracy"]), number(confusion.chance)
    match figure.kind:
        case "Accuracy":
            return Explanation(
                ACCURACY.title,
                Text(f"{ACCURACY.meaning.ko}입니다.", f"{ACCURACY.meaning.en.capitalize()}."),
                Text.same(f"{cells.trace():.0f} / {cells.sum():.0f} ≈ {figure}"),
                Text("아래의 무정보율과 견주어 보세요.", "Compare it with the no-information rate below."),
            )
        case "Kappa":
            return Explanation(
                Text("카파 통계량", "Cohen's kappa"),
                Text(f"우연히 맞을 비율({chance})을 감안한 정확도입니다.", f"Accuracy beyond the {chance} of chance."),
                Text.same(f"({accuracy} − {chance}) / (1 − {chance}) ≈ {figure}"),
                Text("0이면 우연 수준이고, 1이면 모두 맞힌 것입니다.", "0 is no better than chance, and 1 is perfect."),
            )
        case "AccuracyPValue":
            return Explanation(
                Text("정확도의 p-value", "The accuracy's p-value"),
                Text(
                    "정확도가 무정보율 이하라는 귀무가설의 단측 검정입니다.",
                    "The one-sided test that it is at most the NIR.",
                ),
                NO_TEXT,
                verdict(
                    figure.value,
                    Text("가장 흔한 범주로만 예측하는 것보다 낫습니다.", "It beats predicting the commonest class."),
                    Text("그보다 낫다고 할 수 없습니다.", "It is not shown to be any better."),
                ),
            )
        case "McnemarPValue":
            return Explanation(
                Text("맥니마 검정의 p-value", "McNemar's p-value"),
                Text(
                    "양쪽 방향의 오분류가 똑같이 흔하다는 귀무가설의 검정입니다.",
                    "It tests that errors are as common either way.",
                ),
                NO_TEXT,
                NO_TEXT
                if math.isnan(figure.value)
                else verdict(
                    figure.value,
                    Text("오분류가 한쪽으로 치우쳤습니다.", "The errors lean one way."),
                    Text(
                        "치우쳤다는 증거가 없습니다. 정확도가 높다는 뜻은 아닙니다.",
                        "No lean is shown. That is not accuracy.",
                    ),
                ),
            )
    return _BASELINE if figure.kind == "AccuracyNull" else _LIMIT


def _of_class(confusion: Confusion, figure: PrintedNumber) -> Explanation:
    positive, setting = code(confusion.table.columns[int(figure.row)]), code("positive =")
    side = Text(f"{positive} 범주를 양성으로 본 값입니다.", f"It takes {positive} as the event.")
    if len(confusion.classes) == 1:
        side += Text(f"{setting} 인수가 없으면 첫 범주가 양성입니다.", f"Without {setting}, that is the first level.")
    if figure.kind == BALANCED:
        what = Text("민감도와 특이도의 평균입니다.", "The mean of sensitivity and specificity.")
        return Explanation(Text("균형 정확도", "Balanced accuracy"), what, NO_TEXT, side)
    rate = RATES[figure.kind]
    working = Text.same(f"{confusion.counts(int(figure.row)).working(rate, with_n=True)} ≈ {figure}")
    return Explanation(rate.title, Text(f"{rate.meaning.ko}입니다.", f"{rate.meaning.en.capitalize()}."), working, side)


@notes_for.method(Confusion)
def _notes(confusion: Confusion, out: Printout) -> Notes:
    def explain(figure: PrintedNumber) -> Explanation:
        note = (_of_class if figure.row else _overall)(confusion, figure)
        undefined = Text("분모가 0이어서 계산할 수 없습니다.", "Its denominator is 0, so it is undefined.")
        return replace(note, conclusion=undefined) if math.isnan(figure.value) else note

    return figure_notes(out, explain)
