import errno
import tempfile
import weakref

import numpy as np
import pandas as pd

from core.studies.analysis import analyse
from core.studies.spec import ModelSpec
from core.tables.dataset import About, Dataset
from core.tables.memory import LONG_COLUMN, forget_long_results
from core.tables.spool import spooled
from core.text import Text

LARGE_FILE = bytes(range(256)) * 20_000


def long_analysis():
    table = pd.DataFrame(np.random.default_rng(1).normal(size=(LONG_COLUMN, 2)), columns=["x", "y"])
    return analyse(ModelSpec(Dataset("d", table, About(Text.same("d")), uploaded=True), "y ~ x"))


def test_only_the_holders_results_that_keep_a_long_array_are_forgotten():
    mine, theirs = long_analysis(), long_analysis()
    long, others = (weakref.ref(each.run("r <- rstudent(fit)")) for each in (mine, theirs))
    summary, column = mine.summary, mine.run("x <- d$x")
    forget_long_results([mine])
    assert long() is None and others() is not None
    assert mine.summary is summary and mine.run("x <- d$x") is column
    assert len(mine.run("r <- rstudent(fit)").variables["r"]) == LONG_COLUMN


def test_a_large_file_is_read_back_as_often_as_asked():
    kept = spooled(LARGE_FILE)
    assert not isinstance(kept, bytes) and bytes(kept) == bytes(kept) == LARGE_FILE


def test_a_file_stays_in_memory_when_the_disk_is_full(monkeypatch):
    def refuse():
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)
    assert spooled(LARGE_FILE) is LARGE_FILE
