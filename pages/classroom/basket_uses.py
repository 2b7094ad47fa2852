"""Choosing what to do with the basket: a room, or a file."""

from collections.abc import Sequence

import streamlit as st

from core.text import Text
from pages.classroom import handouts, new_room
from pages.sharing.class_address import why_out_of_reach
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.controls import segments
from pages.widgets.errors import show_errors
from quizzes.basket.limits import require_space
from quizzes.basket.models import is_on_own_data
from quizzes.export.handout import Format
from quizzes.export.versions import clash_warning
from quizzes.questions.question import Question
from quizzes.rooms.room import MODES, Mode

Use = Mode | Format

_ABOUT: dict[Use, Text] = {
    "live": Text(
        "모두가 휴대폰으로 같은 문제를 풉니다. 선생님이 문제를 넘기고 정답을 공개합니다.",
        "Everyone gets the same question on their phone. You set the pace, and reveal each answer.",
    ),
    "assignment": Text(
        "각자의 속도에 맞춰 풉니다. 숫자를 바꿀 수 있는 문제는 학생마다 다른 가상 데이터로 나갑니다.",
        "Learners work at their own pace. Where a question's numbers can change, each gets their own invented data.",
    ),
    "web": Text(
        "파일 하나를 LMS에 올리거나 채팅으로 보내세요. 학생은 인터넷 없이 브라우저에서 풀고 결과 코드를 받습니다. "
        "받은 코드는 ‘결과 코드’ 탭에 붙여 넣으세요.",
        "One file to put in your LMS, or send in a chat. It marks itself in a browser, with no network, and ends in a "
        "result code. Paste the class's codes under Result codes.",
    ),
    "html": Text(
        "브라우저에서 열어 인쇄하거나 PDF로 저장하세요. 문제지 파일에는 정답이 없습니다. "
        "정답과 해설은 바구니를 바꾸기 전에 받아 두세요.",
        "Open it in a browser, then print it or save it as a PDF. The worksheet's file holds no answers. "
        "Download the key before you change the basket.",
    ),
    "moodle": Text(
        "Moodle의 문제 은행에서 ‘가져오기’를 열고 ‘Moodle XML 형식’을 고르세요. 주제별 범주가 만들어집니다.",
        "In Moodle's question bank, open Import and choose Moodle XML format. Each topic gets a category.",
    ),
    "anki": Text(
        "Anki에서 파일을 열면 주제별 덱이 생깁니다. 같은 문제를 다시 가져와도 카드가 늘지 않습니다.",
        "Open the file in Anki for a deck to each topic. Importing a question again adds no second card.",
    ),
    "json": Text(
        "문제, 보기, 정답, 해설과 R 코드를 다른 프로그램에서 쓸 수 있게 담습니다. 그림은 R 코드로만 들어갑니다.",
        "Questions, options, answers, reasons and R code, for another program. A plot comes only as its R code.",
    ),
}
_OWN_DATA = Text(
    "직접 올리거나 편집한 데이터로 낸 문제가 있습니다. 변수 이름, 범주, 출력과 그림(개별 관측치 포함)이 "
    "문제를 받는 모든 학생에게 보이고 학생에게 남습니다. 데이터 파일 자체는 보내지 않습니다.",
    "Some questions are on your own data. Everyone who gets them will see and keep its variable names, categories, "
    "output and plots, single observations included. The data file itself is not sent.",
)


def _chosen(work: Workspace) -> Use:
    """While no phone can reach the app, the files come first, as they work all the same."""
    form, exports = handouts.kept_choices(work), handouts.EXPORTS
    uses = handouts.FORMATS | MODES if why_out_of_reach() else MODES | handouts.FORMATS
    use, choose = form.kept("format", next(iter(uses)), (uses | exports).__contains__), form.keep("format")
    # The first of the exports stands for them all.
    export = next(iter(exports))
    offered = uses | {export: Text("내보내기", "Export")}
    segments("handout_format", Text("형식", "Format"), offered, use if use in uses else export, choose)
    if use in exports:
        segments("handout_export", Text("내보낼 곳", "Export to"), exports, use, choose)
    return use


def show(work: Workspace, questions: Sequence[Question]) -> None:
    prose.heading(Text("담은 문제 내기", "Give them to the class"))
    use = _chosen(work)
    prose.caption(_ABOUT[use])
    if not questions:
        prose.notice(Text("먼저 바구니에 문제를 담으세요.", "Fill the basket first."))
        return
    with st.container(), show_errors("caution"):
        # An import can join two baskets.
        require_space(len(questions))
        if use == "live" or use == "assignment":
            new_room.show(work, use, questions)
        else:
            handouts.show(work, use, questions)
    if use not in ("assignment", "anki", "json"):
        prose.notice(clash_warning(questions), tone="caution")
    if any(map(is_on_own_data, questions)):
        prose.notice(_OWN_DATA, tone="caution")
