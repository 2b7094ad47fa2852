"""The common core of ggplot2: a table, its mappings and the parts that are added to them, drawn as any other plot."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import cast

import numpy as np
import pandas as pd

from core import limits
from core.rlang.arguments import DotsArgument, choose, missing_argument, not_taken, require_one_length, wrong_value
from core.rlang.base.operators import Addable
from core.rlang.classes import RValue
from core.rlang.closures import written
from core.rlang.deparse import deparse
from core.rlang.parser import parse_expression
from core.rlang.scope import Function, Scope
from core.rlang.syntax import DOT, Argument, Call, Constant, Name, Node, apply, bare_name
from core.rlang.vectors import Vector, doubles
from core.script.functions.graphics.canvas import Settings
from core.script.functions.graphics.geoms import GEOMS, Group
from core.script.plots import Layer, Look, Plot
from core.text import Text, code

_POSITIONS, _GROUPINGS = ("x", "y", "xend", "yend"), ("colour", "fill", "group", "shape", "linetype")
_RULES = ("geom_abline", "geom_hline", "geom_vline")
_LABELS = {"ggtitle": "title", "xlab": "x", "ylab": "y", "labs": ""}
_LIMITS, _FACETS = ("xlim", "ylim"), ("facet_wrap", "facet_grid")
_THEMES = "theme theme_bw theme_classic theme_minimal theme_light theme_gray theme_grey theme_set"
_DECORATIONS = (
    "annotate guides geom_rug coord_cartesian coord_fixed coord_flip scale_color_manual scale_colour_manual "
    "scale_fill_manual scale_color_brewer scale_fill_brewer scale_color_gradient scale_shape_manual "
    "scale_x_continuous scale_y_continuous scale_x_discrete scale_y_discrete scale_color_discrete scale_fill_discrete"
)
_DIAGNOSED = (
    "cbind(fit$model, .hat = hatvalues(fit), .cooksd = cooks.distance(fit), .fitted = fit$fitted.values,"
    " .resid = fit$residuals, .stdresid = rstandard(fit))"
)
_MOST_GROUPS, _MOST_PARTS, _MOST_FACETS = 30, 50, 16

# The level of each variable that picks the rows of one facet.
Facet = dict[Node, str | None]


@dataclass(frozen=True, eq=False)
class Aesthetics(RValue):
    r_class = ("uneval",)

    nodes: dict[str, Node] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Part(RValue):
    """A geom, a label or a theme. Its `call` has only the named settings."""

    r_class = ("gg",)

    scope: Scope
    call: Call
    data: pd.DataFrame | None = None
    mapping: Aesthetics = field(default_factory=Aesthetics)


@dataclass(eq=False)
class GgPlot(Plot, Addable):
    """The first of the `parts` is the call of `ggplot` itself."""

    r_class = ("gg", "ggplot")

    parts: tuple[Part, ...] = ()
    facets: "tuple[GgPlot, ...]" = ()

    @property
    def shown(self) -> "tuple[GgPlot, ...]":
        return self.facets or (self,)

    def plus(self, other: object) -> "GgPlot | None":
        return _drawn((*self.parts, other)) if isinstance(other, Part) else None


def _named(call: Call, *unnamed: str) -> dict[str, Node]:
    """The arguments under ggplot2's own spellings. Those without a name take the `unnamed` in turn."""
    spellings = {"color": "colour", "col": "colour", "lty": "linetype"}
    named = {spellings.get(each.name, each.name): each.value for each in call.arguments if each.name}
    free = (name for name in unnamed if name not in named)
    return named | dict(zip(free, (each.value for each in call.arguments if not each.name), strict=False))


def _aesthetics(scope: Scope, call: Call) -> Aesthetics:
    return Aesthetics(_named(call, "x", "y"))


def _with_diagnostics(scope: Scope, fit: RValue) -> pd.DataFrame:
    """A fit stands for its data, with the columns that ggplot2 adds."""
    return cast(pd.DataFrame, scope.outermost.binding({"fit": fit}).evaluate(parse_expression(_DIAGNOSED)))


def _part(scope: Scope, call: Call) -> Part:
    """The table and the mapping are told apart by what they are, since `ggplot` and the geoms differ in their order."""
    settings = _named(call, *(("low", "high") if call.function in _LIMITS else [_LABELS.get(call.function, "")]))
    if call.function in _FACETS:
        return Part(scope, call)
    if call.function.startswith(("scale_x", "scale_y")):
        if changing := settings.keys() & {"trans", "transform"}:
            raise not_taken(call.function, min(changing))
        if "limits" in settings:
            return _part(scope, apply(f"{call.function[6]}lim", settings["limits"]))
    part = Part(scope, Call(call.function, tuple(Argument(node, name) for name, node in settings.items())))
    takes_data = call.function in ("ggplot", *GEOMS, *_RULES)
    for each in (each for each in call.arguments if takes_data and each.name in (None, "data", "mapping")):
        match scope.evaluate(each.value):
            case pd.DataFrame() as table:
                part = replace(part, data=table)
            case Aesthetics() as mapping:
                part = replace(part, mapping=mapping)
            case RValue(r_class=("lm",)) as fit:
                part = replace(part, data=_with_diagnostics(scope, fit))
            case other if other is not None:
                raise wrong_value(call.function, each.value)
    if call.function in _DECORATIONS.split():
        name = code(f"{call.function}()")
        scope.warnings.append(Text(f"{name} 설정은 빼고 그립니다.", f"It is drawn without the setting {name}."))
    return part


def _look(part: Part) -> Look:
    names = {"colour": "col", "fill": "fill", "linetype": "lty", "shape": "pch"}
    given = (each for each in part.call.arguments if each.name in names)
    items = (DotsArgument(names[str(each.name)], each.value, part.scope.evaluate(each.value)) for each in given)
    return Settings(tuple(items)).look()


def _geom_layers(
    base: Part, part: Part, plot: GgPlot, ranges: dict[str, tuple[float, float]], facet: Facet
) -> Iterator[Layer]:
    """Rows outside the `ranges` or the `facet` are left out. The plot gets the titles, ticks and legend it lacks."""
    nodes, data = base.mapping.nodes | part.mapping.nodes, base.data if part.data is None else part.data
    inside = base.scope.within(data)
    values = {
        name: inside.vector(node).flat for name, node in nodes.items() if name in (*_POSITIONS, *_GROUPINGS, "label")
    }
    if not (size := max(map(len, values.values()), default=0)):
        raise missing_argument(part.call.function, "aes()")
    values = {name: x.take(np.zeros(size, int)) if len(x) == 1 else x for name, x in values.items()}
    require_one_length("aes", values.values())
    rows = pd.DataFrame(index=data.index if data is not None and len(data) == size else range(1, size + 1))
    for name, x in values.items():
        if name in _POSITIONS:
            x = x if x.is_numeric else x.as_factor()
            rows[name] = x.unclassed().values
            (plot.ticks if name == "x" else plot.y_ticks).update(enumerate(x.levels, 1))
    if "label" in values:
        rows["label"] = [*map(str, values["label"].strings())]
    plot.x_title, plot.y_title = (
        title or (deparse(written(nodes[axis])) if axis in nodes else "")
        for title, axis in ((plot.x_title, "x"), (plot.y_title, "y"))
    )
    grouping = (
        values[name] for name in _GROUPINGS if name in values and (name == "group" or not values[name].is_numeric)
    )
    by = next((x.as_factor() for x in grouping), Vector("factor", np.zeros(size), levels=("",)))
    limits.check_groups(len(by.levels), _MOST_GROUPS)
    is_drawn = np.isfinite(rows.drop(columns="label", errors="ignore")).all(axis=1).to_numpy()
    for axis, (low, high) in ranges.items():
        is_drawn = is_drawn & (rows[axis].between(low, high).to_numpy() if axis in rows else True)
    is_shown = is_drawn
    for node, level in facet.items():
        require_one_length("facet_wrap", [variable := inside.vector(node), rows])
        is_shown = is_shown & (np.array(variable.strings(), object) == level)
    own = _look(part)
    looks = [replace(own, colours=own.colours or (str(place + 1),)) for place in range(len(by.levels))]
    if len(looks) > 1 and not own.colours:
        plot.legend = plot.legend or tuple(zip(by.levels, looks, strict=True))
    # Groups that are also the categories of x need no room beside each other.
    is_apart = "x" in rows and bool((rows["x"].to_numpy() == by.values + 1).all())
    for place, look in enumerate(looks):
        if len(members := rows[is_shown & (by.values == place)]):
            group = Group(part.scope, part.call, members, look if len(looks) > 1 else own, rows[is_drawn])
            yield from GEOMS[part.call.function](group if is_apart else replace(group, place=place, count=len(looks)))


def _rules(base: Part, part: Part, plot: GgPlot) -> Iterator[Layer]:
    nodes, inside = (
        _named(part.call) | part.mapping.nodes,
        part.scope.within(base.data if part.data is None else part.data),
    )

    def numbers(name: str, default: float) -> list[float]:
        given = np.unique(inside.vector(nodes[name]).flat.numbers()) if name in nodes else np.array([default])
        limits.check_levels(len(given))
        return given.tolist()

    across, up, look = np.array(plot.x_range), np.array(plot.y_range), _look(part)
    if part.call.function == "geom_vline":
        yield from (Layer("lines", np.full(2, place), up, look) for place in numbers("xintercept", np.nan))
    elif part.call.function == "geom_hline":
        yield from (Layer("lines", across, np.full(2, height), look) for height in numbers("yintercept", np.nan))
    elif len(line := numbers("intercept", 0) + numbers("slope", 1)) == 2:
        yield Layer("lines", across, line[0] + line[1] * across, look)
    else:
        raise wrong_value("geom_abline", part.call)


def _range(part: Part) -> tuple[float, float]:
    ends = np.concatenate([[], *(part.scope.vector(node).flat.numbers() for node in part.call.operands)])
    if len(ends) != 2 or not -np.inf < ends[0] < ends[1] < np.inf:
        raise wrong_value(part.call.function, part.call)
    return ends[0], ends[1]


def _facet_variables(node: Node) -> list[Node]:
    if isinstance(node, Call) and node.function in ("~", "+", "vars"):
        return [each for operand in node.operands for each in _facet_variables(operand)]
    return (
        []
        if node == DOT
        else [Name(node.value) if isinstance(node, Constant) and isinstance(node.value, str) else node]
    )


def _facets(base: Part, call: Call) -> list[Facet]:
    """Each combination of levels that some row has."""
    given = (each.value for each in call.arguments if each.name in (None, "facets", "rows", "cols"))
    nodes = [each for node in given for each in _facet_variables(node)]
    if not nodes or call.argument("margins"):
        raise wrong_value(call.function, call)
    factors = [base.scope.within(base.data).vector(node).flat.as_factor() for node in nodes]
    require_one_length(call.function, factors)
    firsts = pd.DataFrame(np.column_stack([x.values for x in factors])).drop_duplicates()
    limits.refuse_above(_MOST_FACETS, len(firsts), "나누어 그릴 그림의 수", "The number of facets")
    rows = firsts.sort_values([*firsts]).index.to_numpy()
    levels = zip(*(x.take(rows).strings() for x in factors), strict=True)
    return [dict(zip(nodes, each, strict=True)) for each in levels]


def _drawn(parts: tuple[Part, ...]) -> GgPlot:
    """All is drawn again for each part that is added, since the view must hold them all. A facet is a plot apart."""
    limits.refuse_above(_MOST_PARTS, len(parts), "그림에 더한 요소의 수", "The number of parts of a plot")
    if not (call := next((part.call for part in parts[::-1] if part.call.function in _FACETS), None)):
        return _with_rules(_facet_plot(parts, {}))
    if any(part.call.function in _RULES and (part.data is not None or part.mapping.nodes) for part in parts):
        raise not_taken(call.function, "geom_hline(aes())")
    plots = [_facet_plot(parts, facet) for facet in _facets(parts[0], call)]
    scales = bare_name(call.argument("scales") or Constant("fixed"))
    for axis in "xy":
        if choose(scales, ("fixed", "free", "free_x", "free_y"), "scales") not in ("free", f"free_{axis}"):
            ends = [end for plot in plots if plot.layers for end in getattr(plot, f"{axis}_range")]
            for plot in plots if ends else ():
                setattr(plot, f"{axis}_range", (min(ends), max(ends)))
    return GgPlot("", "", (0, 1), (0, 1), [], parts=parts, facets=tuple(map(_with_rules, plots)))


def _with_rules(plot: GgPlot) -> GgPlot:
    """They span the view, so that must be settled first."""
    for part in plot.parts:
        plot.layers += _rules(plot.parts[0], part, plot) if part.call.function in _RULES else ()
    return plot


def _facet_plot(parts: tuple[Part, ...], facet: Facet) -> GgPlot:
    base, plot = parts[0], GgPlot("", "", (0, 1), (0, 1), [], parts=parts)
    ranges = {part.call.function[0]: _range(part) for part in parts if part.call.function in _LIMITS}
    for part in parts:
        plot.layers += _geom_layers(base, part, plot, ranges, facet) if part.call.function in GEOMS else ()
    view = Settings(tuple(DotsArgument(f"{axis}lim", base.call, doubles(ends)) for axis, ends in ranges.items()))
    plot.x_range, plot.y_range = view.view_of(plot.layers)
    for part in parts:
        for each in part.call.arguments if part.call.function in _LABELS else ():
            if (title := {"x": "x_title", "y": "y_title", "title": "title"}.get(each.name or "")) is not None:
                text = part.scope.evaluate(each.value)
                setattr(plot, title, " ".join(map(str, text.strings())) if isinstance(text, Vector) else "")
    levels = ", ".join(f"{deparse(node)} = {'NA' if level is None else level}" for node, level in facet.items())
    plot.title = ": ".join(filter(None, (plot.title, levels)))
    return plot


def _ggplot(scope: Scope, call: Call) -> GgPlot:
    return _drawn((_part(scope, call),))


def _quick_plot(scope: Scope, call: Call) -> GgPlot:
    """One variable makes a histogram or bars, and two a scatter plot."""
    given = _named(call, "x", "y")
    if "x" not in given or {"facets", "log", "xlim", "ylim"} & given.keys():
        raise wrong_value("qplot", call)
    base = _part(scope, Call("ggplot", tuple(each for each in call.arguments if each.name == "data")))
    mapped = {name: node for name, node in given.items() if name in (*_POSITIONS, *_GROUPINGS)}
    usual = "point" if "y" in given else "histogram" if scope.within(base.data).vector(given["x"]).is_numeric else "bar"
    geoms = [f"geom_{name}" for name in (scope.vector(given["geom"]).strings() if "geom" in given else [usual])]
    if not set(geoms) <= GEOMS.keys():
        raise wrong_value("qplot", given["geom"])
    settings = tuple(Argument(node, name) for name, node in given.items() if name not in mapped)
    titles = (
        Argument(given[own], name) for own, name in (("main", "title"), ("xlab", "x"), ("ylab", "y")) if own in given
    )
    parts = (*(Part(scope, Call(name, settings)) for name in geoms), Part(scope, Call("labs", tuple(titles))))
    return _drawn((replace(base, mapping=Aesthetics(mapped)), *parts))


FUNCTIONS: dict[str, Function] = {
    "ggplot": _ggplot,
    "qplot": _quick_plot,
    "aes": _aesthetics,
    **dict.fromkeys((*GEOMS, *_RULES, *_LABELS, *_LIMITS, *_FACETS, *_THEMES.split(), *_DECORATIONS.split()), _part),
}
