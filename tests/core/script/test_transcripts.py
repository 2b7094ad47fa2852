"""Scripts print what R 4.5.3 printed. `## name` starts a case, `> ` marks its code, and the rest is R's output."""

import re
from pathlib import Path

import pytest


def cases():
    for path in sorted(Path(__file__).with_name("transcripts").glob("*.txt")):
        for case in re.split(r"(?m)^## ", path.read_text(encoding="utf-8"))[1:]:
            name, *lines = case.splitlines()
            script = "\n".join(line[2:] for line in lines if line.startswith("> "))
            output = "\n".join(line for line in lines if not line.startswith("> "))
            yield pytest.param(script, output, id=f"{path.stem}: {name}")


def tidy(text):
    return re.sub(r"(?m) +$", "", text).strip("\n")


@pytest.mark.parametrize(("script", "output"), list(cases()))
def test_prints_what_r_prints(printed, script, output):
    assert output.strip()
    assert tidy(printed(script)) == tidy(output)
