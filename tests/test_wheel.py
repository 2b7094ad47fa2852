import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder


def test_the_wheel_keeps_to_its_own_folder_and_runs_elsewhere(tmp_path):
    (built,) = WheelBuilder(str(Path(__file__).parents[1])).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(built) as wheel:
        wheel.extractall(site := tmp_path / "site")
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"regstudy.py", "_regstudy"}
    # Streamlit finds the settings that keep it on loopback only beside app.py.
    assert {"app.py", ".streamlit"} <= {path.name for path in (site / "_regstudy").iterdir()}

    (tmp_path / "a.R").write_text("lm(dist ~ speed, cars)")
    launch = f"import sys; sys.path.insert(0, {str(site)!r}); import regstudy; regstudy.main()"
    done = subprocess.run([sys.executable, "-c", launch, "run", "a.R"], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.split()[-2:] == ["-17.579", "3.932"]
