"""Random numbers. After `set.seed` they are R's own, so that a seeded split or simulation repeats in R."""

import secrets
from functools import partial, reduce
from typing import cast

import numpy as np
import scipy
from numpy.typing import NDArray

from core import limits
from core.rlang.arguments import wrong_value
from core.rlang.base.distributions import FAMILIES, matched_vectors
from core.rlang.base.linear_algebra import eigen
from core.rlang.base.sequences import require_length
from core.rlang.binding import bind
from core.rlang.errors import RError, Unset
from core.rlang.scope import Scope
from core.rlang.syntax import Call
from core.rlang.vectors import Floats, Vector, doubles, integers, matrix
from core.rlang.visibility import invisibly
from core.tables.conventions import LARGEST_INTEGER
from core.text import LearnerError, Text, code

_STATE_WORDS, _WARM_UP = 624, 51


class Generator:
    """The Mersenne Twister, its state filled by the congruential sequence 69069 x + 1."""

    def __init__(self, seed: int) -> None:
        words = [seed]
        for _ in range(_WARM_UP + _STATE_WORDS):
            words.append((69069 * words[-1] + 1) % 2**32)
        self._bits = np.random.MT19937(0)
        key = np.array(words[-_STATE_WORDS:], dtype=np.uint32)
        self._bits.state = {"bit_generator": "MT19937", "state": {"key": key, "pos": _STATE_WORDS}}

    def uniform(self, count: int) -> Floats:
        return np.maximum(self._bits.random_raw(count), 0.5) / 2**32

    def normal(self, count: int) -> Floats:
        """By inversion. Two uniforms make one with enough digits for the tails."""
        coarse, fine = self.uniform(2 * count).reshape(-1, 2).T
        return scipy.special.ndtri((np.floor(coarse * 2**27) + fine) / 2**27)

    def _candidates(self, bits: int, count: int) -> NDArray[np.int64]:
        """Whole numbers of so many bits, built 16 at a time. One that is too large for its use is thrown away."""
        words = (self._bits.random_raw(count * (bits // 16 + 1)) >> 16).view(np.int64).reshape(count, -1)
        return reduce(lambda high, low: high << 16 | low, words.T) & (1 << bits) - 1

    def sample(self, count: int, size: int, with_replacement: bool = False) -> NDArray[np.intp]:
        """Positions from 0. A batch has no more candidates than positions still wanted, so the stream stays R's."""
        if with_replacement:
            batches = [np.zeros(0, np.intp)]
            while size := size - len(batches[-1]):
                places = self._candidates((count - 1).bit_length(), size)
                batches.append(places[places < count])
            return np.concatenate(batches)
        urn, drawn = list(range(count)), list[int]()
        while wanted := size - len(drawn):
            bits = (count - 1).bit_length()
            # As the urn empties, fewer bits are needed.
            for place in self._candidates(bits, min(wanted, count - (1 << bits) // 2)).tolist():
                if place < count:
                    count -= 1
                    drawn.append(urn[place])
                    urn[place] = urn[count]
        return np.array(drawn, dtype=np.intp)


def generator_of(scope: Scope) -> Generator:
    if "generator" not in scope.state:
        scope.state["generator"] = Generator(secrets.randbits(31))
    if isinstance(unset := scope.state["generator"], Unset):
        again = code("set.seed()")
        raise unset.because(
            Text(
                f"그 명령이 난수의 상태를 바꾸므로 이제 R과 다른 난수가 나옵니다. {again} 함수를 다시 실행하세요.",
                f"In R it changes the random numbers that follow, so they would differ. Run {again} again.",
            )
        )
    return scope.state["generator"]


def _set_seed(scope: Scope, seed: int) -> None:
    limits.refuse_above(LARGEST_INTEGER, abs(seed), "시드의 절댓값", "The size of the seed")
    scope.state.update(generator=Generator(seed), seed=seed)


def _recycled(setting: Vector | None, default: float, count: int) -> Floats:
    values = [default] if setting is None else setting.flat.numbers()
    return np.full(count, values[0], dtype=float) if len(values) == 1 else np.resize(values, count).astype(float)


def _count(n: Vector) -> int:
    """R takes several values to mean that many draws."""
    return require_length(n.numbers().flat[0] if n.values.size == 1 else n.values.size)


def _runif(scope: Scope, n: Vector, min: Vector | None = None, max: Vector | None = None) -> Vector:
    values, ends = _recycled(min, 0, count := _count(n)), _recycled(max, 1, count)
    if not (values <= ends).all():
        raise LearnerError(
            "최솟값이 최댓값보다 큽니다. 두 값의 순서를 바꾸세요.", "The minimum is above the maximum. Swap them."
        )
    varies = values < ends
    values[varies] += (ends - values)[varies] * generator_of(scope).uniform(int(np.count_nonzero(varies)))
    return doubles(values)


def _rnorm(scope: Scope, n: Vector, mean: Vector | None = None, sd: Vector | None = None) -> Vector:
    values, spreads = _recycled(mean, 0, count := _count(n)), _recycled(sd, 1, count)
    if not (np.isfinite(values + spreads) & (spreads >= 0)).all():
        raise LearnerError(
            "평균과 표준편차에는 결측값이 없어야 하고, 표준편차는 0 이상이어야 합니다.",
            "The mean and standard deviation must not be missing, and the standard deviation must be 0 or more.",
        )
    varies = spreads > 0  # R draws nothing for the others.
    values[varies] += spreads[varies] * generator_of(scope).normal(int(np.count_nonzero(varies)))
    return doubles(values)


def _rlnorm(scope: Scope, n: Vector, meanlog: Vector | None = None, sdlog: Vector | None = None) -> Vector:
    return doubles(np.exp(_rnorm(scope, n, meanlog, sdlog).values))


def _multivariate_normal(scope: Scope, call: Call, n: int, mu: Vector, Sigma: Vector) -> Vector:
    """Independent normal columns, stretched and turned by the covariances' eigenvalues and eigenvectors."""
    variances, axes = (cast(Vector, part).values for _, part in eigen(Sigma).parts)
    if n < 1 or mu.values.size != len(variances) or variances[-1] < -1e-6 * abs(variances[0]):
        raise wrong_value("mvrnorm", call)
    noise = generator_of(scope).normal(require_length(n * len(variances))).reshape(-1, n)
    rows = mu.flat.numbers() + (axes * np.sqrt(np.maximum(variances, 0)) @ noise).T
    names = Sigma.names if mu.flat.names is None else mu.flat.names
    return doubles(rows[0], names) if n == 1 else matrix(rows, None, names)


def _by_inversion(name: str, scope: Scope, call: Call) -> Vector:
    """R draws most of these in other ways. That matters only where a seed has promised R's own numbers."""
    family = FAMILIES[name]
    n, *given = matched_vectors(scope, call, {"nn" if name == "hyper" else "n": None, **family.parameters}, {})
    limits.check_conversions(count := _count(n))
    parameters = [_recycled(each, 0, count) for each in given]
    is_as_in_r = name == "logis" or (name == "pois" and ((parameters[0] > 0) & (parameters[0] < 10)).all())
    if "seed" in scope.state and not is_as_in_r:
        function, seed = code(f"{call.function}()"), code("set.seed()")
        raise LearnerError(
            f"{function} 함수는 여기서 R과 같은 난수를 내지 못해, {seed} 뒤에는 쓸 수 없습니다.",
            f"Here {function} cannot repeat R's numbers, so it is not available after {seed}.",
        )
    drawn = family.apply("ppf", generator_of(scope).uniform(count), *parameters)
    return integers(drawn) if name in ("pois", "geom", "hyper") else doubles(drawn)


def _jitter(scope: Scope, x: Vector, factor: float = 1, amount: float | None = None) -> Vector:
    """By up to a fifth of the smallest gap between values that differ in their range's fourth digit."""
    values = x.flat.numbers()
    if not len(finite := values[np.isfinite(values)]):
        return x
    reach = np.ptp(finite) or abs(finite[0]) or 1
    distinct = np.unique(np.round(finite, 3 - int(np.floor(np.log10(reach)))))
    gap = np.diff(distinct).min() if len(distinct) > 1 else (distinct[0] or reach) / 10
    shift = factor * abs(gap) / 5 if amount is None else amount or factor * reach / 50
    return doubles(values + shift * (2 * generator_of(scope).uniform(len(values)) - 1), x.flat.names)


def _rbinom(scope: Scope, n: Vector, size: int, prob: Vector) -> Vector:
    """By inversion, counting the rarer outcome."""
    limits.refuse_above(limits.BINOMIAL_TRIALS, size, "시행 횟수", "The number of trials")
    limits.check_conversions(_count(n))
    chances = _recycled(prob, 0, _count(n))
    if size < 1 or not ((chances >= 0) & (chances <= 1)).all():
        raise LearnerError(
            "시행 횟수는 1 이상이어야 하고, 확률은 0과 1 사이여야 합니다.",
            "There must be at least one trial, and each probability must lie from 0 to 1.",
        )
    rarer, counts = np.minimum(chances, 1 - chances), np.zeros(len(chances))
    varies = rarer > 0
    counts[varies] = scipy.stats.binom.ppf(generator_of(scope).uniform(int(varies.sum())), size, rarer[varies])
    return integers(np.where(chances > 0.5, size - counts, counts))


def _likeliest_first(chances: Floats) -> list[int]:
    """By Williams's heapsort, since the order in which it leaves equal chances decides what R draws."""
    heap = list(range(len(chances)))

    def sift(place: int, end: int) -> None:
        while (child := 2 * place + 1) < end:
            child += bool(child + 1 < end and chances[heap[child + 1]] < chances[heap[child]])
            if chances[heap[child]] >= chances[heap[place]]:
                return
            heap[place], heap[child], place = heap[child], heap[place], child

    for place in reversed(range(len(heap) // 2)):
        sift(place, len(heap))
    for end in reversed(range(1, len(heap))):
        heap[0], heap[end] = heap[end], heap[0]
        sift(0, end)
    return heap


def _weighted(generator: Generator, chances: Floats, size: int, with_replacement: bool) -> NDArray[np.intp]:
    """The likeliest value takes the first stretch of the unit interval."""
    order, draws = _likeliest_first(chances), generator.uniform(size)
    if with_replacement:
        return np.array(order)[np.searchsorted(np.cumsum(chances[order] / chances.sum())[:-1], draws)]
    picked = []
    for draw in draws:
        ends = np.cumsum(chances[order])
        picked.append(order.pop(int(np.searchsorted(ends[:-1], draw * ends[-1]))))
    return np.array(picked, dtype=np.intp)


def _sample(
    scope: Scope, x: Vector, size: int | None = None, replace: bool = False, prob: Vector | None = None
) -> Vector:
    pool = x.flat
    if len(pool) == 1 and pool.is_numeric and pool.values[0] >= 1:
        pool = integers(np.arange(require_length(pool.values[0])) + 1)
    size = require_length(len(pool) if size is None else size)
    limits.check_conversions(size)
    chances = None if prob is None else prob.flat.numbers()
    available = len(pool) if chances is None else np.count_nonzero(chances)
    if size > available and not (replace and available):
        raise RError(
            f"{available}개에서 {size}개를 뽑을 수는 없습니다. 개수를 줄이거나 {code('replace = TRUE')} 인수를 쓰세요.",
            f"Cannot draw {size} from {available}. Draw fewer, or use {code('replace = TRUE')}.",
        )
    if chances is None:
        return pool.take(generator_of(scope).sample(len(pool), size, replace))
    # Past this many, R draws by another method.
    limits.refuse_above(limits.FACTOR_LEVELS, len(chances), "prob 인수의 길이", "The length of prob")
    if len(chances) != len(pool) or not (np.isfinite(chances) & (chances >= 0)).all():
        raise LearnerError(
            f"{code('prob')}에는 값마다 하나씩, 0 이상인 수 {len(pool)}개를 주세요.",
            f"{code('prob')} takes a chance of 0 or more for each of the {len(pool)} values.",
        )
    return pool.take(_weighted(generator_of(scope), chances, size, replace))


FUNCTIONS = invisibly(bind({"set.seed": _set_seed})) | bind(
    {
        "runif": _runif,
        "rnorm": _rnorm,
        "rbinom": _rbinom,
        "rlnorm": _rlnorm,
        "mvrnorm": _multivariate_normal,
        "jitter": _jitter,
        **dict.fromkeys(("sample", "sample.int"), _sample),
    }
)
FUNCTIONS |= {f"r{name}": partial(_by_inversion, name) for name in FAMILIES if f"r{name}" not in FUNCTIONS}
