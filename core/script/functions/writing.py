"""`cat` and `writeLines`, which write text as it is."""

from core import limits
from core.printing.blocks import Block
from core.printing.layout import PAGE_WIDTH, width
from core.printing.printout import Printout
from core.rlang.arguments import DotsArgument, not_taken, refuse_settings, vectors_of
from core.rlang.binding import bind
from core.rlang.numbers import format_number
from core.rlang.options import OPTIONS
from core.rlang.scope import Scope
from core.rlang.vectors import Vector
from core.rlang.visibility import Invisible


def _write(scope: Scope, text: str) -> Invisible:
    limits.check_printed_values(text.count("\n"))
    *lines, last = text.split("\n")
    whole = Printout.of(*lines, *filter(None, [last]))
    scope.printed.append(Block(Printout(whole.lines, is_unfinished=bool(last))))
    return Invisible()


def _words(x: Vector) -> list[str]:
    """A factor gives its codes."""
    if x.kind == "double":
        return [format_number(value, OPTIONS.get().digits) for value in x.flat.values.tolist()]
    return x.unclassed().words()


def _filled(words: list[str], separator: str, room: float) -> str:
    """A new line starts before a word that would not fit."""
    pieces, used = [], 0
    for place, word in enumerate(words):
        size = width(word) + width(separator)
        pieces += [separator] if place else []
        if used and used + size > room:
            pieces, used = [*pieces, "\n"], 0
        pieces.append(word)
        used += size
    return "".join(pieces) + "\n"


def _cat(
    scope: Scope, *items: DotsArgument, file: str = "", sep: Vector | None = None, fill: float = 0, append: bool = False
) -> Invisible:
    """Where a separator has a new line in it, the text ends with one."""
    refuse_settings("cat", items, "labels")
    separators = [" "] if sep is None else _words(sep)
    if file or not separators or (fill and len(separators) > 1):
        raise not_taken("cat", "file" if file else "sep")
    parts = vectors_of("cat", (item for item in items if item.value is not None))
    limits.check_printed_values(sum(part.values.size for part in parts))
    words = [word for place, part in enumerate(parts) for word in _words(part) or ([""] if place else [])]
    words = ["", *words] if len(parts) > 1 and not len(parts[0]) else words
    limits.check_printed_length(max(max(map(len, separators)) * len(words), sum(map(len, words))))
    if fill:
        return _write(scope, _filled(words, separators[0], PAGE_WIDTH if fill == 1 else fill))
    text = "".join(
        separators[(place - 1) % len(separators)] + word if place else word for place, word in enumerate(words)
    )
    return _write(scope, text + "\n" if any("\n" in each for each in separators) else text)


def _write_lines(scope: Scope, text: Vector, *, sep: str = "\n") -> Invisible:
    if text.kind != "character":
        raise not_taken("writeLines", text.r_class[0])
    limits.check_printed_values(text.values.size)
    limits.check_printed_length(sum(len(line) + len(sep) for line in _words(text)))
    return _write(scope, "".join(line + sep for line in _words(text)))


FUNCTIONS = bind({"cat": _cat, "writeLines": _write_lines})
