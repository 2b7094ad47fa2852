"""The command: `python -m benchmarks`."""

import compileall
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from benchmarks import computing, crowd, hosted, pages, site, soak, sweep, whole_commands
from benchmarks.bench import ROOT, Bench
from benchmarks.turns import HEADING

COMPARISONS = computing.JOBS | pages.JOBS | whole_commands.JOBS | hosted.JOBS
SURVEYS = sweep.JOBS | soak.JOBS | crowd.JOBS | site.JOBS
JOBS = COMPARISONS | SURVEYS


def main(
    only: Annotated[list[str] | None, typer.Option(help=f"May be repeated: {', '.join(JOBS)}.")] = None,
    turns: Annotated[int | None, typer.Option(min=1, help="Default: 7, more for quick rows, fewer for slow.")] = None,
    seed: int = 1,
    awkward: Annotated[bool, typer.Option("--awkward", help="Add factors, gaps and collinear columns.")] = False,
    rows: Annotated[list[int] | None, typer.Option(help="The sweep's uploads. Default: 100,000 and 1,000,000.")] = None,
    answers: Annotated[list[int] | None, typer.Option(help="The sweep's records. Default: 5,000 and 50,000.")] = None,
    interactions: Annotated[int, typer.Option(min=10, help="The length of the soak.")] = 5_000,
    learners: Annotated[int, typer.Option(min=1, help="The crowd's heavy learners.")] = 24,
    rscript: str = "Rscript",
    shiny_rscript: Annotated[str | None, typer.Option(help="If Shiny is installed in another R.")] = None,
) -> None:
    """Time regstudy beside R and Shiny, and print Markdown tables."""
    if not set(chosen := only or JOBS) <= JOBS.keys():
        raise typer.BadParameter(f"choose from {', '.join(JOBS)}", param_hint="--only")
    for package in ("core", "quizzes", "pages"):
        compileall.compile_dir(ROOT / package, quiet=2)
    sizes = tuple(rows or (100_000, 1_000_000)), tuple(answers or (5_000, 50_000))
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(
            Path(folder), seed, turns, awkward, rscript, shiny_rscript or rscript, *sizes, interactions, learners
        )
        if COMPARISONS.keys() & chosen:
            print(HEADING)
        for name, job in JOBS.items():
            if name in chosen:
                job(bench)


if __name__ == "__main__":
    typer.run(main)
