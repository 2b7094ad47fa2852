"""The same R code in two running interpreters, ours and R's. Every turn computes and prints it all afresh."""

import subprocess
import sys
from dataclasses import dataclass
from functools import partial

from benchmarks.bench import HERE, Bench
from benchmarks.tables import LINEAR, LOGISTIC
from benchmarks.turns import USUAL_TURNS, Target, alternate, report

LM, GLM = f"lm({LINEAR}, data = d)", f"glm({LOGISTIC}, family = binomial, data = d)"
_READ = 'd <- read.csv("{table}")'
_INFLUENCE = f"fit <- {LM}; summary(fit); h <- hatvalues(fit); r <- rstudent(fit); k <- cooks.distance(fit)"
# As the launcher sets them. R keeps its own defaults.
_OUR_SETTINGS = {"OPENBLAS_NUM_THREADS": "1", "ARROW_DEFAULT_MEMORY_POOL": "system"}


@dataclass(frozen=True)
class Work:
    """`code` is timed. `setup` is not, nor `renewal`, which precedes each turn so that no result is remembered."""

    title: str
    code: str
    faster: float
    setup: str = ""
    rows: int = 100_000
    predictors: int = 20
    turns: int = USUAL_TURNS
    renewal: str = "NULL"


def _step(model: str, faster: float, rows: int, predictors: int) -> Work:
    title = f"`step` on `{model.partition('(')[0]}`, with its trace, {rows:,} × {predictors}"
    return Work(title, "step(fit)", faster, f"d <- na.omit(d); fit <- {model}", rows, predictors)


_WORK = {
    "read": [Work("Read a 100,000 × 22 CSV", _READ, 2)],
    "lm": [Work("`lm`, summary and influence measures, 100,000 × 20", _INFLUENCE, 2)],
    "glm": [Work("`glm` and summary, 100,000 × 20", f"summary({GLM})", 2)],
    "step-lm": [_step(LM, 25, 10_000, 30), _step(LM, 25, 100_000, 20)],
    "step-glm": [_step(GLM, 25, 10_000, 30)],
}


def _ask(worker: subprocess.Popen[str], code: str) -> float:
    assert worker.stdin and worker.stdout
    print(code, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def _turn(worker: subprocess.Popen[str], renewal: str, code: str, _number: int) -> float:
    _ask(worker, renewal)
    return _ask(worker, code)


def compare(works: list[Work], bench: Bench) -> None:
    start = partial(subprocess.Popen, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    with (
        start([sys.executable, "-m", "benchmarks.worker"], env=bench.environment() | _OUR_SETTINGS) as ours,
        start([bench.rscript, str(HERE / "worker.R")]) as theirs,
    ):
        for work in works:
            table = bench.table(work.rows, work.predictors).as_posix()
            for worker in (ours, theirs) if work.code != _READ else ():
                _ask(worker, f"{_READ.format(table=table)}; {work.setup}")
            code = work.code.replace("{table}", table)
            sides = (partial(_turn, worker, work.renewal, code) for worker in (ours, theirs))
            report(work.title, Target("R", work.faster), *alternate(bench, *sides, usual=work.turns))


JOBS = {name: partial(compare, works) for name, works in _WORK.items()}
