import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import PathDistribution
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from pages.manual.files import manual_files
from tests.server import ROOT

# By R's names for them.
_SPDX = {
    "GPL-2": "GPL-2.0-only",
    "GPL (>= 2)": "GPL-2.0-or-later",
    "Unlimited": "LicenseRef-Unlimited",
    **dict.fromkeys(["GPL", "GPL-2 | GPL-3", "Part of R (GPL-2 | GPL-3)"], "(GPL-2.0-only OR GPL-3.0-only)"),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (built,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(built) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def test_the_wheel_keeps_to_its_own_folder_and_runs_elsewhere(site, tmp_path):
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"regstudy.py", "_regstudy"}
    # Streamlit finds the settings that keep it on loopback only beside app.py.
    assert {"app.py", ".streamlit"} <= {path.name for path in (site / "_regstudy").iterdir()}
    assert not [*site.rglob("*.pyc"), *site.rglob("*.pickle")]

    (tmp_path / "a.R").write_text("lm(dist ~ speed, cars)")
    launch = f"import sys; sys.path.insert(0, {str(site)!r}); import regstudy; regstudy.main()"
    done = subprocess.run([sys.executable, "-c", launch, "run", "a.R"], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.split()[-2:] == ["-17.579", "3.932"]


def test_the_wheel_and_the_image_have_the_whole_manual(site):
    assert [file for file in manual_files() if not (site / "_regstudy" / file).is_file()] == []
    copied = [line[1:] for line in (ROOT / ".dockerignore").read_text().splitlines() if line.startswith("!")]
    assert [file for file in manual_files() if not any(map(Path(file).is_relative_to, copied))] == []


def test_the_wheel_names_the_licence_of_every_dataset_and_has_the_texts(site):
    (info,) = site.glob("*.dist-info")
    described = [tomllib.loads(file.read_text(encoding="utf-8")) for file in site.glob("*/data/datasets/*.toml")]
    stated = {_SPDX[each["licence"]] for each in described if each["licence"] != "No licence stated"}
    assert set(PathDistribution(info).metadata["License-Expression"].split(" AND ")) == {"MIT", "OFL-1.1", *stated}
    texts = "".join(file.read_text(encoding="utf-8") for file in (info / "licenses").rglob("*") if file.is_file())
    for words in ("MIT License", "Version 2, June 1991", "Version 3, 29 June 2007", "no restrictions", "Open Font"):
        assert words in texts
