"""Which files make the manual. Each goes by its path in the project, which is also how the pages link to it."""

from functools import cache
from pathlib import Path
from typing import Literal

from core.text import Lang, Text

ROOT = Path(__file__).parents[2]
# The pages, and all that they link to. pyproject.toml and .dockerignore have them too.
_PATTERNS = (
    "README*.md",
    "CHANGELOG.md",
    "LICENSE",
    "LICENSES/*",
    "docs/**/*.*",
    "deploy/Caddyfile",
    "data/datasets/README.md",
    "data/datasets/console/index.csv",
)
MANUAL = "/manual/"

Guide = Literal["candidate", "student", "teacher"]
READERS: dict[Guide, Text] = {
    "candidate": Text("수험생", "Candidate"),
    "student": Text("학생", "Student"),
    "teacher": Text("교수자", "Teacher"),
}


@cache
def manual_files() -> frozenset[str]:
    return frozenset(file.relative_to(ROOT).as_posix() for pattern in _PATTERNS for file in ROOT.glob(pattern))


def source_of(page: str) -> str:
    return (ROOT / page).read_text(encoding="utf-8")


def language_of(page: str) -> Lang:
    return "ko" if page.endswith(".ko.md") else "en"


def in_language(page: str, language: Lang) -> str:
    """The path that the page has, or would have, in a language."""
    return page.removesuffix(".md").removesuffix(".ko") + (".ko.md" if language == "ko" else ".md")


def guide_page(guide: Guide, language: Lang) -> str:
    return in_language(f"docs/{guide}.md", language)
