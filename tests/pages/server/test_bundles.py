"""The scripts that a first visit fetches."""

import gzip
import re
from http.client import HTTPConnection

import pytest

from pages.server.streamlit_internals import FRONT_END
from tests.server import serving

GZIP = {"Accept-Encoding": "gzip, deflate, br"}


@pytest.fixture(scope="module")
def get(tmp_path_factory):
    def get(path, headers=GZIP):
        (connection := HTTPConnection("127.0.0.1", server.port)).request("GET", path, headers=headers)
        body = (response := connection.getresponse()).read()
        connection.close()
        return response, body

    with serving(tmp_path_factory.mktemp("hosted"), "--allow-host", "stats.example.org") as server:
        yield get


def test_all_that_the_page_names_is_sent_compressed_and_kept(get):
    page = get("/quiz", {})[1].decode()
    paths = re.findall(r'"\./(static/[^"]+)"', page)
    named = {path.rpartition("/")[2].partition(".")[0] for path in paths}
    assert named >= {"index", "Html", "purify", "BidiComponent", "Button"} and len(set(paths)) == len(paths)
    assert 'as="font"' not in page and "font-display: swap" in page
    for path in paths:
        response, body = get(f"/{path}")
        assert gzip.decompress(body) == (FRONT_END / path).read_bytes()
        assert "immutable" in response.headers["Cache-Control"] and response.headers["Vary"] == "Accept-Encoding"
        assert response.headers["Content-Encoding"] == "gzip"


def test_plotly_is_sent_as_the_browser_asks_for_it(get):
    (plain, whole), (compressed, body) = get("/plotly.min.js", {}), get("/plotly.min.js")
    assert "Content-Encoding" not in plain.headers and gzip.decompress(body) == whole
    assert compressed.headers["Content-Type"].startswith("text/javascript")
    part, body = get("/plotly.min.js", GZIP | {"Range": "bytes=10-19"})
    assert (part.status, body) == (206, whole[10:20])
    for each in (plain, compressed):
        assert get("/plotly.min.js", GZIP | {"If-None-Match": each.headers["ETag"]})[0].status == 304
