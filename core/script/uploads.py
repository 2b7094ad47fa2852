"""A learner's file as a dataset."""

from dataclasses import dataclass
from functools import cached_property
from typing import SupportsBytes

from core.rlang.base.frames import with_factors
from core.tables.dataset import STRAY_WORDS, About, Dataset
from core.tables.reader import AUTOMATIC, Choices, ReadTable, is_workbook, read_table
from core.text import NO_TEXT, Text

UPLOAD_NAME = "mydata"


@dataclass(frozen=True, eq=False)
class Upload:
    """The bytes are kept, so that the learner can have them read in another way."""

    raw: SupportsBytes
    filename: str
    choices: Choices = AUTOMATIC
    keep_totals: bool = False

    @cached_property
    def read(self) -> ReadTable:
        return read_table(bytes(self.raw), self.filename, self.choices)

    @cached_property
    def is_workbook(self) -> bool:
        return is_workbook(bytes(self.raw))

    @property
    def was_read(self) -> bool:
        return "read" in vars(self)

    @property
    def remark(self) -> Text:
        if self.keep_totals or not (count := len(self.read.total_rows)):
            return NO_TEXT
        return Text(
            f"합계 행 {count:,}개는 빼고 적합했습니다. 데이터 페이지에서 다시 넣을 수 있습니다.",
            f"{count:,} total row(s) are left out of the fit. The Data page can put them back.",
        )

    def dataset(self) -> Dataset:
        """A total row is no observation, so it is left out unless asked for. Rows count as in the cleaned CSV."""
        read = self.read
        dropped = [] if self.keep_totals else list(read.total_rows)
        table = with_factors(read.table.drop(index=dropped) if dropped else read.table)  # Dropping none would copy.
        table.index = range(1, len(table) + 1)
        table.attrs[STRAY_WORDS] = dict(read.stray)
        return Dataset(UPLOAD_NAME, table, About(Text.same(self.filename)), uploaded=True)
