"""A file to hand over."""

from dataclasses import dataclass


@dataclass(frozen=True)
class FileType:
    suffix: str
    media_type: str


HTML, ZIP = FileType("html", "text/html"), FileType("zip", "application/zip")
