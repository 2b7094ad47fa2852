"""The candidate's guide on the site, with the page of the site's own rules."""

from functools import partial
from pathlib import PurePosixPath

from core.text import Text
from pages.html.language import lang
from pages.manual.article import article, article_style
from pages.manual.files import ROOT, in_language, source_of
from pages.site.addresses import GUIDE
from pages.site.shell import Site

_PAGES = {"docs/candidate.md": GUIDE, "docs/site.md": "about.html"}
_END = "<!-- The study site's copy ends here. -->"


def _address_of(site: Site, file: str) -> str | None:
    if file.endswith(".png"):
        return site.add_file(PurePosixPath(file).name, (ROOT / file).read_bytes())
    return _PAGES.get(in_language(file, "en"))


def add_guide(site: Site) -> None:
    for _ in site.each_language():
        style = site.add_file("manual.css", article_style())
        for page, name in _PAGES.items():
            source = source_of(in_language(page, lang())).partition(_END)[0]
            text = article(page, source, partial(_address_of, site))
            site.add_page(name, Text.same(text.title), text.html, "home", [style])
