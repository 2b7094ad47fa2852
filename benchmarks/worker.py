"""Runs each line of standard input as R code, printing and all, and answers with the milliseconds that it took."""

import sys
import time

from core.script.files import read_local_file
from core.script.session import Session


def main() -> None:
    session = Session(read_local_file)
    for line in sys.stdin:
        start, printed = time.perf_counter(), []
        for outcome in session.run(line):
            if outcome.error:
                raise outcome.error
            printed.append(outcome.printout.text)
        print(1000 * (time.perf_counter() - start), flush=True)


if __name__ == "__main__":
    main()
