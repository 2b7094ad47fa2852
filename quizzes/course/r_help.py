"""What `?` and `??` answer: the entries of data/r_help.toml, the datasets' descriptions and the glossary."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache

from core.rlang.package_data import datasets_of, find_dataset
from core.rlang.suggestions import functions_of
from core.script.asides import HelpRequest
from core.script.function_table import is_supported
from core.tables.catalogue import about, dataset_names
from core.text import NO_TEXT, Lang, Text, code, codes
from quizzes.course.glossary import Term, glossary
from quizzes.course.term_search import search
from quizzes.questions.syllabus import DATA

_MOST_TERMS, _MOST_RELATED, _MOST_LISTED = 3, 8, 60


@dataclass(frozen=True)
class HelpEntry:
    """`example` is R code, and `variables` are a dataset's columns with their meanings."""

    text: Text
    example: str = ""
    terms: tuple[Term, ...] = ()
    variables: tuple[tuple[str, Text], ...] = ()


def _with_code(prose: str) -> str:
    return "".join(code(piece) if place % 2 else piece for place, piece in enumerate(prose.split("`")))


@cache
def entries() -> dict[str, HelpEntry]:
    return {
        name: HelpEntry(
            Text(_with_code(entry["ko"]), _with_code(entry["en"])),
            entry["example"],
            tuple(glossary()[term] for term in entry["terms"]),
        )
        for entry in tomllib.loads((DATA / "r_help.toml").read_text(encoding="utf-8"))["entry"]
        for name in entry["names"]
    }


def _of_dataset(name: str) -> HelpEntry | None:
    if name in dataset_names():
        variables = tuple((column, each.meaning) for column, each in about(name).variables.items())
        return HelpEntry(about(name).description or about(name).title, variables=variables)
    if not (found := find_dataset(name)):
        return None
    package, look = code(found.package), code(f"str({name})")
    return HelpEntry(
        Text(
            f"R의 {package} 패키지에 있는 데이터입니다. 변수의 설명은 여기에 없고, "
            f"{look} 명령으로 열을 볼 수 있습니다.",
            f"A dataset of R's {package} package. Its variables are not described here; {look} lists them.",
        )
    )


def _of_package(package: str) -> Text:
    """What is here of it, if anything."""
    functions = [f"{name}()" for name in sorted(functions_of(package), key=str.casefold) if is_supported(name)]
    if not (listed := codes([*functions, *(each.name for each in datasets_of(package))], _MOST_LISTED)):
        return NO_TEXT
    return Text(
        f"{code(package)} 패키지에서는 다음만 쓸 수 있습니다: {listed}",
        f"Of {code(package)}, only these are available here: {listed}.",
    )


def _found(word: str, lang: Lang) -> HelpEntry:
    terms = tuple(search(word[:60], lang)[:_MOST_TERMS])
    named = [name for name in entries() if word.casefold() in name.casefold()]
    first_names = {entry: name for name, entry in reversed(entries().items())}
    related = [name for term in terms for entry, name in first_names.items() if term in entry.terms]
    if listed := codes(dict.fromkeys([*named, *related]), _MOST_RELATED):
        return HelpEntry(Text(f"관련 있는 도움말: {listed}", f"Related entries: {listed}"), terms=terms)
    return HelpEntry(Text("관련 있는 함수의 도움말이 없습니다.", "No function's entry is related."), terms=terms)


def help_entry(request: HelpRequest, lang: Lang) -> HelpEntry:
    topic = request.topic
    if request.is_search:
        return _found(topic, lang)
    # boot and leaps are each a function and a package.
    contents = _of_package(topic)
    if entry := entries().get(topic) or _of_dataset(topic):
        return replace(entry, text=entry.text + contents)
    if contents:
        return HelpEntry(contents)
    if not is_supported(topic):
        return HelpEntry(
            Text(f"{code(topic[:80])}의 도움말은 여기에 없습니다.", f"There is no entry for {code(topic[:80])} here.")
        )
    return HelpEntry(
        Text(
            f"{code(topic)} 함수는 여기서 쓸 수 있지만 도움말은 없습니다. 자세한 설명은 R에서 보세요.",
            f"{code(topic)} runs here, but has no entry. R's own help describes it.",
        )
    )
