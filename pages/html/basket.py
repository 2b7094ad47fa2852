"""The basket's list, with the buttons of each question. A button's value is its item's id."""

from collections.abc import Collection, Mapping, Sequence
from html import escape

from core.text import NO_TEXT, Text, plural
from pages.html.prose import markup, notice_html, tag
from pages.html.question import page_renderer
from quizzes.questions.question import Kind, Question
from quizzes.rendering import KEY_ALONE, labels_of, subject_of
from quizzes.store.basket import Item

_KINDS: dict[Kind, Text] = {
    "number": Text("숫자 쓰기", "Number"),
    "point": Text("숫자 찾기", "Find the figure"),
}
_EMPTY = Text(
    "바구니가 비어 있습니다. ‘바구니에 담기’를 누르면 문제를 골라 드립니다. 담은 뒤에 하나씩 보고 바꿀 수 있습니다.",
    "The basket is empty. Fill it in one press, then look at each question and change what you like.",
)


def _button(name: str, label: Text, value: str = "", works: bool = True, sign: str = "") -> str:
    """One that does not work keeps its place and the focus. A `sign` stands in for the label."""
    attributes = f'name="{name}" value="{escape(value)}"' + ("" if works else ' aria-disabled="true"')
    attributes += f' aria-label="{markup(label)}" title="{markup(label)}"' if sign else ""
    return f'<button class="tool" {attributes}>{sign or markup(label)}</button>'


def _tools(item: Item, is_open: bool, is_first: bool, is_last: bool) -> str:
    source = item.question.source
    redraw = Text("보기 바꾸기", "New options") if source == "concept" else Text("숫자 바꾸기", "New numbers")
    changes = (
        {"edit": Text("고치기", "Edit")}
        if source == "written"
        else {"redraw": redraw, "swap": Text("다른 문제", "Swap")}
    )
    buttons = (
        _button("preview", Text("접기", "Hide") if is_open else Text("미리 보기", "Preview"), item.id),
        *(_button(name, label, item.id) for name, label in changes.items()),
        _button("up", Text("위로", "Move up"), item.id, not is_first, "↑"),
        _button("down", Text("아래로", "Move down"), item.id, not is_last, "↓"),
        _button("delete", Text("빼기", "Delete"), item.id, sign="✕"),
    )
    return "".join(buttons)


def _preview(question: Question) -> str:
    renderer = page_renderer()
    setting = tag("div", tag("p", question.setting, "setting"), "rs stem") if question.setting else ""
    return setting + renderer.body(question, KEY_ALONE, renderer.feedback(question))


def _row(item: Item, number: int, size: int, is_open: bool, problem: str) -> str:
    question, name = item.question, f"basket-{escape(item.id)}"
    # Many prompts are alike, so the skill says what this one is about.
    facts = Text.join([subject_of(question), *labels_of(question)[1:], _KINDS.get(question.kind, NO_TEXT)], " · ")
    heading = f'<h3 id="{name}">{tag("span", f"{number}.", "number")} {tag("span", question.prompt)}</h3>'
    tools = _tools(item, is_open, number == 1, number == size)
    group = f'<div class="basket-tools" role="group" aria-labelledby="{name}">{tools}</div>'
    return tag("li", heading + tag("p", facts, "muted") + group + problem + (_preview(question) if is_open else ""))


def basket_html(items: Sequence[Item], previewed: Collection[str], problems: Mapping[str, Text], can_undo: bool) -> str:
    """`problems` say, by an item's id, why its last press did nothing. The whole list's id is empty."""

    def problem(item_id: str) -> str:
        return notice_html(problems[item_id], tone="caution") if item_id in problems else ""

    size, all_open = len(items), bool(items) and all(item.id in previewed for item in items)
    title = tag("h2", Text(f"바구니 · {size}문제", f"Basket · {plural(size, 'question')}"))
    unfold = Text("모두 접기", "Hide all") if all_open else Text("모두 보기", "Preview all")
    tools = (
        _button("preview_all", unfold, works=bool(items)),
        _button("undo", Text("되돌리기", "Undo"), works=can_undo),
        _button("empty", Text("비우기", "Empty"), works=bool(items)),
    )
    head = tag("div", title + tag("div", "".join(tools), "basket-tools"), "basket-head") if items or can_undo else ""
    rows = (_row(item, number, size, item.id in previewed, problem(item.id)) for number, item in enumerate(items, 1))
    return head + problem("") + (tag("ol", "".join(rows), "basket") if items else notice_html(_EMPTY))
