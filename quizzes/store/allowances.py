"""The quotas that the host has set. docs/hosting.md states them."""

import os
from math import inf

from core.sharing import is_shared
from core.text import LearnerError, code

MEGABYTE = 1 << 20
# Tables, shares and rooms are taken up to this share of a quota. The rest is kept for answers.
UPLOAD_SHARE = 0.8
# With a quota, uploads leave this much of a disk for answers, however small the disk is.
DISK_KEPT_FREE = 200 * MEGABYTE


def _quota(setting: str, shared_megabytes: int) -> float:
    """A setting's quota, in bytes. Someone who studies alone has none."""
    if not (typed := os.environ.get(setting, "").strip()):
        return shared_megabytes * MEGABYTE if is_shared() else inf
    if not (typed.isdecimal() and int(typed)):
        raise LearnerError(
            f"{code(setting)} 값은 MB 단위의 자연수여야 합니다. 예: {shared_megabytes}",
            f"{code(setting)} must be a whole number of megabytes above 0, such as {shared_megabytes}.",
        )
    return int(typed) * MEGABYTE


def learner_quota() -> float:
    return _quota("REGSTUDY_LEARNER_MB", 200)


def server_quota() -> float:
    return _quota("REGSTUDY_SERVER_MB", 10_000)


def server_memory() -> float:
    """The memory for all learners' open tables, fits and Consoles, in one process."""
    return _quota("REGSTUDY_MEMORY_MB", 350)


def largest_record() -> float:
    """The most that a record can take. Answers handed in or revealed are never refused, and may pass the quota."""
    return learner_quota() + MEGABYTE


def largest_export() -> float:
    """The most that an export can take. A zip file can be a little larger than its content."""
    return largest_record() * 1.01
