"""The manual's pages agree with each other and with the app."""

import re
from functools import cache
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest

from pages.manual.article import linked_file, parsed
from pages.manual.files import ROOT, in_language, language_of, manual_files, source_of

PAGES = sorted(file for file in manual_files() if file.endswith(".md"))
FOR_DEVELOPERS = {"CHANGELOG.md", "data/datasets/README.md"} | {
    f"docs/{name}.md" for name in ("architecture", "extending", "performance")
}
FOR_USERS = [page for page in PAGES if page not in FOR_DEVELOPERS]
# Its Korean page is a digest, which links to the English lists.
DIGESTED = "docs/r.md"
# What follows each quotation mark, up to the next of its kind.
_STRING = re.compile(r"""(["'])(?=(.*?)\1)""")
# The page puts these together from parts.
_COMPOSED = {"표 복사", "Copy table"}
_NUMBER = re.compile(r"\{[^{}]*\}|%d|\d+")


@cache
def blocks(page):
    return parsed(source_of(page))


def inline(page):
    return [token for block in blocks(page) for token in block.children or ()]


def anchors(page):
    return [block.attrs["id"] for block in blocks(page) if block.type == "heading_open"]


def links(page):
    """The file and the anchor of each link and picture."""
    addresses = [each for token in inline(page) if (each := token.attrs.get("href") or token.attrs.get("src"))]
    return [(linked_file(page, each) or page, unquote(urlsplit(each).fragment)) for each in addresses]


def outline(page):
    """What a page has in either language."""

    def place(file, anchor):
        english = in_language(file, "en") if file.endswith(".md") else file.replace("-ko.png", "-en.png")
        return english, anchors(file).index(anchor) if anchor and english != DIGESTED else -1

    def commands(block):
        if block.info == "r":
            return re.findall(r"[\w.]+\(", block.content)
        return re.sub(r' --lang \w+|"[^"]*"|#.*', "", block.content)

    return {
        "headings, steps and rows": [
            block.tag for block in blocks(page) if block.type in ("heading_open", "list_item_open", "tr_open")
        ],
        "commands": [commands(block) for block in blocks(page) if block.type == "fence"],
        "links": sorted(place(*link) for link in links(page)),
    }


@cache
def words_on_screen():
    folders = ("pages", "quizzes", "core/exports", "data/courses")
    files = (
        file for folder in folders for file in (ROOT / folder).rglob("*") if file.suffix in (".py", ".html", ".toml")
    )
    sources = (file.read_text(encoding="utf-8") for file in files if "topics" not in file.parts)
    return _COMPOSED | {_NUMBER.sub("#", words) for source in sources for _, words in _STRING.findall(source)}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        (page, file, anchor)
        for page in PAGES
        for file, anchor in links(page)
        if file not in manual_files() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked_to():
    reached = {file for page in PAGES for file, _ in links(page) if file != page}
    assert {file for file in manual_files() if file.startswith("docs/")} - reached == set()


@pytest.mark.parametrize("page", [page for page in FOR_USERS if language_of(page) == "en"])
def test_a_users_page_is_the_same_in_korean(page):
    korean = in_language(page, "ko")
    for one, other in ((page, korean), (korean, page)):
        assert source_of(one).splitlines()[2].endswith(f"]({other.rpartition('/')[2]})")
    assert page == DIGESTED or outline(korean) == outline(page)


def test_a_link_keeps_to_the_readers_language():
    strays = [
        (page, file)
        for page in FOR_USERS
        for file, _ in links(page)
        if (file in FOR_USERS and file != DIGESTED and language_of(file) != language_of(page))
        or (file.endswith(".png") and not file.endswith(f"-{language_of(page)}.png"))
    ]
    assert strays == []


def test_what_is_bold_is_a_label_on_the_screen():
    unknown = [
        (page, label)
        for page in FOR_USERS
        if page.startswith("docs/")
        for opening, words in pairwise(inline(page))
        if opening.type == "strong_open"
        for label in words.content.split(" › ")
        if _NUMBER.sub("#", label) not in words_on_screen()
    ]
    assert unknown == []


def test_no_bold_is_left_as_asterisks():
    """Markdown does not close it between a bracket and a Korean particle."""
    texts = [(page, token.content) for page in PAGES for token in inline(page) if token.type == "text"]
    assert [(page, text) for page, text in texts if "**" in text] == []


def test_pictures_are_described_and_small():
    assert all(token.content for page in PAGES for token in inline(page) if token.type == "image")
    assert sum((ROOT / file).stat().st_size for file in manual_files() if file.endswith(".png")) < 2_500_000
