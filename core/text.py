"""Learner-facing text, with Korean and English side by side so that neither can be missing."""

import logging
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from core.particles import OPEN_PARTICLE, particle_after

Lang = Literal["ko", "en"]
Tone = Literal["good", "caution", "plain"]

# Unicode non-characters mark where a name starts and ends, so no user's text can close the mark.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_MARKS = re.compile(f"[{_OPEN}{_CLOSE}]")
_LONGEST_GLOSS = 120


def code(name: object) -> str:
    """Mark a variable, level or piece of R inside a sentence. Pages show it literally, in code type."""
    return f"{_OPEN}{_MARKS.sub('', str(name))}{_CLOSE}"


def codes(names: Iterable[object], at_most: int = 12) -> str:
    marked = [code(name) for name in names]
    return ", ".join([*marked[:at_most], "…"] if len(marked) > at_most else marked)


def plural(count: int, noun: str) -> str:
    """Such as "1 level" or "3 levels"."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def _with_particles(korean: str) -> str:
    def settle(pair: re.Match[str]) -> str:
        before = korean[: pair.start()]
        is_in_a_name = before.count(_OPEN) > before.count(_CLOSE)
        return pair[0] if is_in_a_name else particle_after(_MARKS.sub("", before[-_LONGEST_GLOSS:]), pair[0])

    return OPEN_PARTICLE.sub(settle, korean)


@dataclass(frozen=True)
class Text:
    """Plain prose, never Markdown or HTML.

    After a name or number, Korean is written with 은(는), 이(가), 을(를), 과(와), (으)로, (이)라 or (이)나.
    It gets the form that suits the sound before it.
    """

    ko: str
    en: str

    def __post_init__(self) -> None:
        if "(" in self.ko:
            object.__setattr__(self, "ko", _with_particles(self.ko))

    @classmethod
    def same(cls, text: str) -> "Text":
        return cls(text, text)

    @classmethod
    def verbatim(cls, typed: str) -> "Text":
        """Someone's own prose. An empty name within each 은(는) keeps it as it was typed."""
        return cls.same(OPEN_PARTICLE.sub(lambda pair: pair[0].replace("(", f"({code('')}"), _MARKS.sub("", typed)))

    @classmethod
    def join(cls, texts: Iterable["Text"], separator: str = " ") -> "Text":
        parts = [text for text in texts if text]
        return cls(separator.join(part.ko for part in parts), separator.join(part.en for part in parts))

    def __add__(self, other: "Text") -> "Text":
        return Text.join([self, other])

    def __bool__(self) -> bool:
        return bool(self.ko or self.en)

    def format(self, *values: object) -> "Text":
        return Text(self.ko.format(*values), self.en.format(*values))

    def capitalised(self) -> "Text":
        return Text(self.ko, self.en[:1].upper() + self.en[1:])

    def pieces(self, lang: Lang) -> Iterator[tuple[str, bool]]:
        """Runs of text, each with whether it was marked by `code`."""
        runs = _MARKS.split(self.ko if lang == "ko" else self.en)
        return ((run, index % 2 == 1) for index, run in enumerate(runs) if run)

    def plain(self, lang: Lang) -> str:
        return "".join(run for run, _ in self.pieces(lang))


NO_TEXT = Text("", "")
_HYPHEN_AS_MINUS = re.compile(f"{_OPEN}[^{_CLOSE}]*|(?<![\\w{_CLOSE}])(-)(?=\\d)")


def with_minus_signs(text: Text) -> Text:
    """With − before each negative number, as books print it. Code keeps R's hyphen."""
    return Text(
        *(_HYPHEN_AS_MINUS.sub(lambda found: "−" if found[1] else found[0], each) for each in (text.ko, text.en))
    )


class LearnerError(Exception):
    """Bad input. The message names the cause and the remedy."""

    def __init__(self, ko: str, en: str) -> None:
        self.message = Text(ko, en)
        super().__init__(self.message.plain("en"))

    @classmethod
    def saying(cls, message: Text) -> "LearnerError":
        return cls(message.ko, message.en)


class InternalError(LearnerError):
    """A fault of the app's own. Making one logs its `cause`, which fails any test. The learner gets an apology."""

    def __init__(self, cause: Exception) -> None:
        logging.getLogger("regstudy").error("An internal error", exc_info=cause)
        super().__init__(
            "죄송합니다. 앱의 오류로 이 계산을 끝내지 못했습니다. 입력의 잘못이 아닙니다.",
            "Sorry: a fault in this app stopped the calculation. It is not your mistake.",
        )


class Guidance(LearnerError):
    """A view has nothing to show yet. The message says what to choose next, and is shown as a hint."""
