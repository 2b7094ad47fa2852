"""A page of the manual as HTML, with the anchors that GitHub gives its headings."""

import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html import escape
from importlib.resources import files
from itertools import pairwise
from urllib.parse import unquote, urlsplit

from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from PIL import Image

from pages.html.language import t
from pages.html.markdown import markdown_parser
from pages.manual.files import ROOT

# A file's address, from its path in the project. None, if the reader cannot get it from where they are.
AddressOf = Callable[[str], str | None]

_MARKDOWN = markdown_parser().use(anchors_plugin, max_level=3)
# The bar has the switch of language, and a comment is for whoever edits the page.
_LEFT_OUT = re.compile(r"^(\[(한국어|English)\]\(\S+\)|<!--.*-->)$", re.MULTILINE)


@dataclass(frozen=True)
class Article:
    title: str
    html: str


def article_style() -> str:
    return (files(__package__) / "manual.css").read_text(encoding="utf-8")


def parsed(source: str) -> list[Token]:
    return _MARKDOWN.parse(_LEFT_OUT.sub("", source))


def linked_file(page: str, link: str) -> str | None:
    """The path in the project that a page's link names. None for a link within the page, or to another host."""
    parts = urlsplit(link)
    if parts.scheme or not parts.path:
        return None
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(parts.path)))


def _picture(file: str, address: str) -> dict[str, str | int | float]:
    """Its attributes. With its size given, a heading further down stays where a link has led."""
    with Image.open(ROOT / file) as picture:
        return {"src": address, "width": picture.width, "height": picture.height, "loading": "lazy"}


def _addressed(line: list[Token], page: str, address_of: AddressOf) -> Iterator[Token]:
    """A link to what has no address leaves only its words."""
    is_dropped = False
    for token in line:
        link = str(token.attrs.get("href") or token.attrs.get("src") or "")
        file = linked_file(page, link)
        address = file and address_of(file)
        if token.type == "link_open":
            is_dropped = bool(file and not address)
        if file and address:
            anchor = "".join(link.partition("#")[1:])
            token.attrs |= _picture(file, address) if token.type == "image" else {"href": address + anchor}
        if not (is_dropped and token.tag == "a"):
            yield token


def article(page: str, source: str, address_of: AddressOf) -> Article:
    """After its title comes the list of its sections."""
    tokens = parsed(source)
    for token in tokens:
        token.children = token.children and list(_addressed(token.children, page, address_of))
    sections = "".join(
        f'<li><a href="#{opening.attrs["id"]}">{escape(heading.content)}</a></li>'
        for opening, heading in pairwise(tokens)
        if opening.type == "heading_open" and opening.tag == "h2"
    )
    contents = f'<nav aria-label="{t("차례", "Contents")}"><ul>{sections}</ul></nav>'
    text = _MARKDOWN.renderer.render(tokens[3:], _MARKDOWN.options, {}).replace("<pre>", '<pre tabindex="0">')
    title = tokens[1].content
    return Article(title, f'<article class="manual"><h1>{escape(title)}</h1>{contents}<div>{text}</div></article>')
