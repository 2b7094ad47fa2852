"""The HTML of what a learner sees in a room. It is made from a `ParticipantView`, which holds no secret."""

from typing import NamedTuple

from core.text import NO_TEXT, Text, code
from pages.html.links import JOIN
from pages.html.prose import markup, notice_html, tag
from pages.html.question import page_renderer
from quizzes.questions.question import NUMERALS, Question
from quizzes.questions.syllabus import topic_name
from quizzes.rendering import NOT_A_NUMBER
from quizzes.store.participants import INVALID_ANSWER, ParticipantView


class Screen(NamedTuple):
    """What a learner's phone is sent. Screens of one `name` have the same `html`.

    `response` is the answer to show as chosen. After the `last` screen there is nothing more to wait for.
    """

    name: str = ""
    html: str = ""
    status: str = ""
    place: int = -1
    response: str | None = None
    last: bool = False


def _link(address: str, label: Text) -> str:
    return tag("p", f'<a href="{address}">{markup(label)}</a>')


def _message(*parts: str) -> str:
    return tag("div", "".join(parts), "narrow")


def _question(view: ParticipantView, question: Question) -> str:
    room, result, number = view.room, view.result, view.place + 1
    renderer = page_renderer()
    if result:
        onward = Text("다음 문제", "Next question") if number < room.size else Text("결과 보기", "See my result")
        below = renderer.outcome(question, result, NO_TEXT if room.is_live else onward)
    else:
        below = renderer.controls(question)
    labels = Text(f"문제 {number} / {room.size}", f"Question {number} of {room.size}"), topic_name(question.topic)
    return renderer.stem(question, labels, str(number), first="h1") + renderer.body(question, result, below)


def _received(question: Question, response: str) -> Text:
    figures = question.exhibit.excerpt.figures
    shown = NUMERALS[int(response)] if question.kind == "choice" else code(figures.get(response, response))
    return Text(
        f"제출한 답: {shown} · 정답 공개 전까지 바꿀 수 있습니다.",
        f"Your answer is in: {shown}. You can change it until the reveal.",
    )


def _status(view: ParticipantView, refusal: Text) -> str:
    question, right = view.question, sum(is_right for _, is_right in view.marks)
    if refusal:
        not_a_number = refusal == INVALID_ANSWER and question and question.kind == "number"
        return notice_html(NOT_A_NUMBER if not_a_number else refusal, tone="error")
    if question and view.response is not None and not view.result:
        # Neither green nor ticked, which would pass for a mark.
        return notice_html(_received(question, view.response))
    if view.result and view.room.is_live:
        asked = view.room.revealed
        return notice_html(
            Text(
                f"지금까지 {asked}문제 중 {right}문제를 맞혔습니다. 선생님이 넘기면 화면이 바뀝니다.",
                f"{right} of {asked} right so far. This screen changes when the teacher moves on.",
            )
        )
    return ""


def _lobby(view: ParticipantView) -> str:
    waiting = Text(
        "입장했습니다. 선생님이 시작하면 여기에 문제가 나옵니다. 화면이 꺼지거나 새로 고쳐도 그대로 이어집니다.",
        "You are in. The questions appear here when the teacher starts. If your phone sleeps or reloads, you carry on.",
    )
    return _message(tag("h1", view.room.name), notice_html(waiting, tone="good"))


def _ending(view: ParticipantView) -> str:
    room, marks = view.room, dict(view.marks)
    count = room.revealed if room.is_live else room.size
    if room.is_live:
        heading = Text("퀴즈가 끝났습니다", "The quiz is over")
    elif len(marks) == count:
        heading = Text("과제를 마쳤습니다", "You have finished")
    else:
        heading = Text("과제가 마감되었습니다", "The assignment has closed")
    looks = {
        True: (Text("✓ 정답", "✓ right"), "chip strong good"),
        False: (Text("✗ 오답", "✗ wrong"), "chip strong error"),
        None: (Text("미응답", "unanswered"), "chip"),
    }
    chips = (
        tag("span", Text(f"{place + 1}번", f"No. {place + 1}") + label, style)
        for place in range(count)
        for label, style in [looks[marks.get(place)]]
    )
    kept = Text("푼 문제는 내 학습 기록에도 들어갔습니다.", "Your answers are in your own study record too.")
    return _message(
        tag("p", room.name, "eyebrow"),
        tag("h1", heading),
        tag("p", f"{sum(marks.values())} / {count}", "score") if count else "",
        tag("p", "".join(chips), "chips"),
        tag("p", kept, "muted") + _link("/review", Text("오답노트 보기", "See what you missed")) if marks else "",
    )


def screen_of(view: ParticipantView, refusal: Text) -> Screen:
    status = _status(view, refusal)
    if view.nickname is None:
        why = Text(
            "자리를 다른 브라우저로 옮겼거나, 이 방에서 나가게 되었습니다.",
            "Your seat has moved to another browser, or you are no longer in this room.",
        )
        outside = notice_html(why, tone="caution")
        again = _link("", Text("다시 들어가기", "Join again"))
        return Screen("outside", _message(tag("h1", view.room.name), outside, again), status, last=True)
    if view.is_finished:
        return Screen("ending", _ending(view), status, last=True)
    if view.question is None:
        return Screen("lobby", _lobby(view), status)
    name = f"{'marked' if view.result else 'open'} {view.place}"
    return Screen(name, _question(view, view.question), status, view.place, view.response)


def gone(reason: Text) -> Screen:
    again = _link(JOIN, Text("다른 코드 입력하기", "Type another code"))
    heading = tag("h1", Text("들어갈 수 없는 방입니다", "This room is not available"))
    return Screen("gone", _message(heading, notice_html(reason, tone="caution"), again), last=True)


def unavailable(reason: Text) -> Screen:
    """An error notice, which leaves the rest of the screen as it is."""
    return Screen(status=notice_html(reason, tone="error"))
