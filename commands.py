"""The command line. Each command imports what it needs, so that only the app loads Streamlit."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from core.start_up import freezing_imports
from core.text import Lang, LearnerError, Text

if TYPE_CHECKING:
    from quizzes.export.handout import Format

_NOT_DRAWN = Text("그림은 앱의 콘솔 페이지에서 볼 수 있습니다.", "The app's Console page draws the plots.")
_WEB_QUIZ = Text(
    "정답이 파일 안에 들어 있으므로 연습용입니다. "
    "채점하려면 앱의 수업 › 결과 코드에서 이 파일을 고르고 코드를 붙여 넣으세요.",
    "The keys are inside the file, so it is for practice. To mark the class's codes, choose the file in the app, "
    "under Classroom › Result codes.",
)
_MOST_QUESTIONS = 10_000
_AGES = (30, 90, 180, 365)

_LANG, _LANG_HELP = click.Choice(["ko", "en"]), "Language of messages and questions."
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.group(invoke_without_command=True, context_settings={"show_default": True})
@click.option("--port", type=click.IntRange(1, 65535), help="Default: 8501, or the next free port.")
@click.option("--browser/--no-browser", default=True, help="Open the app in the browser.")
@click.option("--share", is_flag=True, help="Let the local network in, with lower limits.")
@click.option(
    "--allow-host",
    multiple=True,
    metavar="NAME",
    envvar="REGSTUDY_ALLOWED_HOSTS",
    show_envvar=True,
    help="Host the app under this name, behind a reverse proxy, with lower limits. May be repeated.",
)
@click.option("--listen", metavar="ADDRESS", help="With --allow-host, for a proxy on another machine.")
@click.option("--copy-from", type=_FILE, help="Only copy a regstudy.db into REGSTUDY_DATABASE_URL.")
def cli(
    port: int | None,
    browser: bool,
    share: bool,
    allow_host: tuple[str, ...],
    listen: str | None,
    copy_from: Path | None,
) -> None:
    """회귀 연습장: study regression on R's output. Without a command, starts the app."""
    # The matrices are small or thin: more threads only add start-up time and contention.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Arrow's own allocator reserves a gigabyte of address space, which a memory cap counts.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    if click.get_current_context().invoked_subcommand is None:
        from pages.server.launch import copy_records, launch, reach_of
        from quizzes.store.allowances import learner_quota, server_quota

        with _reporting():
            learner_quota(), server_quota()
        if copy_from:
            copy_records(copy_from)
        else:
            launch(Path(__file__).with_name("app.py"), port, browser, reach_of(share, [*allow_host], listen))


def _note(notes: Iterable[Text], lang: Lang) -> None:
    for note in filter(None, notes):
        print(f"Note: {note.plain(lang)}", file=sys.stderr)


def _report(error: LearnerError, lang: Lang) -> None:
    sys.stdout.flush()
    print(f"Error: {error.message.plain(lang)}", file=sys.stderr)


def _fail(error: LearnerError, lang: Lang) -> NoReturn:
    _report(error, lang)
    sys.exit(1)


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        yield
    except LearnerError as error:
        _fail(error, "en")


def _tell_asides(asides: Iterable[object], lang: Lang) -> None:
    """On standard error, as none of this is in R's standard output."""
    from core.script.asides import HelpRequest, Message

    for aside in asides:
        if isinstance(aside, Message):
            sys.stdout.flush()
            sys.stderr.write(aside.text)
        elif isinstance(aside, HelpRequest):
            from quizzes.course.r_help import help_entry

            _note([Text.same(f"?{aside.topic}:") + help_entry(aside, lang).text], lang)
        else:
            _note(
                [Text("View()의 표는 콘솔 페이지에서만 보입니다.", "View() shows its table only in the Console.")], lang
            )


@cli.command()
@click.argument("script", metavar="SCRIPT.R")
@click.option("--lang", type=_LANG, default="en", help=_LANG_HELP)
@freezing_imports()
def run(script: str, lang: Lang) -> None:
    """Run an R script and print what R prints."""
    from core.rlang.pasted import tidy_pasted
    from core.script.files import read_local_file, read_script
    from core.script.session import Session

    failed = drew = False
    try:
        tidied, skipped = tidy_pasted(read_script(script))
        _note([skipped], lang)
        for outcome in Session(read_local_file).run(tidied):
            sys.stdout.write(outcome.printout.text)
            _tell_asides(outcome.asides, lang)
            _note([outcome.remark, *outcome.warnings], lang)
            if outcome.drawings and not drew:
                _note([_NOT_DRAWN], lang)
                drew = True
            if outcome.error:
                _report(outcome.error, lang)
                failed = True
    except LearnerError as error:
        _fail(error, lang)
    sys.exit(int(failed))


@cli.command()
@click.argument("file")
@click.option("--lang", type=_LANG, default="ko", help=_LANG_HELP)
@click.option(
    "--format", type=click.Choice(["text", "json"]), default="text", help="json has the figures, n and the suspects."
)
@freezing_imports()
def explain(file: str, lang: Lang, format: str) -> None:
    """Explain printouts from a book, a blog or a slide, without their data.

    FILE has the pasted printouts or a picture of them. - is standard input.
    """
    from core.pasted import explanation, photo, report
    from core.pasted.reader import read_printouts
    from core.script.files import read_input, text_in

    try:
        content = read_input(file)
        read = photo.read_picture(content) if photo.is_picture(content) else read_printouts(text_in(content, file))
        explained = [*map(explanation.explain, read.printouts)]
    except LearnerError as error:
        _fail(error, lang)
    _note(read.remarks, lang)
    sys.stdout.buffer.write(
        (report.as_json(explained) if format == "json" else report.as_text(explained, lang)).encode()
    )


def _save(content: bytes, path: Path, option: str) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise click.BadParameter(str(error), param_hint=option) from error


@cli.command()
@click.option("--count", type=click.IntRange(1, _MOST_QUESTIONS), default=10)
@click.option("--seed", type=int, help="The same seed gives the same questions.")
@click.option("--lang", type=_LANG, default="ko", help=_LANG_HELP)
@click.option("--course", default="regression", help="regression, the university course, or adsp.")
@click.option("--topic", multiple=True, help="A topic's id. May be repeated.")
@click.option("--difficulty", type=click.IntRange(1, 3), multiple=True, help="1, 2 or 3. May be repeated.")
@click.option("--source", multiple=True, help="bundled, simulated or concept. May be repeated.")
@click.option("--exam", is_flag=True, help="Four-option items only, in the course's proportions.")
@click.option("--data", help="A CSV or Excel file, as the only source.")
@click.option("--formula", help="The model to fit to --data.")
@click.option("--logistic", is_flag=True, help="Fit a logistic model.")
@click.option(
    "--format",
    type=click.Choice(["json", "html", "web", "moodle", "anki"]),
    default="json",
    help="html is a worksheet to print, with its key. web is one file that marks itself, for practice.",
)
@click.option("--versions", type=click.IntRange(1, 26), default=1, help="Parallel versions, with other numbers.")
@click.option("--title", default="", show_default=False, help="The heading of a worksheet or a web quiz.")
@click.option("--key", type=_FILE, help="Put the worksheet's key in this file instead.")
@click.option("--output", type=_FILE, help="Default: standard output.")
@freezing_imports()
def quiz(
    count: int,
    seed: int | None,
    lang: Lang,
    course: str,
    topic: tuple[str, ...],
    difficulty: tuple[int, ...],
    source: tuple[str, ...],
    exam: bool,
    data: str | None,
    formula: str | None,
    logistic: bool,
    format: "Format",
    versions: int,
    title: str,
    key: Path | None,
    output: Path | None,
) -> None:
    """Write exam-style questions."""
    import secrets

    from core.analyses.model_spec import ModelSpec, regression_kind
    from core.methods.regression.analysis.fitted_model import analyse
    from core.script.files import read_bytes
    from core.script.uploads import Upload
    from quizzes.export.handout import Handout, first_version
    from quizzes.export.versions import clash_warning
    from quizzes.generation.sampler import SHARED_SOURCES, QuestionFilter
    from quizzes.questions.courses import COURSES

    if course not in COURSES:
        raise click.BadParameter(f"choose from {', '.join(COURSES)}", param_hint="--course")
    if not set(topic) <= (topics := COURSES[course].shares).keys():
        raise click.BadParameter(f"choose from {', '.join(topics)}", param_hint="--topic")
    sources = tuple(each for each in SHARED_SOURCES if each in source)
    if len(sources) < len(set(source)) or (source and data):
        raise click.BadParameter(f"choose from {', '.join(SHARED_SOURCES)}, without --data", param_hint="--source")
    scope = QuestionFilter(topic, difficulty, ("own",) if data else sources, exam, course=course)
    if (data is None) != (formula is None) or (logistic and data is None):
        raise click.BadParameter("give --data and --formula together")
    if count * versions > _MOST_QUESTIONS:
        raise click.BadParameter(f"--count times --versions is at most {_MOST_QUESTIONS:,}")
    is_one_paper = format in ("html", "web")
    if (key and format != "html") or (title and not is_one_paper):
        raise click.BadParameter("--key needs --format html, and --title needs html or web")
    if key and output and key.resolve() == output.resolve():
        raise click.BadParameter("name another file than --output", param_hint="--key")
    if format == "anki" and output is None and sys.stdout.isatty():
        raise click.BadParameter("a deck is not text: name a file, such as deck.apkg", param_hint="--output")
    try:
        analysis = None
        if data is not None and formula is not None:
            upload = Upload(read_bytes(data), Path(data).name)
            _note(upload.read.notes, lang)
            analysis = analyse(ModelSpec(upload.dataset(), formula, regression_kind(logistic)))
        seed = secrets.randbits(31) if seed is None else seed
        first = first_version(seed, scope, count, analysis, on_paper=is_one_paper)
        handout = Handout(format, first, seed, [analysis] if analysis else [], versions, lang, title)
        written = handout.worksheet(questions=True, key=False) if key else handout.whole()
    except LearnerError as error:
        _fail(error, lang)
    if is_one_paper:
        _note([clash_warning(first)], lang)
    if format == "web":
        _note([_WEB_QUIZ], lang)
    if key:
        _save(handout.worksheet(questions=False, key=True), key, "--key")
    if output:
        _save(written, output, "--output")
    else:
        sys.stdout.buffer.write(written)


@cli.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--course", default="adsp", help="adsp, or regression for the university course.")
@click.option("--lang", type=_LANG, help="Only this language. Default: both.")
@click.option("--seed", default=0, help="Another seed gives other questions.")
def site(folder: Path, course: str, lang: Lang | None, seed: int) -> None:
    """Write a study site that any file host can serve, and that then works offline.

    FOLDER is a new folder, or that of an earlier site.
    """
    from pages.site.build import build, earlier_files, write
    from pages.site.shell import Site
    from quizzes.questions.courses import COURSES

    if course not in COURSES:
        raise click.BadParameter(f"choose from {', '.join(COURSES)}", param_hint="--course")
    try:
        with _reporting():
            folder.mkdir(parents=True, exist_ok=True)
            earlier_files(folder)
            print("Writing the questions and lessons. This takes a minute or two.", file=sys.stderr)
            write(files := build(Site(course, (lang,) if lang else ("ko", "en"), seed)), folder)
    except OSError as error:
        raise click.BadParameter(str(error), param_hint="FOLDER") from error
    print(f"Wrote {len(files):,} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {folder}.")
    print(f'To try it, run: python -m http.server --bind 127.0.0.1 --directory "{folder}"')


@cli.command()
def usage() -> None:
    """Show how much the learners store, and what pruning would free."""
    from quizzes.store.pruning import in_use, prunable
    from quizzes.store.quota import megabytes

    with _reporting():
        learners, (size, uploads) = in_use()
        print(f"Records: {learners:,}, taking {megabytes(size)}")
        print(f"  Tables, shares and rooms: {megabytes(uploads)}")
        print(f"  Answers and other work: {megabytes(size - uploads)}")
        for days in _AGES:
            old = prunable(days)
            print(f"Unused for {days} days: {old.learners:,}, taking {megabytes(old.size)}")


@cli.command()
@click.option(
    "--days", type=click.IntRange(1, 36_500), required=True, help="Delete the records unused for this many days."
)
@click.option("--dry-run", is_flag=True, help="Only say what would be deleted.")
def prune(days: int, dry_run: bool) -> None:
    """Delete unused records, and give their space back to the disk. Open rooms and their learners are spared."""
    from quizzes.store import database, pruning
    from quizzes.store.quota import megabytes

    with _reporting():
        old = pruning.prunable(days) if dry_run else pruning.prune(days)
        print(f"{'Would delete' if dry_run else 'Deleted'} {old.learners:,} record(s), taking {megabytes(old.size)}")
        if not dry_run:
            database.shrink()
