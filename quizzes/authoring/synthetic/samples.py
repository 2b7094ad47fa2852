"""Invented samples, and the themes that name their variables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from core.tables.dataset import About, Dataset, Variable
from core.text import Text
from quizzes.authoring.context import FitContext, TemplateContext
from quizzes.questions.exhibit import Exhibit


@dataclass(frozen=True)
class Theme:
    """A story for invented data. `labels` has x, y and any others, and `direction` is the slope's likely sign."""

    name: str
    cases: Text
    labels: Mapping[str, Text]
    direction: int = 1

    def story(self, n: int) -> Text:
        x, y = (
            Text(f"{label.ko}({name})", f"{label.en} ({name})")
            for name, label in zip("xy", self.labels.values(), strict=False)
        )
        return Text(
            f"{self.cases.ko.format(n)}의 {x.ko}과(와) {y.ko}을(를) 조사한 가상의 데이터이다.",
            f"These invented data give {x.en} and {y.en} for {self.cases.en.format(n)}.",
        )


THEMES = (
    Theme(
        "shops", Text("매장 {}곳", "{} shops"), {"ads": Text("광고비", "advertising"), "sales": Text("매출", "sales")}
    ),
    Theme(
        "pupils",
        Text("학생 {}명", "{} pupils"),
        {"hours": Text("공부 시간", "study time"), "mark": Text("쪽지 시험 점수", "quiz mark")},
    ),
    Theme(
        "agents",
        Text("영업 사원 {}명", "{} sales agents"),
        {"career": Text("경력", "experience"), "deals": Text("계약 건수", "deals closed")},
    ),
    Theme(
        "vans",
        Text("중고 트럭 {}대", "{} used vans"),
        {"years": Text("사용 연수", "age"), "price": Text("가격", "price")},
        -1,
    ),
    Theme(
        "clerks",
        Text("신입 사원 {}명", "{} new clerks"),
        {"course": Text("교육 시간", "training time"), "slips": Text("실수 건수", "mistakes")},
        -1,
    ),
    Theme(
        "flats",
        Text("원룸 {}곳", "{} studio flats"),
        {"walk": Text("역까지의 거리", "distance to the station"), "rent": Text("월세", "rent")},
        -1,
    ),
)


def fit_sample(ctx: TemplateContext, theme: Theme, *columns: Sequence[float]) -> FitContext:
    """The regression of the second column on the first, named after the theme."""
    n, (x, y, *_) = len(columns[0]), theme.labels
    table = pd.DataFrame(dict(zip(theme.labels, columns, strict=True)), pd.RangeIndex(1, n + 1), dtype=float)
    cases = theme.cases.format(n)
    about = About(
        cases,
        Text(f"{cases.ko}을(를) 조사한 가상의 데이터이다.", f"These invented data describe {cases.en}."),
        variables={name: Variable(label, label) for name, label in theme.labels.items()},
        subject=cases,
    )
    return ctx.fitting(Dataset(theme.name, table, about, simulated=True), f"{y} ~ {x}")


def introduction(ctx: FitContext) -> Text:
    *others, last = ctx.analysis.spec.dataset.table.columns
    first, final = ctx.named(others), ctx.named([last])
    rows = ctx.analysis.spec.dataset.about.subject
    return Text(
        f"{rows.ko}의 {first.ko}과(와) {final.ko}을(를) 조사한 가상의 데이터이다.",
        f"These invented data give {first.en} and {final.en} for {rows.en}.",
    )


def data_exhibit(ctx: FitContext) -> Exhibit:
    return ctx.exhibit(ctx.analysis.run(ctx.analysis.spec.data))


class Survey(NamedTuple):
    """Two variables of some `cases`, which a `third` may move together or, if not `rises`, apart."""

    cases: Text
    x: Text
    y: Text
    third: Text
    rises: bool = True
