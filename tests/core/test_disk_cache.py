import pytest

from core import disk_cache
from core.disk_cache import cached_on_disk


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(disk_cache, "_FOLDER", tmp_path / "cache")
    return tmp_path / "cache"


def test_a_result_is_kept_until_its_sources_change(folder):
    assert cached_on_disk("a", ["x", "y"], lambda: {"made": 1}) == {"made": 1}
    assert cached_on_disk("a", ["x", "y"], lambda: {"made": 2}) == {"made": 1}
    assert cached_on_disk("a", ["xy", ""], lambda: {"made": 3}) == {"made": 3}
    assert [file.name for file in folder.iterdir()] == ["a.pickle"]


def test_a_file_that_was_cut_short_is_made_again(folder):
    cached_on_disk("a", ["x"], lambda: "a long result")
    whole = (file := folder / "a.pickle").read_bytes()
    for size in range(len(whole)):
        file.write_bytes(whole[:size])
        assert cached_on_disk("a", ["x"], lambda: "again") == "again"


def test_a_folder_that_cannot_be_written_only_costs_time(folder):
    folder.write_text("a file is in the way")
    assert [cached_on_disk("a", ["x"], made) for made in (list, dict)] == [[], {}]
