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
    is_here = (
        name in _ALWAYS_ATTACHED or datasets_of(name) or any(each in scope.functions for each in functions_of(name))
    )
    if not is_here:
        scope.printed.append(
            Text(f"{code(name)} 패키지는 여기에 없습니다.", f"The package {code(name)} is not available here.")
        )
    return logicals(True)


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
