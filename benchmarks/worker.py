"""Runs each line of standard input as R code, with its printing and charts, and answers with the milliseconds taken."""

import sys
import time

from core.charts.canvas import as_json
from core.charts.drawings import drawing_chart
from core.script.files import read_local_file
from core.script.session import Session


def main() -> None:
    session = Session(read_local_file)
    for line in sys.stdin:
        start, printed = time.perf_counter(), []
        for outcome in session.run(line):
            if outcome.error:
                raise outcome.error
            printed += [outcome.printout.text, *(as_json(drawing_chart(each)) for each in outcome.drawings)]
        print(1000 * (time.perf_counter() - start), flush=True)


if __name__ == "__main__":
    main()
