import subprocess
import sys
from pathlib import Path

_PROBE = """
import sys
from core.script.session import Session
assert not any(outcome.error for outcome in Session(None).run("summary(mtcars); cor(mtcars$mpg, mtcars$wt)"))
print(*sorted({"statsmodels", "scipy.stats", "scipy.optimize", "streamlit", "plotly"} & set(sys.modules)))
"""


def test_a_script_that_fits_nothing_loads_none_of_the_slow_libraries():
    assert subprocess.check_output([sys.executable, "-c", _PROBE], cwd=Path(__file__).parents[3], text=True) == "\n"
