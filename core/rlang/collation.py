"""The order in which R, in an English locale, sorts text. It decides a factor's reference level."""

import unicodedata

_PUNCTUATION = "\t\n\r _-,;:!?.·'\"()[]{}@*/\\&#%`^°+±<=>|~$"


def _rank(letter: str) -> tuple[int, int]:
    if letter in _PUNCTUATION:
        return 0, _PUNCTUATION.index(letter)
    return 1 + letter.isalnum(), ord(letter)


def collation_key(text: str) -> tuple[list[tuple[int, int]], str, str]:
    """Punctuation, digits, then letters; accents only break ties, then case, with lower case first."""
    decomposed = unicodedata.normalize("NFKD", text)
    bare = (letter for letter in decomposed.casefold() if not unicodedata.combining(letter))
    return [_rank(letter) for letter in bare], decomposed.casefold(), text.swapcase()
