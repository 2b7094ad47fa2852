"""A quiz as one HTML file, with the player and every outcome inside it."""

from base64 import b64encode
from importlib.resources import files

from core.exports.document import render
from core.text import Lang, Text, plural
from quizzes.export.player import player_script, player_style
from quizzes.export.player.packing import Packer, script_json
from quizzes.export.titles import field_of
from quizzes.export.versions import VERSION_NAMES
from quizzes.export.web.quiz import WebQuiz
from quizzes.export.web.result_codes import listed_responses
from quizzes.questions.question import Question
from quizzes.rendering import labels_of
from quizzes.rooms.limits import NICKNAME_LENGTH

FOR_PRACTICE = Text(
    "정답이 파일 안에 들어 있어 누구나 찾아볼 수 있습니다. 시험이 아닌 연습용입니다.",
    "The keys are inside the file, where anyone can find them. So it is for practice, not for an exam.",
)
_PACKAGE = "quizzes.export.web"
_WORDS = {
    "next": Text("다음 문제", "Next question"),
    "toResult": Text("결과 보기", "See the result"),
    "right": Text("정답", "right"),
    "wrong": Text("오답", "wrong"),
}


def _packs(quiz: WebQuiz, lang: Lang) -> dict[str, object]:
    """What quiz.js plays."""

    def packed(question: Question, number: int, version: str) -> dict[str, object]:
        labels = [Text(f"문제 {number} / {quiz.size}", f"Question {number} of {quiz.size}"), labels_of(question)[0]]
        if len(quiz.versions) > 1:
            labels.append(Text(f"{version}형", f"Version {version}"))
        return {"pack": Packer(lang).pack(question, labels), "listed": listed_responses(question)}

    versions = [
        [packed(question, number, name) for number, question in enumerate(version, 1)]
        for name, version in zip(VERSION_NAMES, quiz.versions, strict=False)
    ]
    return {"label": quiz.label, "versions": versions} | {name: words.plain(lang) for name, words in _WORDS.items()}


def as_web_file(quiz: WebQuiz, lang: Lang) -> str:
    modules = ((files(_PACKAGE) / name).read_text(encoding="utf-8") for name in ("result_code.js", "quiz.js"))
    return render(
        _PACKAGE,
        "web_quiz.html",
        lang,
        quiz=quiz,
        title=Text.same(quiz.title) or field_of(quiz.versions[0]) + Text("퀴즈", "quiz"),
        size=Text(f"{quiz.size}문제", plural(quiz.size, "question")),
        longest_name=NICKNAME_LENGTH,
        for_practice=FOR_PRACTICE,
        packs=script_json(_packs(quiz, lang)),
        stored=b64encode(quiz.packed).decode(),
        style=player_style(),
        script=player_script(*modules),
    )
