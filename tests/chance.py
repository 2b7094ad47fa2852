"""A test gets the same questions on every run, whichever tests ran before it."""

import secrets
from functools import cache
from pathlib import Path
from random import Random


def seeded_bits(name_of_test):
    """Stands in for `secrets.randbits`, which gives the app's seeds. NumPy's own, longer draws are kept apart."""
    stream = cache(Random)
    return lambda bits: stream(f"{name_of_test()} {bits}").getrandbits(bits)


def follow(file):
    """In a server's process. The file names the test that is using it."""
    secrets.randbits = seeded_bits(Path(file).read_text)
