"""What the outlier test finds, in plain words."""

from core.explain.reading_step import ReadingStep
from core.explain.wording import number
from core.methods.influence.fit import OutlierTest
from core.methods.influence.notes import CHECK_THE_ROW, bonferroni_against_level
from core.methods.regression.fit.linear import LinearFit
from core.text import Text, code, codes, with_minus_signs


def read_outlier_test(test: OutlierTest) -> ReadingStep:
    question = Text("우연으로 보기 어려울 만큼 큰 잔차가 있는가?", "Is any residual too large to be chance?")
    name, size, adjusted = code(test.names[0]), number(test.studentised[0], 3), test.bonferroni[0]
    comparison = bonferroni_against_level(adjusted)
    largest = Text(
        f"스튜던트화 잔차의 절댓값이 가장 큰 행은 {name}({size})이고, "
        f"검정한 행의 수({test.count:,})를 곱해 보정하면 {comparison}입니다.",
        f"The most extreme studentised residual is that of row {name}, {size}. "
        f"Multiplied by the {test.count:,} rows tested, {comparison}.",
    )
    limit = (
        Text(
            "오차가 정규분포를 따른다고 가정한 검정이며, 이상치가 여럿이면 서로 가려질 수 있습니다.",
            "The test assumes normal errors, and several outliers can hide each other.",
        )
        if isinstance(test.fit, LinearFit)
        else Text(
            "결과가 두 가지뿐인 데이터에서는 정규 근사가 거칠어, 참고로만 보세요.",
            "With only two outcomes its normal approximation is rough, so take it as a hint.",
        )
    )
    if not test.significant:
        answer = Text("이상치라는 증거가 있는 행은 없습니다.", "There is no evidence of an outlier.")
        return ReadingStep(question, answer, "good", (with_minus_signs(largest), limit))
    names = codes(test.names, 5)
    answer = Text(f"있습니다: {names}", f"Yes: {names}")
    return ReadingStep(question, answer, "caution", (with_minus_signs(largest), CHECK_THE_ROW, limit))
