"""Files on this computer, for scripts run from the command line."""

from pathlib import Path

import pandas as pd

from core.tables.dataset import STRAY_WORDS
from core.tables.reader import MAX_FILE_BYTES, Choices, read_table
from core.tables.reader.encoding import in_utf_8
from core.text import LearnerError, Text, code


def read_bytes(name: str) -> bytes:
    """At most one byte past the size limit, which is enough for the reader to refuse the file."""
    try:
        with Path(name).expanduser().open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise LearnerError(
            f"{code(name)} 파일을 열 수 없습니다. 경로와 읽기 권한을 확인하세요.",
            f"Cannot open {code(name)}. Check the path, and that the file may be read.",
        ) from error


def read_local_file(name: str, sheet: str | None, header: bool) -> tuple[pd.DataFrame, tuple[Text, ...]]:
    read = read_table(read_bytes(name), Path(name).name, Choices(sheet, header_rows=None if header else 0))
    read.table.attrs[STRAY_WORDS] = dict(read.stray)
    return read.table, read.notes


def read_script(name: str) -> str:
    found = in_utf_8(read_bytes(name))
    if found is None:
        raise LearnerError(
            f"{code(name)} 파일은 텍스트가 아닙니다. UTF-8 텍스트로 저장하세요.",
            f"{code(name)} is not text. Save it as UTF-8 text.",
        )
    return found[0].decode()
