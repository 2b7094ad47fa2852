"""Naming a selection procedure from its description, its R call or its trace."""

from dataclasses import dataclass

from core.methods.selection.analysis.trace import Direction
from core.printing.printout import Printout
from core.text import NO_TEXT, Text, code
from quizzes.authoring.context import FitContext, TemplateContext
from quizzes.authoring.template import on_model, standalone
from quizzes.questions.exhibit import NO_EXHIBIT, numbered
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import Claim, QuestionDraft, keys, require
from quizzes.topics.selection.searches import DIRECTIONS, SEVERAL, excerpt_of, heading_of, run_step


@dataclass(frozen=True)
class _Procedure:
    """`rule` says what it does. Each of the `descriptions` is true of it, and of no other procedure."""

    name: Text
    rule: Text
    descriptions: tuple[Text, ...]


_FORWARD = _Procedure(
    Text("전진선택법", "Forward selection"),
    Text(
        "전진선택법은 절편만 있는 모형에서 시작해 변수를 하나씩 넣기만 합니다.",
        "Forward selection starts from the intercept alone, and only adds.",
    ),
    (
        Text(
            "절편만 있는 모형에 중요한 변수부터 하나씩 추가하기만 한다.",
            "From the intercept alone, it just adds variables, the most useful first.",
        ),
        Text(
            "변수를 하나씩 추가하며, 한번 추가한 변수는 제거하지 않는다.",
            "It adds variables one by one, and a variable once added stays in.",
        ),
        Text(
            "AIC를 가장 많이 낮추는 변수를 하나씩 추가하기만 한다.",
            "At each step it just adds the variable that lowers the AIC most.",
        ),
        Text(
            "가장 유의한 변수부터 넣고, 이미 넣은 변수는 빼지 않는다.",
            "The most significant variable enters first, and each that enters stays in.",
        ),
        Text(
            "상수항만으로 시작하며 단계마다 변수가 하나씩 늘어나기만 한다.",
            "The model starts with no predictors, and just grows by one at each step.",
        ),
        Text(
            "차례로 넣은 변수는 나중에 중요도가 떨어져도 모형에 남는다.",
            "Variables enter in turn, and each stays in even if it later ceases to matter.",
        ),
    ),
)
_BACKWARD = _Procedure(
    Text("후진제거법", "Backward elimination"),
    Text(
        "후진제거법은 모든 변수가 든 모형에서 시작해 변수를 하나씩 빼기만 합니다.",
        "Backward elimination starts with every variable, and only drops.",
    ),
    (
        Text(
            "모든 변수를 넣고 시작해 덜 중요한 것부터 제거하기만 한다.",
            "From the model with every variable, it just drops them, the least useful first.",
        ),
        Text(
            "변수를 하나씩 제거하며, 한번 제거한 변수는 다시 넣지 않는다.",
            "It drops variables one by one, and a variable once dropped stays out.",
        ),
        Text(
            "전체 모형에서 p-value가 가장 큰 변수부터 빼기만 한다.",
            "From the full model, it just drops the variable with the largest p-value, in turn.",
        ),
        Text(
            "뺐을 때 AIC가 가장 낮아지는 변수를 하나씩 제거하기만 한다.",
            "At each step it just drops the variable whose loss lowers the AIC most.",
        ),
        Text(
            "전체 모형으로 시작하며 단계마다 변수가 하나씩 줄어들기만 한다.",
            "The model starts with every predictor, and just shrinks by one at each step.",
        ),
        Text(
            "후보를 다 넣은 뒤 유의한 변수만 남을 때까지 하나씩 빼기만 한다.",
            "With all the candidates in, it just drops them until those left are significant.",
        ),
    ),
)
_STEPWISE = _Procedure(
    Text("단계별 선택법", "Stepwise selection"),
    Text(
        "단계별 선택법은 단계마다 변수의 추가와 제거를 모두 검토합니다.",
        "Stepwise selection weighs both adding and dropping at each step.",
    ),
    (
        Text(
            "변수를 추가할 때마다 기존 변수를 제거할지도 검토한다.",
            "After each variable is added, the earlier ones are checked again for removal.",
        ),
        Text(
            "새로 넣은 변수 때문에 중요도가 떨어진 기존 변수는 다시 뺀다.",
            "A variable that a newly added one has made redundant is taken out again.",
        ),
        Text(
            "더 바꿀 변수가 없을 때까지 하나씩 추가와 제거를 반복한다.",
            "It both adds and drops single variables until no change is called for.",
        ),
        Text(
            "하나씩 추가한 변수도 나중에 유의하지 않게 되면 다시 뺀다.",
            "Variables enter in turn, and one that ceases to be significant leaves again.",
        ),
        Text(
            "앞 단계에서 제거한 변수가 뒤 단계에서 다시 들어오기도 한다.",
            "A variable dropped at one step sometimes enters again at a later step.",
        ),
        Text(
            "단계마다 추가와 제거를 모두 따져 AIC가 가장 낮은 쪽을 택한다.",
            "At each step it weighs both adding and dropping, and takes the lowest AIC.",
        ),
    ),
)
_ALL_SUBSETS = _Procedure(
    Text("모든 가능한 회귀", "All-subsets search"),
    Text(
        "모든 가능한 회귀는 변수를 하나씩 바꾸지 않고 모든 조합을 적합하여 비교합니다.",
        "An all-subsets search fits every combination, and does not move one variable at a time.",
    ),
    (
        Text(
            "독립변수의 조합을 빠짐없이 적합하여 가장 좋은 것을 고른다.",
            "It fits every combination of the predictors, and picks the best.",
        ),
        Text(
            "후보 변수가 10개이면 1,024가지 조합을 다 비교한다.",
            "With 10 candidates it compares every combination, 1,024 in all.",
        ),
        Text(
            "만들 수 있는 변수 조합마다 모형을 적합해 AIC를 비교한다.",
            "It fits a model for each combination of the variables, and compares their AICs.",
        ),
        Text(
            "계산량은 많지만 기준상 가장 좋은 변수 조합을 놓치지 않는다.",
            "It is slow, but it cannot miss the best combination by its criterion.",
        ),
    ),
)
_PROCEDURES = (_FORWARD, _BACKWARD, _STEPWISE, _ALL_SUBSETS)
_BY_DIRECTION: dict[Direction, _Procedure] = {"forward": _FORWARD, "backward": _BACKWARD, "both": _STEPWISE}


def _names(actual: _Procedure, sign: Text, evidence: tuple[str, ...] = ()) -> tuple[Claim, ...]:
    """Each procedure's name as an option. `sign` says what shows which one it is."""
    return tuple(
        Claim(each.name, each.rule + sign, evidence, None if each is actual else M.PROCEDURE) for each in _PROCEDURES
    )


@standalone("procedures", 1, source="concept")
def described_procedure(ctx: TemplateContext) -> QuestionDraft:
    actual, description = ctx.pick((each, description) for each in _PROCEDURES for description in each.descriptions)
    claims = tuple(
        Claim(each.name, each.rule) if each is actual else Claim(each.name, each.rule + actual.rule, (), M.PROCEDURE)
        for each in _PROCEDURES
    )
    prompt = Text("다음에서 설명하는 변수 선택 방법은?", "Which selection procedure does the following describe?")
    return QuestionDraft(NO_EXHIBIT, prompt, claims, setting=description)


@standalone("procedures", 1, source="concept")
def description_of_procedure(ctx: TemplateContext) -> QuestionDraft:
    asked = ctx.pick(_BY_DIRECTION.values())

    def claim(each: _Procedure) -> Claim:
        description = ctx.pick(each.descriptions)
        if each is asked:
            return Claim(description, asked.rule)
        other = Text(f"{each.name.ko}에 대한 설명입니다.", f"That describes {each.name.en.lower()}.")
        return Claim(description, other + asked.rule, (), M.PROCEDURE)

    prompt = Text(f"다음 중 {asked.name.ko}에 대한 설명으로 옳은 것은?", f"Which describes {asked.name.en.lower()}?")
    return QuestionDraft(NO_EXHIBIT, prompt, tuple(map(claim, _PROCEDURES)), setting=NO_TEXT)


@standalone("procedures", 1, source="concept")
def called_procedure(ctx: TemplateContext) -> QuestionDraft:
    direction = ctx.pick(DIRECTIONS)
    candidates = " + ".join(f"x{place + 1}" for place in range(ctx.pick([3, 4])))
    start = f"lm(y ~ {candidates})" if direction == "backward" else f"lm(y ~ 1), scope = ~ {candidates}"
    argument, actual = f'direction = "{direction}"', _BY_DIRECTION[direction]
    sign = Text(
        f"{code(argument)} 인수는 {actual.name.ko}을 뜻합니다.", f"{code(argument)} means {actual.name.en.lower()}."
    )
    prompt = Text("다음 R 코드가 수행하는 변수 선택 방법은?", "Which selection procedure does this R code run?")
    return QuestionDraft(
        NO_EXHIBIT, prompt, _names(actual, sign), setting=Text.same(code(f"step({start}, {argument})"))
    )


# For each direction, the signs of the rows in its second table, and that in words.
_SECOND_TABLES = {
    "forward": (
        {"+"},
        Text(
            "이 출력은 변수를 넣은 뒤에도 추가(+) 후보만 비교합니다.",
            "After adding a variable, this trace still has only + rows.",
        ),
    ),
    "backward": (
        {"-"},
        Text(
            "이 출력은 변수를 뺀 뒤에도 제거(-) 후보만 비교합니다.",
            "After dropping a variable, this trace still has only - rows.",
        ),
    ),
    "both": (
        {"+", "-"},
        Text("이 출력은 추가(+)와 제거(-) 후보를 함께 비교합니다.", "This trace has both + and - rows."),
    ),
}


@on_model("procedures", 1, SEVERAL)
def procedure(ctx: FitContext) -> QuestionDraft:
    # Elimination often stops at once. Were it alone declined then, it would seldom be the key.
    require(ctx.analysis.spec.dataset.uploaded or len(run_step(ctx, "backward").steps) > 1)
    search = run_step(ctx)
    require(len(search.steps) > 1)
    # Only the second table shows whether the search looks back, so of the first step the heading is enough.
    first, second = (numbered(place, step.tables[0].printout) for place, step in enumerate(search.steps[:2]))
    rows = second.column("move.aic")
    signs, seen = _SECOND_TABLES[search.spec.direction]
    require({figure.row.removeprefix("1/")[0] for figure in rows} - {"<"} == signs)
    prompt = Text("아래 결과에 사용된 변수 선택 방법은?", "Which procedure made the output below?")
    given = Text("첫 표는 생략하였다.", "The first table is left out.")
    claims = _names(_BY_DIRECTION[search.spec.direction], seen, keys(*rows))
    return QuestionDraft(excerpt_of(search, heading_of(first) + Printout.of("") + second), prompt, claims, given=given)
