"""Today's study: what is due, what is weak and what is new."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from math import ceil

from quizzes.generation.sampler import course_skills
from quizzes.questions.syllabus import Skill
from quizzes.study.answer import Answer
from quizzes.study.calendar import days_to
from quizzes.study.new_skills import USUAL_DAY, new_skills, skill_shares
from quizzes.study.schedule import FINAL_DAYS, SkillSchedule, skill_schedules

_MOST_DUE, _MOST_DUE_AT_THE_END, _MOST_WEAK = 20, 24, 3
_RECENT, _WEAK_BELOW = 5, 0.6


@dataclass(frozen=True)
class Today:
    """A day's skills. `extra` are studied ones, neither due nor weak, that fill a short day."""

    due: list[Skill]
    weak: list[Skill]
    new: list[Skill]
    extra: list[Skill]

    @property
    def skills(self) -> list[Skill]:
        """The skills of all four kinds, evenly mixed."""
        kinds = (self.due, self.weak, self.new, self.extra)
        spread = {skill: place / len(kind) for kind in kinds for place, skill in enumerate(kind)}
        return sorted(spread, key=spread.__getitem__)


@dataclass(frozen=True)
class Progress:
    """How far a `day`'s study has come: `done` of its skills have been answered or skipped.

    `missed` names the stored questions that were answered wrongly.
    """

    day: date
    skills: list[Skill]
    done: int = 0
    answered: int = 0
    correct: int = 0
    missed: list[str] = field(default_factory=list)


def _recent_share(schedule: SkillSchedule) -> float:
    return sum(recent := schedule.results[-_RECENT:]) / len(recent)


def plan(course: str, answers: Iterable[Answer], today: date, exam: date | None) -> Today:
    days_left, asked = days_to(exam, today), set(course_skills(course))
    schedules = skill_schedules(answers, exam if days_left else None)
    known = {skill: each for skill, each in schedules.items() if skill in asked}
    due = [skill for skill, each in known.items() if each.due <= today]
    if days_left and days_left <= FINAL_DAYS:
        # Those asked longest ago come first, so that every skill gets its turn.
        most = max(_MOST_DUE_AT_THE_END, ceil(len(asked) / FINAL_DAYS))
        due = sorted(due, key=lambda skill: (known[skill].last, known[skill].due))[:most]
    else:
        # Of more than a day holds, those that the exam asks least wait longest.
        shares = skill_shares(course)
        waited = {skill: (today - known[skill].due).days + 1 for skill in due}
        due = sorted(due, key=lambda skill: (-shares[skill] * waited[skill], -waited[skill]))[:_MOST_DUE]
    others = sorted((skill for skill in known if skill not in due), key=lambda skill: _recent_share(known[skill]))
    rested = [skill for skill in others if known[skill].last < today]
    weak = [skill for skill in rested if _recent_share(known[skill]) < _WEAK_BELOW][:_MOST_WEAK]
    new = new_skills(course, known, days_left)
    fillers = [skill for skill in dict.fromkeys(rested + others) if skill not in weak]
    return Today(due, weak, new, fillers[: max(0, USUAL_DAY - len(due) - len(weak) - len(new))])
