"""The command: `python -m benchmarks`."""

import compileall
import tempfile
from pathlib import Path

import click

from benchmarks import computing, console, crowd, features, hosted, pages, presses, site, soak, sweep, whole_commands
from benchmarks.bench import ROOT, Bench
from benchmarks.turns import HEADING

COMPARISONS = computing.JOBS | console.JOBS | pages.JOBS | whole_commands.JOBS | hosted.JOBS
SURVEYS = presses.JOBS | sweep.JOBS | features.JOBS | soak.JOBS | crowd.JOBS | site.JOBS
JOBS = COMPARISONS | SURVEYS


@click.command(context_settings={"show_default": True})
@click.option("--only", type=click.Choice([*JOBS]), multiple=True, help="May be repeated.")
@click.option("--turns", type=click.IntRange(1), help="Default: 7, more for quick rows, fewer for slow.")
@click.option("--seed", default=1)
@click.option("--awkward", is_flag=True, help="Add factors, gaps and collinear columns.")
@click.option("--rows", multiple=True, default=(100_000, 1_000_000), help="The sweep's uploads.")
@click.option("--answers", multiple=True, default=(5_000, 50_000), help="The sweep's records.")
@click.option("--interactions", type=click.IntRange(10), default=5_000, help="The length of the soak.")
@click.option("--learners", type=click.IntRange(1), default=24, help="The crowd's heavy learners.")
@click.option("--rscript", default="Rscript")
@click.option("--shiny-rscript", help="If Shiny is installed in another R.")
def main(
    only: tuple[str, ...],
    turns: int | None,
    seed: int,
    awkward: bool,
    rows: tuple[int, ...],
    answers: tuple[int, ...],
    interactions: int,
    learners: int,
    rscript: str,
    shiny_rscript: str | None,
) -> None:
    """Time regstudy beside R and Shiny, and print Markdown tables."""
    chosen = only or JOBS
    for package in ("core", "quizzes", "pages"):
        compileall.compile_dir(ROOT / package, quiet=2)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(
            Path(folder), seed, turns, awkward, rscript, shiny_rscript or rscript, rows, answers, interactions, learners
        )
        if COMPARISONS.keys() & chosen:
            print(HEADING)
        for name, job in JOBS.items():
            if name in chosen:
                job(bench)


if __name__ == "__main__":
    main()
