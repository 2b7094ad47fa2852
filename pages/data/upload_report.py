"""What the reader understood of an upload, and the learner's corrections."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from core.script.uploads import Upload
from core.tables.dataset import STRAY_WORDS
from core.tables.profile import numeric_columns
from core.tables.reader import AUTOMATIC, ReadOptions
from core.tables.reader.encoding import ENCODINGS
from core.text import NO_TEXT, Text, code
from pages.data.replace_dataset import drop_refused, open_upload, reread
from pages.html.language import lang, t
from pages.html.prose import tag
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.controls import bound
from pages.widgets.errors import show_problem

_KEPT = Text("앞서 쓰던 데이터와 모형은 그대로입니다.", "Your previous data and model are unchanged.")
_SEPARATORS = {
    ",": Text("쉼표", "commas"),
    "\t": Text("탭", "tabs"),
    ";": Text("세미콜론", "semicolons"),
    " ": Text("공백", "spaces"),
    "|": Text("세로줄", "bars"),
}
_DECIMALS = {".": Text("마침표 (1.5)", "point (1.5)"), ",": Text("쉼표 (1,5)", "comma (1,5)")}
_HEADER_ROWS = {0: Text("없음", "none")} | {count: Text(f"{count}줄", f"{count} row(s)") for count in (1, 2, 3, 4)}
_DOUBTFUL = {
    True: Text("합계·평균이니 빼기", "Totals: leave them out"),
    False: Text("데이터이니 그대로 두기", "Data: keep them"),
}
_COMMAS = {
    True: Text("천 단위 쉼표로 읽기", "The commas mark thousands"),
    False: Text("첫 열을 행 이름으로 읽기", "The first column is row names"),
}
_SHOWN_COLUMNS, _SHOWN_LETTERS, _MOST_STRAYS = 12, 40, 8


def _facts(found: ReadOptions) -> list[Text]:
    first, count, last = found.first_row or 1, found.header_rows or 0, found.last_row or 1
    header = Text(f"머리글: {first}행", f"Header: row {first}")
    if count > 1:
        header = Text(f"머리글: {first}행부터 {count}줄", f"Header: {count} rows from row {first}")
    separator = _SEPARATORS.get(found.separator or "", NO_TEXT)
    return [
        Text(f"시트: {code(found.sheet)}", f"Sheet: {code(found.sheet)}") if found.sheet else NO_TEXT,
        Text.same(ENCODINGS.get(found.encoding or "", "")),
        Text(f"{separator.ko} 구분", f"Separated by {separator.en}") if separator else NO_TEXT,
        header if count else Text("머리글 없음", "No header"),
        Text(f"위에서 건너뛴 행: {first - 1}", f"Rows skipped above: {first - 1}") if first > 1 else NO_TEXT,
        Text(f"마지막 행: {last:,}", f"Last row: {last:,}"),
    ]


def _select(work: Workspace, upload: Upload, part: str, label: Text, options: Mapping[Any, Text]) -> None:
    found = options.get(getattr(upload.read.understood, part), NO_TEXT) if upload.was_read else NO_TEXT
    names = {option: name.plain(lang()) for option, name in options.items()}
    st.selectbox(
        label.plain(lang()),
        list(names),
        None,
        format_func=names.__getitem__,
        placeholder=Text.join([Text("자동", "Auto"), found], ": ").plain(lang()),
        **bound(part, getattr(upload.choices, part), partial(reread, work, part)),
    )


def _row_number(work: Workspace, upload: Upload, part: str, label: Text) -> None:
    found = f": {getattr(upload.read.understood, part)}" if upload.was_read else ""
    st.number_input(
        label.plain(lang()),
        1,
        2_000_000,
        None,
        placeholder=t("자동", "Auto") + found,
        **bound(part, getattr(upload.choices, part), partial(reread, work, part)),
    )


def _file_rows(upload: Upload) -> None:
    found, edges = upload.read.understood, upload.read.edges.iloc[:, :_SHOWN_COLUMNS]
    first, count, last = found.first_row or 1, found.header_rows or 0, found.last_row or 1

    def role(row: int, is_blank: bool) -> str:
        if is_blank or not first <= row <= last:
            return tag("span", Text("건너뜀", "skipped"), "chip strong caution")
        if row < first + count:
            return tag("span", Text("머리글", "header"), "chip strong")
        return tag("span", Text("데이터", "data"), "chip")

    rows: list[list[Text | str]] = [
        [
            f"{row:,}",
            role(row, not any(cells)),
            *(Text.same(cell[:_SHOWN_LETTERS]) for cell in cells.iloc[:_SHOWN_COLUMNS]),
        ]
        for row, cells in upload.read.edges.fillna("").iterrows()
    ]
    letters = (Text.same(chr(ord("A") + place)) for place in range(edges.shape[1]))
    prose.table([Text("파일의 행", "File row"), Text("쓰임", "Read as"), *letters], rows, "file")


def _corrections(work: Workspace, upload: Upload) -> None:
    # In pairs, which stay abreast when a narrow screen stacks the columns.
    columns = st.columns(2 if upload.is_workbook else 3)
    *text, rows, marks = (each.container(horizontal=True, wrap=False, vertical_alignment="bottom") for each in columns)
    if text:
        with text[0]:
            encodings = {key: Text.same(name) for key, name in ENCODINGS.items()}
            _select(work, upload, "encoding", Text("인코딩", "Encoding"), encodings)
            _select(work, upload, "separator", Text("구분 기호", "Separator"), _SEPARATORS)
    with rows:
        _row_number(work, upload, "first_row", Text("표가 시작하는 행", "Table starts at row"))
        _row_number(work, upload, "last_row", Text("표가 끝나는 행", "Table ends at row"))
    with marks:
        _select(work, upload, "header_rows", Text("머리글", "Header"), _HEADER_ROWS)
        _select(work, upload, "decimal", Text("소수점", "Decimal mark"), _DECIMALS)
    if upload.choices.thousands is not None:
        _select(work, upload, "thousands", Text("남는 쉼표", "Surplus commas"), _COMMAS)
    if upload.was_read and upload.read.totals.doubtful:
        _select(work, upload, "doubtful_are_totals", Text("합계일 수 있는 행", "Rows that may be totals"), _DOUBTFUL)
    if upload.was_read:
        _file_rows(upload)


def _answer(work: Workspace, label: Text, key: str, part: str, value: object) -> None:
    st.button(label.plain(lang()), key, on_click=partial(reread, work, part, value))


def _stray_words(work: Workspace, upload: Upload) -> None:
    """A column that the learner has mended under Edit needs no offer."""
    read, label = upload.read, Text("그 칸을 결측값으로 읽기", "Read them as missing")
    edited = None if work.refused else work.table.open_dataset
    strays = read.stray if edited is None else edited.table.attrs.get(STRAY_WORDS, {})
    numbers = [] if edited is None else numeric_columns(edited.table)
    mixed = {name: why for name, why in read.mixed.items() if name not in numbers}
    for place, (name, why) in enumerate([*strays.items(), *mixed.items()][:_MOST_STRAYS]):
        with st.container(horizontal=True, vertical_alignment="center"):
            if name in strays:
                prose.notice(why, tone="caution")
            else:
                prose.notice(why)
            _answer(work, label, f"stray_{place}", "numbers", (*upload.choices.numbers, name))


def _answers(work: Workspace, part: str, labels: Mapping[bool, Text]) -> None:
    with st.container(horizontal=True):
        for answer, label in labels.items():
            _answer(work, label, f"{part}_{answer}".lower(), part, answer)


def upload_report(work: Workspace) -> None:
    show_problem(work, "upload", _KEPT)
    if (upload := work.latest_upload) is None:
        return
    if work.refused:
        if upload.asks_about_commas:
            _answers(work, "thousands", _COMMAS)
        back = t("앞서 쓰던 데이터로 돌아가기", "Go back to the previous data")
        st.button(back, "drop_refused", on_click=partial(drop_refused, work), icon=":material/undo:")
    if upload.was_read:
        chips = "".join(tag("span", fact, "chip") for fact in _facts(upload.read.understood) if fact)
        prose.show(tag("p", tag("strong", Text("이렇게 읽었습니다", "How it was read")) + chips, "chips"))
    if len(sheets := upload.read.sheets if upload.was_read else work.sheets) > 1:

        def choose_sheet(sheet: str | None) -> None:
            assert work.latest_upload
            open_upload(work, replace(work.latest_upload, choices=replace(AUTOMATIC, sheet=sheet)))

        shown = upload.read.understood.sheet if upload.was_read else upload.choices.sheet
        st.selectbox(t("시트", "Sheet"), sheets, **bound("sheet", shown, choose_sheet))
    if upload.was_read:
        doubt = upload.read.totals.doubt(upload.choices)
        prose.notice(*(note for note in upload.read.notes if note != doubt))
        _stray_words(work, upload)
        if doubt:
            prose.notice(doubt, tone="caution")
            _answers(work, "doubtful_are_totals", _DOUBTFUL)
        if count := len(upload.read.total_rows):

            def keep_totals(keep: bool) -> None:
                assert work.latest_upload
                open_upload(work, replace(work.latest_upload, keep_totals=keep), keep_edits=True)

            st.toggle(
                t(
                    f"합계·평균 행 {count}개도 분석에 넣기 (빼면 남은 행에 번호를 새로 매깁니다)",
                    f"Include the {count} total row(s). Without them, rows are numbered afresh",
                ),
                **bound("totals", upload.keep_totals, keep_totals),
            )
    shown_controls = bound("reading", work.views.get("reading", False), partial(work.views.__setitem__, "reading"))
    if st.toggle(t("읽는 방법 바꾸기", "Change how it is read"), **shown_controls):
        with st.container(border=True):
            _corrections(work, upload)
