"""R's `library` and `data`. Every function is in scope already, so a package only decides between datasets."""

from core.rlang.binding import bind
from core.rlang.package_data import datasets_of, datasets_under, known_names
from core.rlang.scope import Function, Scope
from core.rlang.suggestions import functions_of, is_recorded_package, unknown_value
from core.rlang.syntax import Call, Node, bare_name
from core.rlang.vectors import Vector, logicals
from core.rlang.visibility import invisibly
from core.text import Text, code, codes

_BROUGHT_ALONG = {
    "car": ("carData",),
    "tidyverse": ("ggplot2", "dplyr"),
    "caret": ("ggplot2",),
    "GGally": ("ggplot2",),
    "UsingR": ("HistData", "MASS"),
}
_ALWAYS_ATTACHED = ("base", "stats", "datasets", "graphics", "grDevices", "utils", "methods")
_MOST_LISTED, _MOST_DATASETS = 40, 6


def attached_packages(scope: Scope) -> tuple[str, ...]:
    """The latest first."""
    return tuple(scope.state.get("packages", ()))


def providing_package(scope: Scope, call: Call, *rivals: str) -> str | None:
    """Of packages that each have this function, the one before `::`, or else the one that was attached last."""
    return next((each for each in (call.package, *attached_packages(scope)) if each in rivals), None)


def detach_package(scope: Scope, package: str) -> None:
    scope.state["packages"] = tuple(each for each in attached_packages(scope) if each != package)


def _library(
    scope: Scope,
    package: Node,
    *,
    quietly: bool = False,
    warn_conflicts: bool = True,
    character_only: bool = False,
    lib_loc: Node | None = None,
) -> Vector:
    """TRUE, for `if (!require(...))`: there is nothing to install."""
    name = str(scope.vector(package).strings()[0]) if character_only else bare_name(package)
    if not is_recorded_package(name):
        scope.state["unknown names"] = True
    before = attached_packages(scope)
    scope.state["packages"] = (*(each for each in (name, *_BROUGHT_ALONG.get(name, ())) if each not in before), *before)
    if name not in _ALWAYS_ATTACHED:
        scope.printed.append(_coverage(scope, name))
    return logicals(True)


def _coverage(scope: Scope, package: str) -> Text:
    functions = [f"{name}()" for name in functions_of(package) if name in scope.functions]
    datasets, listing = [each.name for each in datasets_of(package)], code(f'data(package = "{package}")')
    if not functions and not datasets:
        return Text(f"{code(package)} 패키지는 여기에 없습니다.", f"The package {code(package)} is not available here.")
    is_short = len(datasets) <= _MOST_DATASETS
    listed = codes([*functions, *(datasets if is_short else ())], _MOST_LISTED)
    parts = [Text.same(listed)] if listed else []
    parts += [] if is_short else [Text(f"데이터 {len(datasets)}개({listing})", f"{len(datasets)} datasets ({listing})")]
    available = Text.join(parts, ", ")
    return Text(
        f"{code(package)} 패키지에서는 다음만 쓸 수 있습니다: {available.ko}",
        f"Of {code(package)}, only these are available here: {available.en}.",
    )


def _data(scope: Scope, call: Call) -> None:
    named, listed = call.argument("package"), call.argument("list")
    packages = [str(each) for each in scope.vector(named).strings()] if named else []
    topics = [bare_name(each.value) for each in call.arguments if not each.name]
    topics += map(str, scope.vector(listed).strings()) if listed else ()
    if not topics:
        names = codes([each.name for package in packages for each in datasets_of(package)] or known_names(), 300)
        scope.printed.append(Text(f"여기에 있는 데이터: {names}", f"The datasets here: {names}."))
    for topic in topics:
        if not (found := datasets_under(topic, [*packages, *attached_packages(scope)])):
            raise unknown_value(topic, (), known_names())
        scope.outermost.variables.update({each.name: each.value for each in found})


FUNCTIONS: dict[str, Function] = invisibly({"data": _data, **bind(dict.fromkeys(("library", "require"), _library))})
