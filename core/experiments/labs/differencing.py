"""Making a series stationary, by differences and a logarithm."""

from typing import Annotated

import numpy as np

from core.charts.drawings import drawing_chart
from core.experiments.controls import Choice, Slider, Switch
from core.experiments.scene import Readout, Scene, SceneChart
from core.experiments.stage import Experiment, PredictionQuestion, Stage, run_with
from core.rlang.vectors import Floats
from core.text import Lang, Text

_MONTHS, _PERIOD = 144, 12
_SERIES = {
    "walk": Text("추세", "Trend"),
    "seasonal": Text("추세와 계절", "With seasons"),
    "growing": Text("커지는 계절 변동", "Growing seasons"),
}


def _series(kind: str) -> Floats:
    times, noise = np.arange(_MONTHS), np.random.default_rng(4).normal(size=_MONTHS)
    season = np.sin(2 * np.pi * times / _PERIOD)
    if kind == "walk":
        return 50 + np.cumsum(1 + 2 * noise)
    return (
        50 + times + 15 * season + 2 * noise
        if kind == "seasonal"
        else 30 * np.exp(0.018 * times + 0.25 * season + 0.04 * noise)
    )


class Differences(Stage):
    name = Text("차분과 변환", "Differences and logs")
    task = Text(
        "세 시계열을 되도록 적은 조작으로 정상으로 만들어 보세요. 필요한 것보다 더 차분하면 어떻게 되는지도 보세요.",
        "Make each series stationary in as few moves as you can. Then see what one difference too many does.",
    )
    prediction = PredictionQuestion(
        Text(
            "수준이 오를수록 변동 폭도 커지는 시계열을 차분만 하면?",
            "A series swings more widely as it rises. What does differencing alone do?",
        ),
        (
            Text("추세도 변동 폭의 증가도 없어진다", "It removes the trend and the widening"),
            Text("추세는 줄지만 변동 폭은 여전히 커진다", "It tames the trend, but the swings still widen"),
            Text("변동 폭만 일정해진다", "It steadies only the swings"),
        ),
        1,
        Text(
            "차분은 평균을, 로그 변환은 분산을 안정시킵니다. 둘 다 문제이면 로그를 먼저 취하고 차분합니다.",
            "Differencing steadies the mean, and a logarithm the variance. For both, take the logarithm first.",
        ),
    )

    kind: Annotated[str, Choice(Text("시계열", "Series"), _SERIES)] = "walk"
    differences: Annotated[int, Slider(Text("차분 횟수", "Differences"), (0, 1, 2))] = 0
    is_seasonal: Annotated[bool, Switch(Text("계절 차분", "Seasonal difference"))] = False
    is_logged: Annotated[bool, Switch(Text("로그 변환", "Logarithm"))] = False

    @property
    def values(self) -> Floats:
        values = np.log(_series(self.kind)) if self.is_logged else _series(self.kind)
        return np.diff(values[_PERIOD:] - values[:-_PERIOD] if self.is_seasonal else values, self.differences)

    @property
    def _faults(self) -> Text:
        """What is left to do, or overdone, from how the series was made."""
        taken, has_seasons, grows = self.differences + self.is_seasonal, self.kind != "walk", self.kind == "growing"
        faults = [
            (not taken, Text("추세가 남아 ACF가 천천히 줄어듭니다.", "A trend remains, so the ACF falls slowly.")),
            (
                has_seasons and not self.is_seasonal,
                Text("12개월마다 같은 모양이 되풀이됩니다.", "A pattern recurs every 12 months."),
            ),
            (grows and not self.is_logged, Text("변동 폭이 점점 커집니다.", "The swings keep widening.")),
            (
                self.is_logged and not grows,
                Text("변동 폭이 원래 일정하여 로그는 필요 없습니다.", "The swings were steady, and need no logarithm."),
            ),
            (
                self.is_seasonal and not has_seasons,
                Text("계절성이 없어 계절 차분은 필요 없습니다.", "There are no seasons to difference away."),
            ),
            (
                taken > 1,
                Text(
                    "이 시계열은 계절 차분까지 합쳐 한 번만 차분하면 됩니다. 지나치면 없던 음의 자기상관이 생깁니다.",
                    "One difference, seasonal or not, is enough here. More brings in negative autocorrelation.",
                ),
            ),
        ]
        return Text.join(said for applies, said in faults if applies)

    def scene(self, lang: Lang) -> Scene:
        (output,) = run_with({"x": self.values}, 'plot(ts(d$x), ylab = "x")\nacf(d$x, lag.max = 24, main = "")')
        captions = (
            Text("월별 시계열입니다.", "The monthly series."),
            Text("시차별 자기상관(ACF)입니다.", "Its autocorrelation at each lag."),
        )
        charts = [drawing_chart(drawing) for drawing in output.drawings]
        for chart in charts:
            chart["layout"]["height"] = 220
        return Scene(
            [*map(SceneChart, charts, captions)],
            [Readout(Text("표준편차", "Standard deviation"), f"{self.values.std(ddof=1):.3g}")],
            self._faults
            or Text(
                "평균과 변동 폭이 일정한 정상 시계열이 되었습니다.",
                "The mean and the swings are steady: it is stationary.",
            ),
            "plain" if self._faults else "good",
        )


EXPERIMENT = Experiment(Text("정상 시계열 만들기", "Making a series stationary"), (Differences,))
