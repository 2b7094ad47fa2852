"""The command line. Each command imports what it needs, so that none waits for another's libraries."""

import io
import os
import sys
from pathlib import Path
from typing import Annotated, Literal, NoReturn

import typer

from core.text import Lang, LearnerError

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

LangOption = Annotated[Literal["ko", "en"], typer.Option(help="Language of messages and questions.")]


@cli.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Default: 8501, or the next free port.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the app in the browser.")] = True,
) -> None:
    """회귀 연습장: study regression on R's output. Without a command, starts the app."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    # The matrices are small or thin: more threads only add start-up time and contention.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if context.invoked_subcommand is None:
        from streamlit.web.cli import main as streamlit

        options = [f"--server.headless={not browser}", *([f"--server.port={port}"] if port else [])]
        streamlit(["run", str(Path(__file__).with_name("app.py")), *options], prog_name="streamlit")


def _report(error: LearnerError, lang: Lang) -> None:
    sys.stdout.flush()
    print(f"Error: {error.message.plain(lang)}", file=sys.stderr)


def _fail(error: LearnerError, lang: Lang) -> NoReturn:
    _report(error, lang)
    raise typer.Exit(1)


@cli.command()
def run(script: Annotated[str, typer.Argument(metavar="SCRIPT.R")], lang: LangOption = "en") -> None:
    """Run an R script and print what R prints."""
    from core.script.files import read_local_file, read_script
    from core.script.session import Session

    failed = False
    try:
        for outcome in Session(read_local_file).run(read_script(script)):
            sys.stdout.write(outcome.printout.text)
            for warning in outcome.warnings:
                print(f"Note: {warning.plain(lang)}", file=sys.stderr)
            if outcome.error:
                _report(outcome.error, lang)
                failed = True
    except LearnerError as error:
        _fail(error, lang)
    raise typer.Exit(failed)
