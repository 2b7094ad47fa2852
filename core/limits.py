"""Sizes past which a formula or script is refused. docs/r.md states them."""

from core.sharing import is_shared
from core.text import LearnerError, code


def lowered(alone: int, shared: int) -> int:
    """A server that a class shares takes less from each learner."""
    return shared if is_shared() else alone


FILE_MEGABYTES = lowered(200, 20)
SCRIPT_CHARACTERS = 1_000_000
STATEMENT_TOKENS = 50_000
EXPRESSION_DEPTH = 600
NESTED_BRACKETS = 50
TEXT_LENGTH = 2_000
VECTOR_LENGTH = lowered(10_000_000, 1_000_000)
ONE_BY_ONE = lowered(1_000_000, 200_000)
TABLE_COLUMNS = 5_000
LIST_PARTS = 100_000
FUNCTION_DEPTH = 500
# For `while` and `repeat`, which may never end.
LOOP_ROUNDS = 250_000
LOOP_SECONDS = lowered(15, 5)
PRINTS = 50_000
PLOTS = 200
CORRELATED_PAIRS = 10_000
TERMS = lowered(500, 100)
EXPANSION_STEPS = 1_000_000
FACTOR_LEVELS = lowered(200, 100)
POLYNOMIAL_DEGREE = 25
DESIGN_COLUMNS = lowered(1_000, 200)
DESIGN_CELLS = lowered(60_000_000, 5_000_000)
SELECTION_TERMS = lowered(100, 30)
SUBSET_TERMS = lowered(20, 14)
LOGISTIC_SUBSET_TERMS = lowered(10, 7)
SUBSET_COLUMNS = 20
LISTED_SUBSETS = 5_000
PENALISED_COLUMNS = lowered(150, 50)
EDITS = 1_000
PINNED_MODELS = lowered(50, 20)
RESPONSES = 12
DISTANCE_ROWS = lowered(5_000, 1_000)
PARAMETERS = 30
BINOMIAL_TRIALS = 59  # With more, R may draw by another method.
PAIRED_COLUMNS = 20
LAGS = 100
RESAMPLED_VALUES = lowered(200_000_000, 50_000_000)
SAMPLED_POINTS = 2_000
DRAWN_POINTS = lowered(1_000_000, 100_000)
PRINTED_CELLS = 99_999
PRINTED_LINES = 250_000
PRINTED_CHARACTERS = 10_000_000
TEXT_CHARACTERS = lowered(500_000_000, 20_000_000)
STATEMENT_SECONDS = lowered(60, 10)
CONSOLE_CHARACTERS = lowered(40_000, 20_000)
CONSOLE_LINES_PRINTED = 5_000
CONSOLE_SECONDS = lowered(45, 10)
HELD_MEGABYTES = lowered(2_000, 100)


def refuse_above(limit: int, size: float, ko: str, en: str) -> None:
    """`ko` and `en` name what was counted."""
    if size > limit:
        raise LearnerError(
            f"{ko}: 한도({limit:,})를 넘었습니다. 한도 이하로 줄여 주세요.",
            f"{en} is past the limit of {limit:,}. Reduce it and try again.",
        )


def exceeds_memory(held_bytes: int) -> bool:
    return held_bytes > HELD_MEGABYTES * 1_000_000


def check_memory(held_bytes: int) -> None:
    if exceeds_memory(held_bytes):
        raise LearnerError(
            f"변수와 그림, 계산 도중의 값이 메모리 한도({HELD_MEGABYTES:,} MB)를 넘었습니다. "
            f"데이터를 줄이거나, 쓰지 않는 변수를 {code('rm()')} 함수로 지우세요.",
            f"Variables, plots and intermediate values are past the memory limit of {HELD_MEGABYTES:,} MB. "
            f"Use less data, or remove variables that you no longer need with {code('rm()')}.",
        )


def check_cells(rows: float, columns: float) -> None:
    refuse_above(DESIGN_CELLS, rows * columns, "행 수 × 변수 수", "Rows × variables")


def check_length(values: float) -> None:
    refuse_above(VECTOR_LENGTH, values, "벡터의 길이", "The vector's length")


def check_groups(groups: int, most: int = LIST_PARTS) -> None:
    refuse_above(most, groups, "집단의 수", "The number of groups")


def check_lags(lags: int, most: int = LAGS) -> None:
    refuse_above(most, lags, "시차의 수", "The number of lags")


def check_columns(columns: int) -> None:
    """For a matrix that is to be factorised."""
    refuse_above(DESIGN_COLUMNS, columns, "행렬의 열 수", "The number of columns")


def check_levels(levels: float) -> None:
    refuse_above(FACTOR_LEVELS, levels, "범주의 수", "The number of levels")


def check_conversions(values: int) -> None:
    """For work that is done a value at a time, such as writing numbers as text."""
    refuse_above(ONE_BY_ONE, values, "하나씩 변환할 값의 수", "The number of values to convert one by one")


def check_string_length(characters: int) -> None:
    refuse_above(TEXT_LENGTH, characters, "이름이나 문자열 하나의 글자 수", "The length of one name or string")


def check_pasted_length(characters: int) -> None:
    refuse_above(VECTOR_LENGTH, characters, "이어 붙인 글자 수", "The number of characters pasted")


def check_text_size(characters: float) -> None:
    """A repeated string is held once, until it is written out or put in a table."""
    refuse_above(
        TEXT_CHARACTERS, characters, "벡터나 표 하나의 글자 수", "The number of characters in a vector or table"
    )


def check_printed_length(characters: float) -> None:
    refuse_above(PRINTED_CHARACTERS, characters, "한 번에 출력할 글자 수", "The number of characters to print")


def check_printed_lines(lines: int, most: int) -> None:
    refuse_above(most, lines, "출력할 줄의 수", "The number of lines to print")


def check_list_parts(parts: int) -> None:
    refuse_above(LIST_PARTS, parts, "리스트의 요소 수", "The number of parts in a list")


def check_printed_values(values: int) -> None:
    refuse_above(PRINTED_CELLS, values, "한 번에 출력할 값의 수", "The number of values to print")
