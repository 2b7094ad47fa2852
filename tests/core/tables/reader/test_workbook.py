from datetime import date

import pytest

from core.tables.reader import read_table, workbook
from core.text import LearnerError

DATA = [["x", "y"], [1, 2.5], [2, 0.1 + 0.2], [3, 1e-7]]
VALUES = {"x": [1, 2, 3], "y": [2.5, 0.1 + 0.2, 1e-7]}


def test_cell_types(xlsx):
    rows = [["n", "text", "ok", "day"], [1, " 1,200", True, date(2024, 1, 31)], [2, "5", False, date(2024, 2, 1)]]
    table = read_table(xlsx({"a": rows}), "a.xlsx").table
    assert table.to_dict("list") == {
        "n": [1, 2],
        "text": [1200, 5],
        "ok": [True, False],
        "day": ["2024-01-31", "2024-02-01"],
    }
    assert list(map(str, table.dtypes)) == ["Int64", "Int64", "boolean", "str"]


def test_a_table_away_from_a1_under_a_merged_title(xlsx):
    rows = [[], [None, "Title"], *([None, *row] for row in DATA), [None, "출처:", "통계청"]]
    assert read_table(xlsx({"a": rows}, merged=["B2:C2"]), "misnamed.csv").table.to_dict("list") == VALUES


def test_merged_headings_and_labels(xlsx):
    rows = [["지역", "인구", None], [None, "남", "여"], ["서울", 1, 2], [None, 3, 4], ["부산", 5, 6]]
    table = read_table(xlsx({"a": rows}, merged=["A1:A2", "B1:C1", "A3:A4"]), "a.xlsx").table
    assert table.to_dict("list") == {"지역": ["서울", "서울", "부산"], "인구 남": [1, 3, 5], "인구 여": [2, 4, 6]}


def test_the_first_sheet_with_data_is_read_unless_one_is_chosen(xlsx):
    raw = xlsx({"빈 시트": [], "설명": [["메모"], ["읽어 주세요"]], "자료": DATA})
    result = read_table(raw, "a.xlsx")
    assert (result.sheets, result.sheet) == (("빈 시트", "설명", "자료"), "자료")
    assert result.table.to_dict("list") == VALUES
    assert read_table(raw, "a.xlsx", sheet="설명").table.to_dict("list") == {"메모": ["읽어 주세요"]}
    with pytest.raises(LearnerError, match="Choose one of: 빈 시트, 설명, 자료"):
        read_table(raw, "a.xlsx", sheet="Sheet1")
    with pytest.raises(LearnerError, match="no data"):
        read_table(raw, "a.xlsx", sheet="빈 시트")


def test_a_formula_error_is_not_a_missing_value(xlsx):
    result = read_table(xlsx({"a": [[], *DATA, [4, "#DIV/0!"]]}), "a.xlsx")
    assert "row 4 (row 6 of the file) holds #DIV/0!" in result.stray["y"].plain("en")


def test_damaged_workbooks(xlsx):
    for raw in xlsx({"a": DATA})[:-40], b"\xd0\xcf\x11\xe0" + bytes(600):
        with pytest.raises(LearnerError, match="damaged"):
            read_table(raw, "a.xlsx")


@pytest.mark.parametrize(("column", "row", "limit"), [("XFD", 9, "500 columns"), ("SF", 900_000, "10,000,000 cells")])
def test_a_value_in_a_far_corner_is_refused_before_the_sheet_is_loaded(xlsx, column, row, limit):
    raw = xlsx({"a": DATA}, more_rows=f'<row r="{row}"><c r="{column}{row}"><v>1</v></c></row>')
    with pytest.raises(LearnerError, match=limit):
        read_table(raw, "a.xlsx")


def test_far_cells_that_are_only_formatted_do_not_count(xlsx):
    raw = xlsx({"a": DATA}, more_rows='<row r="1048576"><c r="XFD1048576" s="0"/></row>')
    assert read_table(raw, "a.xlsx").table.to_dict("list") == VALUES


def test_the_unpacked_size_is_limited(xlsx, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_UNPACKED_BYTES", 1 << 20)
    with pytest.raises(LearnerError, match="1 MB unpacked"):
        read_table(xlsx({"a": DATA}, more_rows=" " * (1 << 20)), "a.xlsx")
