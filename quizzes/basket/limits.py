"""The size past which a basket refuses. docs/classroom.md states it."""

from core.limits import lowered
from core.text import LearnerError

MOST_QUESTIONS = lowered(100, 50)


def require_space(size: int) -> None:
    if size > MOST_QUESTIONS:
        raise LearnerError(
            f"바구니에는 {MOST_QUESTIONS}문제까지 담을 수 있습니다. {size - MOST_QUESTIONS}문제를 줄이세요.",
            f"A basket holds {MOST_QUESTIONS} questions. That is {size - MOST_QUESTIONS} too many.",
        )
