"""Files as students, KOSIS, Excel and SPSS save them give the table of a clean file, or a message that says why not."""

import pytest

from core.tables.reader import ReadOptions, read_table
from core.tables.reader.thousands import AmbiguousCommas
from tests.core.tables.reader.test_workbook import build_xls

SHOPS = "지점,직원 수,광고비,매출액\n강남,3,65,4400\n종로,4,97,7000\n마포,5,127,930\n송파,6,160,1210600\n"
PRICES = "open,close\n170,61\n159,56\n175,69\n153,54\n"


def read(text, **choices):
    return read_table(text.encode("utf-8-sig"), "a.csv", ReadOptions(**choices))


def column(cells, **choices):
    result = read("id,x\n" + "".join(f'p{row},"{cell}"\n' for row, cell in enumerate(cells.split("|"))), **choices)
    return result, result.table["x"].astype(object).where(result.table["x"].notna(), None).tolist()


@pytest.mark.parametrize(
    "title",
    [
        "월별 판매 현황,,,작성일 2026.3.1",
        "월별 판매 현황,,2026-03-01,",
        "월별 판매 현황,,작성일,2026. 3. 1.",
        "판매 현황,영업팀,홍길동,2026년 3월 1일",
        "Sales,,,Kim",
        "Sales,,as of March 2026,",
        "판매 현황,,,2026년 3월 기준\n영업팀,,,작성자 홍길동",
        "판매 현황,,,3/1/2026\n,,,",
    ],
)
@pytest.mark.parametrize("margin", ["", ","])
def test_a_title_with_a_date_or_an_author_is_no_header(title, margin):
    saved = "".join(f"{margin}{line}\n" for line in f"{title}\n{SHOPS}".splitlines())
    assert read(saved).table.equals(read(SHOPS).table)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("주가,2026.3.1\n" + PRICES, ["open", "close"]),
        ("현황,2026.3.1\n이름,키\n김,170\n이,160\n박,180\n", ["이름", "키"]),
        ("현황,,작성일 2026.3.1\n지역,인구,인구\n지역,남,여\n서울,1,2\n부산,3,4\n", ["지역", "인구 남", "인구 여"]),
        (
            "지점,2026.3.1,,2026.3.2,\n,a,b,a,b\n강남,1,2,3,4\n종로,5,6,7,8\n",
            ["지점", *(f"2026.3.{d} {x}" for d in "12" for x in "ab")],
        ),
        ("신체검사,,2026.3.1\n이름,키,몸무게\n김,170cm,60kg\n이,165cm,55kg\n", ["이름", "키", "몸무게"]),
        ("키 몸무게\n170cm 60kg\n165cm 55kg\n180cm 77kg\n", ["키", "몸무게"]),
        ("# open,close\n1,2\n3,4\n", ["open", "close"]),
        ("# prices, daily\n# from Kim\n#open,close\n1,2\n3,4\n5,7\n", ["open", "close"]),
        ("# made by savetxt today\n# open close\n1 2\n3 4\n5 7\n6 1\n", ["open", "close"]),
        ("# daily prices\n# open close\n1 2\n3 4\n5 7\n6 1\n", ["open", "close"]),
        ("# open\tclose\n1\t2\n3\t4\n", ["open", "close"]),
        ("# prices, daily\n" + PRICES, ["open", "close"]),
        ("#,name,x\n1,a,2\n2,b,4\n", ["#", "name", "x"]),
    ],
)
def test_names_under_titles_and_comment_marks(text, names):
    assert list(read(text).table) == names


@pytest.mark.parametrize(
    "text",
    [
        SHOPS.replace("4400", "4,400").replace("7000", "7,000").replace("1210600", "1,210,600"),
        SHOPS.replace("4400", "₩4,400").replace("7000", "₩7,000").replace("1210600", "₩1,210,600"),
        SHOPS.replace("4400", "4,400").replace("7000", "7,000").replace("마포", '"마포"'),
        '"지점"' + SHOPS[2:].replace("4400", "4,400").replace("7000", "7,000"),
        "판매 현황\n"
        + SHOPS.replace("4400", "4,400원").replace("7000", "7,000원")
        + "자료: 영업부, 총무부, 기획부, 인사부, 잠정\n",
    ],
)
def test_thousands_without_quotation_marks_are_joined(text):
    assert read(text).table.equals(read(SHOPS).table)


def test_thousands_in_every_row_and_several_columns():
    table = read("a,b\n1,200,000,3,400,500\n2,050,100,7,000,000\n12,500,000,1,250,300\n").table
    assert table.to_dict("list") == {"a": [1200000, 2050100, 12500000], "b": [3400500, 7000000, 1250300]}


def test_a_quoted_header_one_name_short_is_not_rs_if_a_number_is_padded():
    table = read('"shop","sales","staff"\n"a",1,000,3\n"b",2,120,4\n"c",3,500,5\n').table
    assert table.to_dict("list") == {"shop": ["a", "b", "c"], "sales": [1000, 2120, 3500], "staff": [3, 4, 5]}


@pytest.mark.parametrize("cell", ["₩{}", "{}℃", "{}°C", "{} €", "{}µg"])
def test_a_sign_in_every_row_is_read_as_utf_8(cell):
    saved = "x,y\n" + "".join(f"{row},{cell.format(7 * row + 20)}\n" for row in range(12))
    assert read_table(saved.encode(), "a.csv").table["y"].tolist() == list(range(20, 98, 7))


@pytest.mark.parametrize(
    ("name", "encoding"), [("키", "cp949"), ("처치", "cp949"), ("café", "utf_8"), ("1×2", "utf_8"), ("°", "utf_8")]
)
def test_a_lone_word_that_is_text_in_two_encodings(name, encoding):
    assert list(read_table(f"{name},x\n170,1\n160,2\n".encode(encoding), "a.csv").table) == [name, "x"]


def test_commas_that_could_be_either_are_refused_until_the_learner_says():
    text = "name,a,b\nKim,6,20,170\nLee,7,21,165\nCho,9,23,181\n"
    with pytest.raises(AmbiguousCommas, match="comma in 20,170"):
        read(text)
    assert read(text, thousands=True).table["b"].tolist() == [20170, 21165, 23181]
    assert read(text, thousands=False).table["b"].tolist() == [170, 165, 181]
    assert read(text.replace("name", '"name"')).table["b"].tolist() == [170, 165, 181]
    with pytest.raises(AmbiguousCommas, match="Row 2"):
        read("name,a,b\nKim,1,200,300\nLee,2,100,450\nCho,3,500,700\n", thousands=True)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("1|?|3|#NULL!|<NA>|？|n.a.", [1, None, 3, None, None, None, None]),
        ("남|#NULL!|여|?", ["남", None, "여", "?"]),
        ("160cm|172.5 cm|181CM|158㎝|-", [160, 172.5, 181, 158, None]),
        ("170|165cm|180|175", [170, 165, 180, 175]),
        ("1,200만원|850만 원|3,000만원", [1200, 850, 3000]),
        ("20세|21세|20세|23세", [20, 21, 20, 23]),
        ("-3.5℃|12℃|0℃", [-3.5, 12, 0]),
        ("84㎡|59m2|114m²", [84, 59, 114]),
        ("1.5mmol|2.25mmol|4mmol", [1.5, 2.25, 4]),
        ("3시간|5시간|0", [3, 5, 0]),
    ],
)
def test_marks_and_units(cells, expected):
    result, values = column(cells)
    assert (values, result.stray) == (expected, {})


@pytest.mark.parametrize(
    "cells",
    ["1반|2반|3반", "20대|30대|40대", "1학년|2학년", "1st|2nd|1st", "1A|2A|3A", "|".join(["12세", "15세", "전체"] * 6)],
)
def test_levels_that_start_with_a_digit_are_no_measurements(cells):
    result, values = column(cells)
    assert (values, result.stray, result.mixed) == (cells.split("|"), {}, {})


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("160cm|모름|172cm|181cm", [160, None, 172, 181]),
        ("160cm|1.7m|172cm|181cm", [160, None, 172, 181]),
        ("12|#DIV/0!|15|X", [12, None, 15, None]),
        ("|".join(["1", "2", "무응답", "3"] * 5), [1, 2, None, 3] * 5),
        ("|".join(["1", "결석", "결석", "3", "불참"] * 5), [1, None, None, 3, None] * 5),
        ("|".join(f"{n}대" for n in range(30, 50)), list(range(30, 50))),
    ],
)
def test_any_other_word_is_one_press_from_being_missing(cells, expected):
    result, values = column(cells)
    assert values == cells.split("|") and "x" in {*result.stray, *result.mixed}
    assert column(cells, numbers=("x",))[1] == expected


def test_a_percentage_is_the_same_from_a_workbook_and_from_its_csv(xlsx):
    cells = "".join(
        f'<row r="{row}"><c r="A{row}" s="2"><v>{x}</v></c><c s="3" r="B{row}"><v>{x}</v></c>'
        f'<c r="C{row}" s="4"><v>{x}</v></c></row>'
        for row, x in enumerate([0.12, 0.07, 0.285], 2)
    )
    book = read_table(xlsx({"a": [["a", "b", "c"]]}, more_rows=cells), "a.xlsx")
    saved = read("a,b,c\n12%,12.0%,0.12\n7%,7.0%,0.07\n28.5%,28.5%,0.285\n")
    assert book.table.equals(saved.table) and book.notes == saved.notes and "12% as 12" in book.notes[0].en


def test_the_old_format_says_that_it_cannot_tell():
    notes = read_table(build_xls([["n", "rate"], [10, 0.12], [20, 0.5], [35, 0.3]]), "a.xls").notes
    assert notes[-1].plain("en").endswith("This may affect: rate")


@pytest.mark.parametrize(("step", "is_measured"), [(1, False), (3, True)])
def test_names_that_count_the_rows_are_not_taken_for_measurements(step, is_measured):
    result, _ = column("|".join(f"{1 + row * step}호점" for row in range(40)))
    assert ("x" in result.stray) == is_measured
