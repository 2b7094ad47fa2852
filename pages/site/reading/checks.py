"""The questions that end a lesson, and its done mark. checks.js asks them with the player."""

from dataclasses import replace
from functools import cache
from itertools import islice, zip_longest
from random import Random

from core.text import Text
from pages.html.experiment import button
from pages.html.glossary_links import term_links
from pages.html.language import lang, t
from pages.html.lesson import (
    CHECK_AGAIN,
    CHECKS,
    CHECKS_RULE,
    CHECKS_TITLE,
    ENOUGH_RIGHT,
    FINISHED,
    MARK_DONE,
    MARK_NOT_DONE,
    PRACTISE,
    checks_score,
)
from pages.html.links import link_at
from pages.html.prose import notice_html, tag
from pages.site.addresses import practice_address
from pages.site.reading.deferred import deferred_html
from pages.site.shell import Site
from quizzes.course.teaching import checked_skills
from quizzes.export.player.packing import Packer
from quizzes.generation.sampler import QuestionFilter, questions
from quizzes.questions.question import Question
from quizzes.questions.syllabus import SKILLS

_ROUNDS = 4
_NOT_KEPT = Text(
    "이 브라우저가 완료 표시를 저장하지 못했습니다. 페이지를 나가면 표시가 사라집니다.",
    "This browser did not store the mark. It will be gone when you leave the page.",
)


@cache
def _rounds(course_id: str, topic: str, seed: int) -> list[list[Question]]:
    """The lesson's skills take turns, and a round keeps to their order. Both languages get the same questions."""
    skills, random = checked_skills(course_id, topic), Random(f"{seed} {topic}")
    streams = (
        questions(random.getrandbits(32), replace(QuestionFilter.usual_for(course_id), skills=(skill,)))
        for skill in random.sample(skills, len(skills))
    )
    asked = filter(None, (question for turn in zip_longest(*streams) for question in turn))
    return [
        sorted(islice(asked, CHECKS), key=lambda question: skills.index((topic, question.skill)))
        for _ in range(_ROUNDS)
    ]


def _content(site: Site, topic: str) -> dict[str, object]:
    packer = Packer(lang(), term_links, heading="span")
    rounds = [
        [
            packer.pack(question, [Text.same(f"{number} / {CHECKS}"), SKILLS[topic, question.skill]])
            for number, question in enumerate(each, 1)
        ]
        for each in _rounds(site.course_id, topic, site.seed)
    ]
    scores = [
        notice_html(checks_score(right), tone="good" if right == CHECKS else "plain") for right in range(CHECKS + 1)
    ]
    labels = {"next": t("다음 문제", "Next question"), "toScore": t("결과 보기", "See the result")}
    return {"rounds": rounds, "scores": scores, "enough": ENOUGH_RIGHT, **labels}


def checks_html(site: Site, topic: str) -> str:
    """The site's quiz has only the course's topics."""
    start = button(Text("확인 문제 풀기", "Start the checks"), 'id="start-checks" class="primary"')
    again = button(CHECK_AGAIN, 'id="check-again" hidden')
    practise = link_at(practice_address(topic), PRACTISE) if topic in site.course.shares else ""
    return (
        tag("h2", CHECKS_TITLE)
        + tag("p", CHECKS_RULE, "muted")
        + '<div id="check" tabindex="-1"></div>'
        + deferred_html(site, "checks", _content(site, topic))
        + tag("div", start + again + practise, "ways-on")
        + f'<div class="done-mark"><div id="is-done" hidden>{notice_html(FINISHED, tone="good")}</div>'
        + button(MARK_DONE, 'id="mark-done"')
        + button(MARK_NOT_DONE, 'id="mark-not-done" hidden')
        + f'</div><div id="not-kept" role="alert" hidden>{notice_html(_NOT_KEPT, tone="caution")}</div>'
    )
