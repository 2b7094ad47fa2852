"""R's `hclust` and `kmeans`, and its functions on their results."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np
import pandas as pd

from core import limits
from core.charts.dendrogram import dendrogram
from core.methods.clustering.fit.distances import require_complete
from core.methods.clustering.fit.hierarchy import LINKAGES, Tree, linkage
from core.methods.clustering.fit.k_means import KMeans, k_means, random_starts
from core.methods.clustering.printing import k_means_parts
from core.rlang.arguments import DotsArgument, choose, missing_argument, require_one_length, wrong_value
from core.rlang.base.frames import as_matrix, distance_labels
from core.rlang.base.random_numbers import generator_of
from core.rlang.binding import bind
from core.rlang.lists import RList
from core.rlang.scope import Scope
from core.rlang.syntax import Call
from core.rlang.vectors import Vector, characters, doubles, integers, matrix
from core.script.functions.access import NamedParts, parts_of
from core.script.functions.graphics.canvas import Settings, add_layers, current, drawing_functions
from core.script.functions.graphics.charts import plot
from core.script.plots import Layer, Look
from core.text import Text, code

_MOST_STARTS, _MOST_NAMED_LEAVES = 1_000, 200


def _hclust(scope: Scope, call: Call, d: Vector, method: str = "complete") -> Tree:
    if "dist" not in d.r_class:
        remedy = Text(
            f"{code('hclust(dist(x))')}처럼 거리를 넘기세요.", f"Give it distances: {code('hclust(dist(x))')}."
        )
        raise wrong_value("hclust", call.operands[0], remedy)
    if method == "ward":
        method, old, new = "ward.D", code("ward.D"), code("ward.D2")
        scope.warnings.append(
            Text(
                f"ward는 {old}의 옛 이름입니다. 거리를 제곱해 쓰는 와드 연결법은 {new}입니다.",
                f"ward is now called {old}. Ward's own method, which squares the distances, is {new}.",
            )
        )
    method = choose(method, tuple(LINKAGES), "method")
    metric = str(given.strings()[0]) if isinstance(given := d.attributes.get("method"), Vector) else ""
    return Tree(call, method, metric, distance_labels(d), linkage(d.numbers(), method))


@parts_of.method(Tree)
def _tree_parts(tree: Tree) -> NamedParts:
    nodes = tree.merges[:, :2]
    merge = replace(matrix(np.where(nodes < tree.n, -1 - nodes, nodes - tree.n + 1)), kind="integer")
    return {
        "merge": partial(merge.known_as, "merge", tree),
        "height": partial(doubles(tree.heights).known_as, "merge height", tree),
        "order": lambda: integers(np.add(tree.order, 1)).known_as("leaf", tree),
        "labels": lambda: None if tree.labels is None else characters(tree.labels),
        "method": partial(characters, [tree.method]),
        "call": lambda: tree.call,
        "dist.method": lambda: characters([tree.metric]) if tree.metric else None,
    }


def _cutree(tree: Tree, k: Vector | None = None, h: Vector | None = None) -> Vector:
    if (given := h if k is None else k) is None:
        raise missing_argument("cutree", "k")
    require_complete(cuts := given.flat.numbers())
    limits.check_levels(len(cuts))
    found = np.column_stack([tree.cut(int(cut) if given is k else tree.count_at(cut)) + 1 for cut in cuts])
    clusters = matrix(found, tree.labels, given.strings()) if len(cuts) > 1 else doubles(found[:, 0], tree.labels)
    return replace(clusters, kind="integer").known_as("cut", tree)


@plot.method(Tree)
def _plot_tree(scope: Scope, x: Tree, *items: DotsArgument, labels: Vector | None = None) -> None:
    """The leaves stand on 0, as with R's `hang = -1`. Past a few hundred, their names would be a smear."""
    names, is_named = x.labels or [str(row + 1) for row in range(x.n)], x.n <= _MOST_NAMED_LEAVES
    if labels is not None and labels.kind == "logical" and len(labels) == 1:
        is_named = is_named and bool(labels.values[0])
    elif labels is not None:
        require_one_length("plot", (labels, names))
        names = [*map(str, labels.strings())]
    drawn = dendrogram(x.merges, x.order, names)
    shown = Settings(items).new_plot(scope, drawn.layers, "", drawn.y_title, "Cluster Dendrogram")
    shown.x_range, shown.y_range, shown.ticks = drawn.x_range, drawn.y_range, drawn.ticks if is_named else {0: ""}


def _rect_hclust(
    scope: Scope, tree: Tree, k: int | None = None, *, h: float | None = None, border: Vector | None = None
) -> RList:
    if k is None and h is None:
        raise missing_argument("rect.hclust", "k")
    count = tree.count_at(h) if k is None and h is not None else k or 0
    limits.check_levels(count)
    clusters = tree.cut(count)
    in_order, heights = clusters[tree.order], [0, *tree.heights, current(scope).y_range[1]]
    edges = [0, *(np.flatnonzero(np.diff(in_order)) + 1), tree.n]
    top, colours = (heights[-count - 1] + heights[-count]) / 2, ["2"] if border is None else border.strings() or ["2"]
    for place, (left, right) in enumerate(pairwise(edges)):
        across, look = (
            np.repeat([left + 0.65, right + 0.35], 2),
            Look((str(colours[place % len(colours)]),)),
        )
        add_layers(scope, [Layer("lines", across, np.array([0, top, top, 0]), look)])
    members = (np.flatnonzero(clusters == in_order[left]) for left in edges[:-1])
    return RList(
        tuple((None, integers(rows + 1, tree.labels and [tree.labels[row] for row in rows])) for rows in members)
    )


def _kmeans(
    scope: Scope,
    call: Call,
    x: Vector | pd.DataFrame,
    centers: Vector | pd.DataFrame,
    iter_max: int = 10,
    nstart: int = 1,
    algorithm: str = "Hartigan-Wong",
) -> KMeans:
    """`centers` counts the clusters, or has a row for the start of each."""
    choose(algorithm, ("Hartigan-Wong",), "algorithm")
    limits.refuse_above(_MOST_STARTS, nstart, "초기값의 수", "The number of starts")
    data, given = as_matrix(x), as_matrix(centers).numbers()
    for values in (data.numbers(), given):
        require_complete(values)
    limits.check_levels(count := int(given[0, 0]) if given.size == 1 else len(given))
    limits.check_cells(len(data), count)
    if min(iter_max, nstart) < 1 or (given.size > 1 and given.shape[1] != len(data.columns)):
        raise wrong_value("kmeans", call.operands[-1 if min(iter_max, nstart) < 1 else 1])
    starts = iter([given]) if given.size > 1 else random_starts(data.values, count, nstart, generator_of(scope).sample)
    if not (fit := k_means(data, starts, iter_max)).converged:
        more = code("iter.max")
        scope.warnings.append(
            Text(
                f"군집이 수렴하기 전에 멈췄습니다. {more} 인수를 늘려 보세요.",
                f"It stopped before the clusters settled. Try a larger {more}.",
            )
        )
    return fit


@parts_of.method(KMeans)
def _k_means_parts(fit: KMeans) -> NamedParts:
    return {name: partial(parts.get, name) for parts in [k_means_parts(fit)] for name in parts}


FUNCTIONS = bind({"hclust": _hclust, "cutree": _cutree, "kmeans": _kmeans}) | drawing_functions(
    bind({"rect.hclust": _rect_hclust})
)
