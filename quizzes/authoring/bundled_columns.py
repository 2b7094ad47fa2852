"""A few columns of a bundled dataset, and R's analysis of them."""

from dataclasses import dataclass

from core.analyses.run_code import load_and_run
from core.tables.catalogue import bundled
from core.text import Text, code
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.synthetic.exhibits import exhibit_of
from quizzes.authoring.variables import columns_of
from quizzes.questions.exhibit import Exhibit

_COLUMNS = {
    "USArrests": ("Murder", "Assault", "UrbanPop", "Rape"),
    "swiss": ("Fertility", "Agriculture", "Examination", "Education", "Catholic"),
    "attitude": ("rating", "complaints", "privileges", "learning", "raises", "critical", "advance"),
    "mtcars": ("mpg", "disp", "hp", "drat", "wt", "qsec", "carb"),
    "Cars93": ("Price", "Horsepower", "RPM", "Length", "Width", "Weight"),
}
PCA = Text("주성분분석", "a PCA")


@dataclass(frozen=True)
class Columns:
    """The code knows them as `x`."""

    dataset: str
    names: list[str]

    def setting(self, method: Text) -> Text:
        data, count = code(self.dataset), len(self.names)
        return Text(
            f"{data} 데이터의 변수 {count}개를 {method.ko}한 결과이다.",
            f"This is {method.en} of {count} variables in the {data} data.",
        )

    def exhibit(self, command: str, *unseen: str) -> Exhibit:
        choice = f"x <- {columns_of(self.dataset, self.names)}"
        return exhibit_of(load_and_run(bundled(self.dataset), choice, *unseen, command), command)


def some_columns(ctx: TemplateContext, count: int) -> Columns:
    dataset = ctx.pick(name for name, columns in _COLUMNS.items() if len(columns) >= count)
    return Columns(dataset, sorted(ctx.sample(_COLUMNS[dataset], count), key=_COLUMNS[dataset].index))
