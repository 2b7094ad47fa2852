"""The manual as the app serves it and as the study site keeps it."""

import posixpath
import re
from urllib.parse import unquote, urldefrag

import pytest
from starlette.requests import Request

from pages.html.language import use_language
from pages.manual.article import article
from pages.manual.files import MANUAL, manual_files
from pages.manual.route import MANUAL_ROUTE
from pages.site.addresses import TABS
from pages.site.guide import add_guide
from pages.site.shell import MANIFEST, Site

_ADDRESS = re.compile(r'(?:href|src)="(?!data:)([^"]*)"')


def served(file):
    return MANUAL_ROUTE.endpoint(Request({"type": "http", "path_params": {"file": file}}))


@pytest.mark.parametrize(("page", "language"), [("docs/teacher.ko.md", "ko"), ("README.md", "en")])
def test_the_app_serves_a_page_with_all_that_it_links_to(page, language):
    html = served(page).body.decode()
    assert f'<html lang="{language}">' in html and "<img" in html
    files = {urldefrag(each).url for each in _ADDRESS.findall(html)} - {"", "/"}
    assert files <= {MANUAL + file for file in manual_files()}


def test_a_picture_is_a_picture_and_any_other_file_is_text():
    assert served("docs/images/model-ko.png").media_type == "image/png"
    assert served("deploy/Caddyfile").media_type == "text/plain"


@pytest.mark.parametrize("file", ["", "docs", "docs/none.md", "app.py", "docs/../app.py", "/docs/r.md", ".env"])
def test_it_serves_nothing_else(file):
    assert served(file).status_code == 404


def test_a_link_keeps_its_anchor_and_one_that_leads_nowhere_keeps_its_words():
    source = "# T\n\n[English](a.md)\n\n## 1. 첫 절\n\n[here](#1-첫-절) [kept](../b.md#c) [lost](d.md) <b>"
    with use_language("ko"):
        html = unquote(article("docs/a.ko.md", source, {"b.md": "b.html"}.get).html)
    assert '<h2 id="1-첫-절">' in html and "English" not in html
    assert '<a href="#1-첫-절">here</a> <a href="b.html#c">kept</a> lost &lt;b&gt;' in html


def test_the_sites_guide_needs_nothing_that_the_site_lacks():
    add_guide(site := Site("adsp", ("ko", "en"), 1))
    pages = {path: content.decode() for path, content in site.files.items() if path.endswith(".html")}
    assert "Sit a mock exam" in pages["en/guide.html"] and "More in the app" not in pages["en/guide.html"]
    for path, html in pages.items():
        for address in set(_ADDRESS.findall(html)) - {*TABS.values(), MANIFEST}:
            name, anchor = urldefrag(unquote(address))
            file = posixpath.normpath(posixpath.join(posixpath.dirname(path), name)) if name else path
            assert file in site.files and (not anchor or f' id="{anchor}"' in pages[file])
