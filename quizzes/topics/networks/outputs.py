"""What a node or a small network puts out, by hand."""

import math
from collections.abc import Sequence

from core.charts.network import NetworkDiagram
from core.text import Text
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.forms.calculation import Slip, calculation
from quizzes.authoring.forms.formats import signed_term, trimmed, two_places, whole
from quizzes.authoring.forms.multiple_choice import one_of
from quizzes.authoring.forms.worked import Worked, added, weighted_sum, worked_item
from quizzes.authoring.template import standalone
from quizzes.questions.exhibit import NO_EXHIBIT, Exhibit
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import Claim, QuestionDraft, require

_WEIGHTS = _BIASES = (-3, -2, -1, 1, 2, 3)
_NO_BIAS = (M.BIAS_TERM, "편향을 빠뜨렸습니다", "That omits the bias")
_BIAS_TAKEN_OFF = (M.BIAS_TERM, "편향을 더하지 않고 뺐습니다", "That subtracts the bias")
_SIGNS_DROPPED = (M.SIGN, "가중치의 음의 부호를 빠뜨렸습니다", "That drops the weights' minus signs")
# The outputs for (0, 0), (0, 1), (1, 0) and (1, 1), and when the gate gives 1.
_GATES = {
    "AND": ((0, 0, 0, 1), Text("둘 다 1일 때만", "only when both are 1")),
    "OR": ((0, 1, 1, 1), Text("하나라도 1일 때", "when at least one is 1")),
    "NAND": ((1, 1, 1, 0), Text("하나라도 0일 때", "when at least one is 0")),
    "NOR": ((1, 0, 0, 0), Text("둘 다 0일 때만", "only when both are 0")),
    "XOR": ((0, 1, 1, 0), Text("둘이 서로 다를 때만", "only when the two differ")),
}


def _relu(total: Worked) -> Worked:
    return Worked(max(0, total.value), max(0, total.value), f"max(0, {total})")


def _sigmoid(total: Worked) -> Worked:
    value = 1 / (1 + math.exp(-total.value))
    return Worked(value, value, f"sigmoid({total})")


def _diagram(inputs: Sequence[int], weights: Sequence[float], *hidden: Sequence[str]) -> Exhibit:
    return Exhibit(drawings=(NetworkDiagram([[*map(str, inputs)], *hidden, ["y"]], weights),))


def _node(function: Text, bias: float) -> Text:
    return Text(
        f"왼쪽의 수는 입력값, 선 위의 수는 가중치이다. 편향은 {bias:g}이고 활성화 함수는 {function.ko}이다.",
        f"The inputs are on the left, and the weights on the lines. The bias is {bias:g}, "
        f"and the activation is {function.en}.",
    )


_OUTPUT = Text("다음 신경망의 출력 y", "the output y of this network")


@standalone("output", 1)
def relu_output(ctx: TemplateContext) -> QuestionDraft:
    inputs, weights, bias = ctx.sample(range(1, 6), 3), ctx.sample(_WEIGHTS, 3), ctx.pick(_BIASES)
    products = weighted_sum(inputs, weights)
    total = products + bias
    # Half of all sums are negative, which would make 0 the answer to guess.
    require(min(weights) < 0 and total.value and (total.value > 0 or ctx.random.random() < 0.2))
    slips = [
        _relu(products).slip(*_NO_BIAS),
        _relu(products - bias).slip(*_BIAS_TAKEN_OFF),
        _relu(weighted_sum(inputs, [*map(abs, weights)]) + bias).slip(*_SIGNS_DROPPED),
        _relu(added([*weights, bias])).slip(M.TERM_OMITTED, "입력값을 곱하지 않았습니다", "That leaves out the inputs"),
        _relu(added([*inputs, bias])).slip(M.TERM_OMITTED, "가중치를 곱하지 않았습니다", "That leaves out the weights"),
        total.slip(M.ACTIVATION, "ReLU에 넣기 전의 가중합입니다", "That is the sum before ReLU"),
        abs(total).slip(M.ACTIVATION, "ReLU는 음수를 절댓값이 아니라 0으로 바꿉니다", "ReLU gives 0, not the size"),
    ]
    if total.value > 0:
        slips += [
            Slip.of(
                1, M.ACTIVATION, "양수를 1로 바꾸는 것은 계단 함수입니다.", "The step function gives 1 for a positive."
            ),
            Slip.of(0, M.ACTIVATION, "ReLU는 양수를 그대로 내보냅니다.", "ReLU passes a positive sum unchanged."),
        ]
    method = Text(
        "입력값과 가중치의 곱을 모두 더하고 편향을 더한 뒤 ReLU에 넣습니다.",
        "Add the inputs times their weights, add the bias, and apply ReLU.",
    )
    given = _node(Text.same("ReLU"), bias)
    return worked_item(ctx, _diagram(inputs, weights), _OUTPUT, method, _relu(total), slips, whole, 1, given)


@standalone("output", 2)
def sigmoid_output(ctx: TemplateContext) -> QuestionDraft:
    inputs, weights, total = ctx.sample(range(1, 5), 2), ctx.sample(_WEIGHTS, 2), ctx.pick([-2, -1, 0, 1, 2])
    products = weighted_sum(inputs, weights)
    require((bias := total - products.value) in _BIASES)
    answer = _sigmoid(products + bias).value
    slips = [
        _sigmoid(products).slip(*_NO_BIAS),
        _sigmoid(products - bias).slip(*_BIAS_TAKEN_OFF),
        _sigmoid(weighted_sum(inputs, [*map(abs, weights)]) + bias).slip(*_SIGNS_DROPPED),
        (products + bias).slip(
            M.ACTIVATION, "시그모이드에 넣기 전의 가중합입니다", "That is the sum before the sigmoid"
        ),
        Slip.of(1 - answer, M.SIGN, "분모에 exp(−z) 대신 exp(z)를 썼습니다.", "That has exp(z) for exp(−z)."),
        Slip.of(math.exp(total), M.WRONG_FORMULA, "exp(z)의 값입니다.", "That is exp(z)."),
        Slip.of(math.tanh(total), M.ACTIVATION, "tanh 함수의 출력입니다.", "That is the output of tanh."),
    ]
    working = Text("가중합을 구해 시그모이드 함수에 넣습니다.", "Put the weighted sum into the sigmoid.") + Text.same(
        f"z = {products + bias} = {total}, y = 1 / (1 + exp({-total})) {'≈' if total else '='} {{}}"
    )
    given = _node(Text("시그모이드", "the sigmoid"), bias) + Text.same("(e ≈ 2.72, e² ≈ 7.39)")
    return calculation(ctx, _diagram(inputs, weights), _OUTPUT, answer, working, (), slips, two_places, 0.09, given)


@standalone("output", 3)
def forward_pass(ctx: TemplateContext) -> QuestionDraft:
    inputs, first, last = ctx.sample(range(1, 5), 2), ctx.sample(_WEIGHTS, 4), ctx.sample(_WEIGHTS, 2)
    sums = [weighted_sum(inputs, first[node::2]) for node in (0, 1)]
    require(sums[0].value * sums[1].value < 0)
    hidden = [_relu(each).as_number for each in sums]
    slips = [
        weighted_sum([each.as_number for each in sums], last).slip(
            M.ACTIVATION, "은닉 노드에 ReLU를 적용하지 않았습니다", "That skips ReLU at the hidden nodes"
        ),
        weighted_sum([abs(each.value) for each in sums], last).slip(
            M.ACTIVATION, "ReLU는 음수를 절댓값이 아니라 0으로 바꿉니다", "ReLU gives 0 for a negative, not its size"
        ),
        weighted_sum([int(each.value > 0) for each in sums], last).slip(
            M.ACTIVATION, "ReLU 대신 계단 함수를 썼습니다", "That uses the step function for ReLU"
        ),
        weighted_sum([min(0, each.value) for each in sums], last).slip(
            M.ACTIVATION, "음수가 아니라 양수를 0으로 바꾸었습니다", "That zeroes the positive sum, not the negative"
        ),
        weighted_sum(hidden, last[::-1]).slip(
            M.WRONG_FIGURE, "두 가중치를 바꾸어 곱했습니다", "That swaps the two weights"
        ),
        added(hidden).slip(M.TERM_OMITTED, "출력층의 가중치를 곱하지 않았습니다", "That omits the output's weights"),
    ]
    method = Text.same(" ".join(f"h{n} = {_relu(each)} = {hidden[n - 1]}," for n, each in enumerate(sums, 1)) + " y =")
    given = Text(
        "왼쪽의 수는 입력값, 선 위의 수는 가중치이고 편향은 없다. 은닉 노드는 ReLU를, 출력 노드는 항등함수를 쓴다.",
        "The inputs are on the left, and the weights on the lines. There are no biases. "
        "The hidden nodes use ReLU, and the output is linear.",
    )
    exhibit = _diagram(inputs, first + last, ["h1", "h2"])
    return worked_item(ctx, exhibit, _OUTPUT, method, weighted_sum(hidden, last), slips, whole, 1, given)


@standalone("output", 2)
def logic_gate(ctx: TemplateContext) -> QuestionDraft:
    name = ctx.pick(gate for gate in _GATES if gate != "XOR")
    outputs, pairs = _GATES[name][0], ((0, 0), (0, 1), (1, 0), (1, 1))
    first, second = ((-1 if outputs[0] else 1) * ctx.pick([2, 3, 4, 5]) for _ in range(2))
    products = [first * a + second * b for a, b in pairs]
    bias = ctx.pick(
        each
        for each in range(-9, 10)
        if all((total + each) * (2 * output - 1) > 0 for total, output in zip(products, outputs, strict=True))
    )
    sums, seen = (", ".join(map(trimmed, each)) for each in ([total + bias for total in products], outputs))
    table = Text(
        f"입력이 (0, 0), (0, 1), (1, 0), (1, 1)일 때 z는 {sums}이므로 출력은 {seen}입니다.",
        f"For (0, 0), (0, 1), (1, 0) and (1, 1), z is {sums}, so the outputs are {seen}.",
    )

    def claim(gate: str) -> Claim:
        when = _GATES[gate][1]
        meaning = Text(f"{gate}의 출력은 {when.ko} 1입니다.", f"{gate} gives 1 {when.en}.")
        if gate == name:
            return Claim(Text.same(gate), table + meaning)
        return Claim(Text.same(gate), meaning, (), M.PERCEPTRON)

    formula = f"z = {first}x₁ {signed_term(second)}x₂ {signed_term(bias)}"
    given = Text(
        f"입력 x₁, x₂는 0 또는 1이다. {formula}이(가) 0보다 크면 1을, 아니면 0을 출력한다.",
        f"The inputs x₁ and x₂ are 0 or 1. The output is 1 if {formula} is above 0, and otherwise 0.",
    )
    prompt = Text("다음 퍼셉트론이 나타내는 논리 연산은?", "Which logical operation does this perceptron compute?")
    options = one_of(ctx, claim(name), (claim(gate) for gate in _GATES if gate != name))
    return QuestionDraft(NO_EXHIBIT, prompt, options, given=given)
