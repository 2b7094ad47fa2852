"""The exam's forms of item, each built in one place: judge statements, find a number, choose a set."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations

from core.text import NO_TEXT, Text
from quizzes.case import Case
from quizzes.misconceptions import Misconception
from quizzes.question import Claim, Exhibit, Item, Unsuitable, require

OPTIONS = 4
FILL_THE_BLANK = Text("물음표(?) 자리에 들어갈 값에 가장 가까운 것은?", "Which is closest to the value marked “?”")


@dataclass(frozen=True)
class Fact:
    """One matter, stated rightly and wrongly. An item takes each matter once, so no option gives another away."""

    matter: str
    right: Text
    wrong: Text
    misconception: Misconception
    reason: Text
    evidence: tuple[str, ...] = ()

    def claim(self, true: bool) -> Claim:
        if true:
            return Claim(self.right, self.reason, self.evidence)
        return Claim(self.wrong, self.reason, self.evidence, self.misconception)


def judged(case: Case, exhibit: Exhibit, writers: Sequence[Callable[[Case], Fact]], asks_true: bool) -> Item:
    """Four statements, of which one is wrong or, with `asks_true`, one is right."""
    facts: dict[str, Fact] = {}
    for write in case.sample(writers, len(writers)):
        with suppress(Unsuitable):
            fact = write(case)
            facts.setdefault(fact.matter, fact)
    chosen = case.sample(list(facts.values())[:OPTIONS], OPTIONS)
    claims = tuple(fact.claim(asks_true == (index == 0)) for index, fact in enumerate(chosen))
    if asks_true:
        prompt = Text("결과에 대한 해석으로 가장 적절한 것은?", "Which reading of the output is right?")
    else:
        prompt = Text("결과에 대한 해석으로 가장 적절하지 않은 것은?", "Which reading of the output is NOT right?")
    return Item(exhibit, prompt, claims, asks_true)


def one_of(case: Case, key: Claim, rivals: Iterable[Claim]) -> tuple[Claim, ...]:
    return key, *case.sample(rivals, OPTIONS - 1)


@dataclass(frozen=True)
class Slip:
    """A wrong result, and the reason: the mistake that leads to it."""

    value: float
    misconception: Misconception
    reason: Text
    evidence: tuple[str, ...] = ()


def _three_digits(value: float) -> str:
    return f"{value:.0f}" if 999.5 <= abs(value) < 1e12 else f"{value:#.3g}".rstrip(".")


def in_full(value: float) -> str:
    """A sum of printed figures, without the noise of binary arithmetic."""
    return f"{value:.12g}"


def whole(value: float) -> str:
    return f"{value:.0f}"


def numbers(
    case: Case,
    answer: float,
    working: Text,
    evidence: tuple[str, ...],
    slips: Sequence[Slip],
    show: Callable[[float], str] = _three_digits,
    gap: float | None = None,
) -> tuple[Claim, ...]:
    """Options at least `gap` apart, by default a twelfth of their size. `working` has {} where the answer goes."""
    values, rivals = [answer], []
    for slip in case.sample(slips, len(slips)):
        if all(abs(slip.value - value) >= (gap or max(abs(slip.value), abs(value)) / 12) for value in values):
            values.append(slip.value)
            rivals.append(
                Claim(Text.same(show(slip.value)), slip.reason, slip.evidence or evidence, slip.misconception)
            )
    require(len({show(value) for value in values}) == len(values))
    reason = Text(*(show(answer).join(text.rsplit("{}", 1)) for text in (working.ko, working.en)))
    return one_of(case, Claim(Text.same(show(answer)), reason, evidence), rivals)


@dataclass(frozen=True)
class Member:
    """A candidate for a set, with whether it belongs and why."""

    belongs: bool
    reason: Text
    evidence: tuple[str, ...]


def sets(case: Case, members: Mapping[Text, Member]) -> tuple[Claim, ...]:
    """The right set and three others. Two members are in doubt, so no option is the options' majority vote."""
    doubtful = case.sample(members, 2)

    def claim(flipped: Sequence[Text]) -> Claim:
        listed = [name for name, member in members.items() if member.belongs != (name in flipped)]
        cited = [member for name, member in members.items() if name in flipped or not flipped]
        return Claim(
            Text.join(listed, ", ") or Text("없다", "None"),
            sum((member.reason for member in cited), NO_TEXT),
            tuple(key for member in cited for key in member.evidence),
            Misconception.DECISION_REVERSED if flipped else None,
        )

    return tuple(claim(flipped) for size in range(3) for flipped in combinations(doubtful, size))
