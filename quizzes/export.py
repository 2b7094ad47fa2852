"""Questions as JSON."""

import json
from collections.abc import Iterable

from core.text import Lang
from quizzes.question import Question


def _record(question: Question, lang: Lang) -> dict[str, object]:
    exhibit = question.exhibit
    options = [
        {
            "text": option.sentence.plain(lang),
            "correct": index == question.key,
            "why": question.why(option).plain(lang),
            "misconception": option.misconception and option.misconception.tag,
        }
        for index, option in enumerate(question.options)
    ]
    return {
        "template": question.template,
        "seed": question.seed,
        "topic": question.topic,
        "kind": "choice",
        "stem": (question.setting + question.prompt).plain(lang),
        "r_code": exhibit.script,
        "r_output": exhibit.output.text or None,
        "shown_code": exhibit.command or None,
        "shown_output": exhibit.blanked.text or None,
        "options": options,
        "explanation": options[question.key]["why"],
    }


def as_json(questions: Iterable[Question], lang: Lang) -> str:
    return json.dumps([_record(question, lang) for question in questions], ensure_ascii=False, indent=2) + "\n"
