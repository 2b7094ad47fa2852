"""The title of a handout that its teacher has not named."""

from collections.abc import Sequence

from core.text import Text
from quizzes.questions.courses import COURSES
from quizzes.questions.question import Question
from quizzes.questions.syllabus import WRITTEN


def field_of(questions: Sequence[Question]) -> Text:
    """Regression, unless some topic is outside it."""
    topics = {question.topic for question in questions} - {WRITTEN}
    if topics and topics <= COURSES["regression"].shares.keys():
        return Text("회귀분석", "Regression")
    return Text("데이터 분석", "Data analysis")
