"""Writing a site to a folder."""

import json

import pytest
from click.testing import CliRunner

from commands import cli
from core.text import Text
from pages.site.build import finished, write
from pages.site.shell import Site


def small_site(content, languages=("ko", "en")):
    site = Site("adsp", languages, 0)
    for _ in site.each_language():
        site.add_page("index.html", Text.same("Home"), "", "home", scripts=[site.add_file("home.js", content)])
    return finished(site)


def test_a_new_build_replaces_the_last_and_leaves_other_files(tmp_path):
    write(small_site("1"), tmp_path)
    for name in ("CNAME", "assets/mine.png"):
        (tmp_path / name).write_text("mine")
    write(second := small_site("2", ("en",)), tmp_path)
    found = {file.relative_to(tmp_path).as_posix() for file in tmp_path.rglob("*") if file.is_file()}
    assert found == {*second, "CNAME", "assets/mine.png"}


def test_the_same_site_is_the_same_bytes_and_another_is_another_build():
    first, second = (json.loads(small_site(content)["files.json"]) for content in "12")
    assert small_site("1") == small_site("1") and first["build"] != second["build"]


def test_each_language_installs_with_icons_that_are_there():
    files = small_site("1")
    for folder, way_up in (("", "./"), ("en/", "../")):
        manifest = json.loads(files[f"{folder}manifest.webmanifest"])
        assert (manifest["scope"], manifest["display"]) == (way_up, "standalone")
        assert folder + manifest["start_url"] in files
        assert [icon["src"].removeprefix(way_up) in files for icon in manifest["icons"]] == [True, True]


def test_a_listing_cannot_have_a_file_outside_the_folder_deleted(tmp_path):
    (folder := tmp_path / "site").mkdir()
    (tmp_path / "thesis.txt").write_text("mine")
    (folder / "files.json").write_text(json.dumps({"files": ["../thesis.txt", str(tmp_path / "thesis.txt")]}))
    write(small_site("1"), folder)
    assert (tmp_path / "thesis.txt").exists()


@pytest.mark.parametrize(
    ("options", "words"),
    [([], "other web pages"), (["--course", "x"], "choose from"), (["--lang", "x"], "--lang")],
)
def test_the_command_refuses_before_it_writes(tmp_path, options, words):
    (tmp_path / "index.html").write_text("mine")
    ran = CliRunner().invoke(cli, ["site", str(tmp_path), *options])
    assert ran.exit_code and words in ran.output
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]
