"""The result codes of a web quiz: pasting them, and the marks and misconceptions that they come to."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from core.limits import FILE_MEGABYTES, refuse_above
from core.text import NO_TEXT, Text, code, codes, plural
from pages.classroom import learner_paper, results, room_widgets
from pages.html.language import t
from pages.server.streamlit_internals import UploadedFile
from pages.server.uploads import uploaded_content
from pages.session.learner import learner
from pages.state.workspace import Workspace
from pages.widgets import prose, settings
from pages.widgets.controls import bound
from pages.widgets.errors import show_errors, show_problem
from pages.widgets.kept_form import KeptForm
from quizzes.export.versions import VERSION_NAMES
from quizzes.export.web.file import FOR_PRACTICE
from quizzes.export.web.marking import MOST_CODES, MarkedCodes, Paste, learner_name, mark, read_paste
from quizzes.export.web.quiz import WebQuiz, quiz_in, unpacked
from quizzes.store import web_quizzes
from quizzes.store.web_quizzes import KeptQuiz

NAME = Text("결과 코드", "Result codes")
# In `work.views` and `work.problems`, and in the session.
_CHOSEN, _PASTING, _ADDING = "web_quiz", "result_codes", "web_quiz_file"
_LAST_PASTE = "last_paste"
_MOST_LISTED = 20
_CAUSES = {
    "slip": Text(
        "잘못 옮겨 적었거나 잘린 코드입니다. 복사해서 다시 보내 달라고 하세요.",
        "It is mistyped or cut short. Ask them to copy it again.",
    ),
    "newer": Text(
        "잘못 옮겨 적었거나 더 새로운 버전의 코드입니다.", "It is mistyped, or from a newer version of this app."
    ),
}


def _add_file(work: Workspace, key: str) -> None:
    if isinstance(file := st.session_state[key], UploadedFile):
        # A new key empties the control, so that the file is not held on to.
        st.session_state[_ADDING] += 1
        with work.attempt(_ADDING), uploaded_content(file) as content:
            quiz = quiz_in(content.read())
            web_quizzes.keep_quiz(learner(), quiz.label, quiz.title, quiz.packed)
            work.views[_CHOSEN] = quiz.label


def _file_box(work: Workspace) -> None:
    key = f"{_ADDING}_{st.session_state.setdefault(_ADDING, 0)}"
    label = t("학생에게 나눠 준 .html 파일", "The .html file that the class got")
    st.file_uploader(label, key=key, on_change=partial(_add_file, work, key), max_upload_size=FILE_MEGABYTES)
    show_problem(work, _ADDING)


def _chosen(work: Workspace, kept: Sequence[KeptQuiz]) -> KeptQuiz:
    def name(each: KeptQuiz) -> str:
        title = each.title or t("제목 없음", "Untitled")
        return f"{each.label} · {title} · {room_widgets.local_time(each.kept_at)}"

    form, names = KeptForm(work.views, ""), {each.label: name(each) for each in kept}
    label = form.kept(_CHOSEN, kept[0].label, names.__contains__)
    control = bound(_CHOSEN, label, form.keep(_CHOSEN))
    st.selectbox(t("퀴즈", "Quiz"), list(names), format_func=names.__getitem__, **control)
    return next(each for each in kept if each.label == label)


def _add_codes(work: Workspace, kept: KeptQuiz) -> None:
    """The box is emptied unless something in it needs mending, or another quiz."""
    st.session_state.pop(_LAST_PASTE, None)
    with work.attempt(_PASTING):
        paste = read_paste(unpacked(web_quizzes.questions_of(learner(), kept)), st.session_state[_PASTING])
        present = web_quizzes.codes_of(learner(), kept.label)
        together = tuple(dict.fromkeys([*present, *map(str, paste.codes)]))
        refuse_above(MOST_CODES, len(together), "코드의 수", "The number of codes")
        web_quizzes.set_codes(learner(), kept.label, together)
        st.session_state[_LAST_PASTE] = kept.label, paste, len(together) - len(present)
        if paste.codes and not (paste.foreign or paste.unreadable):
            st.session_state[_PASTING] = ""


def _left_out(paste: Paste) -> list[Text]:
    foreign = (
        Text.same(f"{code(learner_name(each))}:")
        + Text(f"다른 퀴즈({each.label})의 코드입니다.", f"It is from another quiz, {each.label}.")
        for each in paste.foreign
    )
    return [*(Text.same(f"{code(each.words)}:") + _CAUSES[each.cause] for each in paste.unreadable), *foreign]


def _tell_of(paste: Paste, added: int) -> None:
    left_out, known = _left_out(paste), len(paste.codes) - added
    if paste.codes:
        again = Text(f"{known}개는 이미 있습니다.", f"{known} had been added before.") if known else NO_TEXT
        prose.notice(Text(f"코드 {added}개를 추가했습니다.", f"Added {plural(added, 'code')}.") + again, tone="good")
    if left_out:
        heading = Text(f"{len(left_out)}개는 채점하지 않았습니다.", f"Not marked: {len(left_out)}.")
        more = [Text.same("…")] if len(left_out) > _MOST_LISTED else []
        prose.notice(heading, *left_out[:_MOST_LISTED], *more, tone="caution")
    if not (paste.codes or left_out):
        none = Text(
            "결과 코드를 찾지 못했습니다. 코드는 RS1-로 시작합니다.", "No result code was found. One starts with RS1-."
        )
        prose.notice(none, tone="caution")


def _paste_box(work: Workspace, kept: KeptQuiz) -> None:
    with st.form("paste_codes", border=False):
        st.text_area(
            t("학생이 보낸 코드", "The class's codes"),
            key=_PASTING,
            placeholder=t(
                "채팅 내용이나 스프레드시트의 열을 그대로 붙여 넣으세요. 다른 글이 섞여 있어도 됩니다.",
                "Paste the chat or the spreadsheet's column as it is. Other text may be among the codes.",
            ),
        )
        add = partial(_add_codes, work, kept)
        st.form_submit_button(t("채점하기", "Mark them"), on_click=add, type="primary", key="mark_codes")
    show_problem(work, _PASTING)
    if (last := st.session_state.get(_LAST_PASTE)) and last[0] == kept.label:
        _tell_of(*last[1:])


def _question(quiz: WebQuiz, marked: MarkedCodes) -> None:
    prose.heading(Text("문제 보기", "The questions"))
    answers, version = marked.results.by_question(), 0
    place = room_widgets.chosen_place(answers)
    if len(quiz.versions) > 1:
        names = dict(enumerate(map(Text.same, VERSION_NAMES[: len(quiz.versions)])))
        version = settings.one_of("web_version", Text("유형", "Version"), names)
    given = [each for each in answers[place] if marked.versions[each.learner] == version]
    room_widgets.review(quiz.versions[version][place], place, given)


def _results(quiz: WebQuiz, marked: MarkedCodes) -> None:
    found = marked.results
    prose.show(room_widgets.headcount(len(found.seats), (len(found.given), len(found.seats) * quiz.size)))
    if names := codes(marked.repeated):
        repeated = Text(
            f"같은 이름의 코드가 여럿입니다: {names}. 동명이인일 수 있어 번호를 붙여 모두 집계했습니다. "
            "다시 푼 것이면 아래 ‘코드 빼기’에서 하나를 빼세요.",
            f"These names have more than one code: {names}. They may be namesakes, so each is numbered and counts. "
            "If it was a second try, remove one below.",
        )
        prose.notice(repeated, tone="caution")
    reports = {name: label for name, (label, _) in results.REPORTS.items()}
    shown = settings.one_of("web_report", Text("결과 보기", "Results"), reports)
    results.show_report(found, shown)
    results.downloads(quiz.label, shown, lambda: found)
    if shown == "questions":
        _question(quiz, marked)
    if shown == "learners":
        learner_paper.show(found)


def _remove_code(work: Workspace, label: str, unwanted: str) -> None:
    st.session_state.pop(_LAST_PASTE, None)
    with work.attempt(_PASTING):
        others = tuple(each for each in web_quizzes.codes_of(learner(), label) if each != unwanted)
        web_quizzes.set_codes(learner(), label, others)


def _removal(work: Workspace, label: str, marked: MarkedCodes) -> None:
    names = {seat.learner: seat.nickname for seat in marked.results.by_learner()}
    with st.popover(t("코드 빼기", "Remove a code"), icon=":material/person_remove:"):
        hint = t("고르세요", "Choose")
        chosen = st.selectbox(t("학생", "Learner"), list(names), None, names.__getitem__, "unwanted", placeholder=hint)
        remove = partial(_remove_code, work, label, chosen or "")
        st.button(t("빼기", "Remove"), "remove_code", on_click=remove, disabled=not chosen)


def _forget(work: Workspace, label: str) -> None:
    st.session_state.pop(_LAST_PASTE, None)
    with work.attempt(_PASTING):
        web_quizzes.forget_quiz(learner(), label)


def _deletion(work: Workspace, label: str) -> None:
    with st.popover(t("퀴즈 지우기", "Delete the quiz"), icon=":material/delete:"):
        prose.caption(
            Text(
                "붙여 넣은 코드도 함께 지워집니다. 파일과 코드가 있으면 언제든 다시 채점할 수 있습니다.",
                "Its codes go too. With the file and the codes, you can mark it again at any time.",
            )
        )
        st.button(t("지우기", "Delete"), "delete_web_quiz", on_click=partial(_forget, work, label))


def show(work: Workspace) -> None:
    lead = Text(
        "‘문제’ 탭에서 내려받은 웹 퀴즈는 결과 코드로 끝납니다.",
        "A web quiz, from the Questions tab, ends in a result code.",
    )
    prose.heading(Text("웹 퀴즈 채점", "Mark a web quiz"), lead + FOR_PRACTICE)
    if not (quizzes := web_quizzes.quizzes_of(learner())):
        none = Text(
            "여기서 내려받은 웹 퀴즈가 아직 없습니다. 명령줄이나 다른 컴퓨터에서 만들었다면 그 파일을 고르세요.",
            "You have downloaded no web quiz here. If you made one on the command line or elsewhere, choose its file.",
        )
        prose.notice(none)
        _file_box(work)
        return
    pasting, adding = st.columns([2, 1], gap="large")
    with pasting:
        _paste_box(work, kept := _chosen(work, quizzes))
    with adding, st.expander(t("목록에 없는 퀴즈 추가", "Add a quiz that is not listed")):
        _file_box(work)
    marked = None
    with show_errors():
        if kept.codes:
            quiz = unpacked(web_quizzes.questions_of(learner(), kept))
            _results(quiz, marked := mark(quiz, kept.codes))
    with st.container(key="room_tools", horizontal=True):
        if marked:
            _removal(work, kept.label, marked)
        _deletion(work, kept.label)
