"""The short code that is typed to find a room."""

import re
import secrets
from unicodedata import normalize

from core.text import LearnerError

# Left out: 0 O Q, 1 I L, and B G S U V Z, which pass for 8, 6, 5, each other and 2.
ALPHABET = "23456789ACDEFHJKMNPRTWXY"
LENGTH = 6
_LONGEST_TYPED = 40


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def spaced(code: str) -> str:
    return f"{code[: LENGTH // 2]} {code[LENGTH // 2 :]}"


def read_code(typed: str) -> str:
    """Case, spaces, hyphens and full-width letters make no difference."""
    code = re.sub(r"[\s-]", "", normalize("NFKC", typed[:_LONGEST_TYPED])).upper()
    if len(code) != LENGTH or not set(code) <= set(ALPHABET):
        raise LearnerError(
            f"참여 코드는 영문자와 숫자 {LENGTH}자리이고, 0, 1, B, G, I, L, O, Q, S, U, V, Z는 쓰지 않습니다.",
            f"A code is {LENGTH} letters and digits, and never has 0, 1, B, G, I, L, O, Q, S, U, V or Z.",
        )
    return code
