"""`regstudy run` beside `Rscript` on the same script, each as a whole process."""

from functools import partial

from benchmarks.bench import REGSTUDY, Bench
from benchmarks.computing import GLM, LM
from benchmarks.processes import run_command
from benchmarks.turns import Target, alternate, report

_ROWS = (100, 100_000)
SCRIPTS = {
    "`summary(d)`": "summary(d)",
    "`summary(lm)`": f"summary({LM})",
    "`summary(glm)`": f"summary({GLM})",
    "`step` on `lm`": f"d <- na.omit(d)\nstep({LM})",
}


def write_script(bench: Bench, rows: int, statements: str) -> str:
    (script := bench.folder / "work.R").write_text(f'd <- read.csv("{bench.table(rows).as_posix()}")\n{statements}\n')
    return str(script)


def _time(command: list[str], environment: dict[str, str], _turn: int) -> float:
    return run_command(command, environment)


def compare(bench: Bench) -> None:
    environment = bench.environment()
    for rows in _ROWS:
        for name, statements in SCRIPTS.items():
            script = write_script(bench, rows, statements)
            sides = (partial(_time, [*each, script], environment) for each in ([*REGSTUDY, "run"], [bench.rscript]))
            report(f"Command: read and {name}, {rows:,} rows", Target("Rscript"), *alternate(bench, *sides, usual=3))


JOBS = {"commands": compare}
