"""The questions of a web file as the file carries them, so that any later release can mark its codes."""

import re
import zlib
from base64 import b64decode
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

import msgspec
from msgspec import Raw, Struct

from core.limits import refuse_above
from core.text import LearnerError, Text
from quizzes.export.versions import VERSION_NAMES, Version
from quizzes.export.web.result_codes import ALPHABET, GROUP
from quizzes.questions.question import Question
from quizzes.store.records import from_record, to_record

MOST_QUESTIONS = 100
_LARGEST = 40_000_000
_IN_FILE = re.compile(rb'id="regstudy-quiz"[^>]{0,100}>([A-Za-z0-9+/=\s]+)<')
_NOT_A_QUIZ = Text(
    "웹 퀴즈 파일이 아니거나, 손상되었거나, 더 새로운 버전의 파일입니다. 학생에게 나눠 준 .html 파일을 고르세요.",
    "That is not a web quiz, or it is damaged or from a newer version. Choose the .html file that the class got.",
)


class _StoredQuiz(Struct):
    title: str
    versions: list[list[Raw]]


@dataclass(frozen=True, eq=False)
class WebQuiz:
    """A quiz, with the JSON that it is stored as. An untitled one has an empty `title`."""

    title: str
    versions: Sequence[Sequence[Question]]
    stored: bytes

    @cached_property
    def label(self) -> str:
        """What the file and each of its result codes are known by."""
        return "".join(ALPHABET[byte % len(ALPHABET)] for byte in sha256(self.stored).digest()[:GROUP])

    @property
    def size(self) -> int:
        return len(self.versions[0])

    @cached_property
    def packed(self) -> bytes:
        return zlib.compress(self.stored)


def web_quiz(versions: Sequence[Version], title: str) -> WebQuiz:
    refuse_above(MOST_QUESTIONS, len(versions[0]), "웹 퀴즈의 문제 수", "The number of questions in a web quiz")
    stored = _StoredQuiz(title.strip(), [[Raw(to_record(question)) for question in version] for version in versions])
    return WebQuiz(stored.title, versions, msgspec.json.encode(stored))


def unpacked(packed: bytes) -> WebQuiz:
    try:
        content = zlib.decompressobj().decompress(packed, _LARGEST)
        stored = msgspec.json.decode(content, type=_StoredQuiz)
        (size,) = {len(version) for version in stored.versions}
        if not 0 < size <= MOST_QUESTIONS or len(stored.versions) > len(VERSION_NAMES):
            raise ValueError("not a size that is written")
        versions = [[from_record(bytes(record)) for record in version] for version in stored.versions]
    except (zlib.error, msgspec.MsgspecError, ValueError) as error:
        raise LearnerError.saying(_NOT_A_QUIZ) from error
    return WebQuiz(stored.title, versions, content)


def quiz_in(file: bytes) -> WebQuiz:
    try:
        (text,) = _IN_FILE.findall(file)
        return unpacked(b64decode(text))
    except ValueError as error:
        raise LearnerError.saying(_NOT_A_QUIZ) from error
