"""The topics and skills in data/syllabus.toml."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from core.disk_cache import cached_on_disk
from core.text import Text, code

DATA = Path(__file__).resolve().parents[2] / "data"


def read_text(entry: Mapping[str, str]) -> Text:
    """From a data file, where backticks mark code."""
    return Text(*(re.sub("`(.+?)`", lambda name: code(name[1]), entry[lang]) for lang in ("ko", "en")))


@dataclass(frozen=True)
class Topic:
    name: Text
    skills: Mapping[str, Text]


TOPICS = {
    topic: Topic(Text(**entry["name"]), {key: Text(**name) for key, name in entry["skills"].items()})
    for topic, entry in tomllib.loads((DATA / "syllabus.toml").read_text(encoding="utf-8")).items()
}


def topic_files(folder: str) -> dict[str, dict[str, Any]]:
    """What each topic's TOML file in a folder of data/ holds."""
    texts = [(DATA / folder / f"{topic}.toml").read_text(encoding="utf-8") for topic in TOPICS]
    return dict(zip(TOPICS, cached_on_disk(folder, texts, lambda: [*map(tomllib.loads, texts)]), strict=True))


# A topic's id, and a skill's id within it.
Skill = tuple[str, str]
SKILLS: dict[Skill, Text] = {
    (topic, skill): name for topic, each in TOPICS.items() for skill, name in each.skills.items()
}

# The template, topic and skill of a question that a teacher wrote. It counts towards no topic of the syllabus.
WRITTEN = "written"
_WRITTEN_NAME = Text("선생님 문제", "Teacher's own")


def topic_name(topic: str) -> Text:
    """A stored question may have a topic that the syllabus no longer has."""
    if topic in TOPICS:
        return TOPICS[topic].name
    return _WRITTEN_NAME if topic == WRITTEN else Text.same(topic)


def skill_name(topic: str, skill: str) -> Text:
    return SKILLS.get((topic, skill)) or topic_name(topic)
