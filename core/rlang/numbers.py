"""Numbers as R rounds and writes them."""

import math
import struct
import sys
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from core.rlang.options import OPTIONS

# A plain NaN is R's NA, as pandas has it. R's NaN, the result of 0/0, is told apart by its payload.
_UNDEFINED_BITS = 0x7FF8_0000_0000_0001
UNDEFINED: float = struct.unpack("<d", struct.pack("<Q", _UNDEFINED_BITS))[0]
EPSILON = sys.float_info.epsilon


def is_undefined(value: float) -> bool:
    return bool(math.isnan(value) and struct.unpack("<Q", struct.pack("<d", value))[0] & 1)


def are_undefined(values: NDArray[np.float64]) -> NDArray[np.bool_]:
    return np.isnan(values) & (values.view(np.uint64) & 1 == 1)


def is_na(value: float) -> bool:
    return math.isnan(value) and not is_undefined(value)


def round_to(value: float, decimals: int) -> float:
    """The nearer neighbour with that many decimals, measured in doubles; the even one on a tie."""
    if not math.isfinite(value) or value == 0 or decimals > 308 or decimals + math.log10(abs(value)) > 15:
        return value
    scale = 10.0 ** max(decimals, -308)
    size = abs(value)
    below, above = math.floor(size * scale), math.ceil(size * scale)
    down, up = size - below / scale, above / scale - size
    return math.copysign((below if down < up or (down == up and below % 2 == 0) else above) / scale, value)


def zap_small(values: Iterable[float], digits: int) -> list[float]:
    """Round to about `digits` digits of the largest value, so that noise beside it becomes zero."""
    numbers = list(values)
    largest = max((abs(value) for value in numbers if math.isfinite(value)), default=0)
    decimals = math.floor(max(0, digits - math.log10(largest)) + 0.5) if largest else digits
    return [round_to(value, decimals) for value in numbers]


def _exponents_and_digits(values: list[float], digits: int) -> list[tuple[int, int]]:
    """The distinct pairs of a power of ten and a count of significant digits."""
    style = f"%#.{digits - 1}e"
    written = ((style % size).partition("e") for size in set(map(abs, values)))
    return [(int(power), count) for power, count in {(tail, len(head.rstrip("0")) - 1) for head, _, tail in written}]


def _non_finite(value: float) -> str:
    if math.isnan(value):
        return "NaN" if is_undefined(value) else "NA"
    return "Inf" if value > 0 else "-Inf"


def format_numbers(
    values: Iterable[float], digits: int | None = None, scientific: bool | None = None, least_decimals: int = 0
) -> list[str]:
    """One notation and width for all, giving each `digits` significant digits: fixed, unless scientific is narrower."""
    options = OPTIONS.get()
    digits = options.digits if digits is None else digits
    numbers = [value if math.isnan(value) else value + 0.0 for value in values]  # -0.0 + 0.0 is 0.0
    finite = [value for value in numbers if math.isfinite(value)]
    shapes = _exponents_and_digits(finite, digits)
    decimals = max((max(0, count - exponent - 1) for exponent, count in shapes), default=0)
    mantissa_decimals = max((count - 1 for _, count in shapes), default=0)
    extremes = (min(finite), max(finite)) if finite else (0.0,)
    fixed_width = max(len(f"{value:.{decimals}f}") for value in extremes)
    long_exponent = any(abs(exponent) >= 100 for exponent, _ in shapes)
    scientific_width = (extremes[0] < 0) + len(f"{1:.{mantissa_decimals}e}") + long_exponent
    fixed = fixed_width <= scientific_width + options.scipen if scientific is None else not scientific
    style = f".{max(decimals, least_decimals)}f" if fixed else f".{mantissa_decimals}e"
    cells = [format(value, style) if math.isfinite(value) else _non_finite(value) for value in numbers]
    width = max([fixed_width if fixed else scientific_width, *map(len, cells)])
    return [cell.rjust(width) for cell in cells]


def format_number(value: float, digits: int = 7) -> str:
    # Here fixed notation always wins, and this is ten times as fast.
    if digits > 5 and 1e-3 <= abs(value) < 99_999 and OPTIONS.get().scipen >= 0:
        return f"{value:.{digits}g}"
    return format_numbers([value], digits)[0].strip()


def format_general(value: float, digits: int) -> str:
    """C's %g, which R uses for R-squared and F."""
    return (f"{value:.{digits}g}" if math.isfinite(value) else _non_finite(value)).rjust(digits + 1)


def signif(value: float, digits: int) -> float:
    if not math.isfinite(value) or value == 0:
        return value
    return round_to(value, digits - 1 - math.floor(math.log10(abs(value))))


def format_p_values(values: Iterable[float], digits: int) -> list[str]:
    """Ordinary and tiny p-values are formatted as two groups; one below machine precision becomes a bound."""
    numbers = list(values)
    cells = ["NA"] * len(numbers)
    for low, high in ((1e-4, math.inf), (EPSILON, 1e-4)):
        group = [index for index, value in enumerate(numbers) if low <= value < high]
        for index, cell in zip(group, format_numbers((numbers[i] for i in group), digits), strict=True):
            cells[index] = cell
    room = max((len(cell) for cell, value in zip(cells, numbers, strict=True) if value >= EPSILON), default=None)
    bound_digits = max(1, digits - 2)
    if room is not None and bound_digits > 1 and bound_digits + 6 > room:
        bound_digits = max(1, room - 7)
    gap = "" if bound_digits == 1 and (room is None or room <= 6) else " "
    bound = f"<{gap}{format_number(EPSILON, bound_digits)}"
    return [bound if value < EPSILON else cell for cell, value in zip(cells, numbers, strict=True)]
