"""Run seeded random calls through regstudy and through R, and show where their output differs.

    uv run scripts/compare_with_r.py [--count 300] [--seed 1] [--rscript Rscript]

R needs MASS, boot, ISLR, HistData and lmtest, and an English UTF-8 locale.
"""

import argparse
import difflib
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pandas as pd

from core.rlang.deparse import quote_name
from core.script.files import read_local_file
from core.script.session import Session
from core.tables.catalogue import about, bundled, dataset_names

PRELUDE = 'suppressMessages(for (p in c("MASS", "boot", "ISLR", "HistData", "lmtest")) library(p, character.only=TRUE))'
NAMES = ["광고비", "월 매출(원)", "x1", "공부시간", "a.very.long.variable.name", "온도", "Z", "price($)"]
LEVELS = ["서울", "부산", "b", "A", "a", "20~30대", "low", "High", "<5", "10", "9"]


def invented_table(rng: random.Random) -> tuple[str, pd.DataFrame]:
    rows, columns = rng.choice([6, 9, 15, 40]), {}
    for name in rng.sample(NAMES, 5):
        if len(columns) > 2 and rng.random() < 0.6:
            columns[name] = rng.choices(rng.sample(LEVELS, rng.randint(2, 3)), k=rows)
        else:
            scale = 10.0 ** rng.randint(-4, 7)
            columns[name] = [float(f"{rng.gauss(3, 1) * scale:.7g}") for _ in range(rows)]
    listed = (f"{quote_name(name)} = c({repr(values)[1:-1]})" for name, values in columns.items())
    return f"d <- data.frame({', '.join(listed)}, check.names = FALSE, stringsAsFactors = TRUE)", pd.DataFrame(columns)


def variable(rng: random.Random, table: pd.DataFrame, name: str) -> str:
    column, quoted = table[name], quote_name(name)
    if not pd.api.types.is_numeric_dtype(column) or rng.random() < 0.7:
        return quoted
    forms = ["I({}^2)", "scale({})", "I({}/1000)", f"I({{}} > {column.median():.3g})"]
    forms += ["log({})", "sqrt({})", "I(1/{})"] * bool(column.min() > 0)
    forms += ["factor({})", "ordered({})"] * 2 if column.nunique() < 7 else ["poly({}, 2)"] * (not column.hasnans)
    return rng.choice(forms).format(quoted)


def right_side(rng: random.Random, table: pd.DataFrame, response: str) -> str:
    usable = [
        name for name in table if name != response and (table[name].dtype.kind in "if" or table[name].nunique() < 9)
    ]
    if len(usable) == table.shape[1] - 1 < 9 and rng.random() < 0.15:
        return rng.choice([".", f". - {quote_name(rng.choice(usable))}"])
    first, *rest = (variable(rng, table, name) for name in rng.sample(usable, rng.randint(1, min(6, len(usable)))))
    text = first + "".join(rng.choice([" + "] * 8 + [" * ", " * ", ":", "/"]) + term for term in rest)
    return rng.choice([text] * 12 + [f"{text} - 1", f"0 + {text}"] + [f"({text})^2"] * (len(rest) < 3))


def random_case(rng: random.Random) -> list[str]:
    name = rng.choice([name for name in dataset_names() if about(name).package] + ["d"] * 8)
    setup, table = invented_table(rng) if name == "d" else ("", bundled(name).table)
    if rng.random() < 0.1:
        column = f"{name}${quote_name(rng.choice(list(table)))}"
        return [setup, f"head({name})", f"summary({name})", f"head({column}, 30)", f"summary({column})"]
    binary = [column for column in table if table[column].nunique() == 2 and len(table) > 30]
    if logistic := bool(binary) and rng.random() < 0.5:
        response = rng.choice(binary)
    else:
        response = rng.choice([c for c in table if table[c].dtype.kind in "if" and table[c].nunique() > 5] or binary)
    right, left = right_side(rng, table, response), quote_name(response)
    call = f"glm({left} ~ {{}}, family = binomial, data = {name})" if logistic else f"lm({left} ~ {{}}, data = {name})"
    test, penalty = "Chisq" if logistic else "F", rng.choice(["2", f"log({len(table)})"])
    follow_ups = [
        ["fit", "summary(fit)", "anova(fit)"],
        ["summary(fit)", f'drop1(fit, test = "{test}")', "anova(null, fit)"],
        [f'step(fit, direction = "{rng.choice(["both", "backward"])}", k = {penalty})'],
        [f'step(null, list(upper = fit), direction = "{rng.choice(["both", "forward"])}", k = {penalty})'],
        [f'add1(null, formula(fit), test = "{test}")', "coef(fit)"],
        ["shapiro.test(resid(fit))", *([] if logistic else ["bptest(fit)"])],
    ]
    return [setup, f"fit <- {call.format(right)}", f"null <- {call.format(1)}", *rng.choice(follow_ups)]


def run_r(rscript: str, cases: list[list[str]]) -> list[str]:
    lines = [PRELUDE]
    for case in cases:
        lines.append('rm(list = ls()); cat("\\n@@@\\n")')
        lines += [f"try({{r <- withVisible({line}); if (r$visible) print(r$value)}})" for line in case if line]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cases.R").write_text("\n".join(lines), encoding="utf-8")
        done = subprocess.run([rscript, "cases.R"], cwd=folder, capture_output=True, encoding="utf-8", check=True)
    return done.stdout.split("@@@")[1:]


def tidy(text: str) -> list[str]:
    return re.sub(r" +$", "", text, flags=re.MULTILINE).strip("\n").splitlines()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rscript", default="Rscript")
    options = parser.parse_args()
    rng = random.Random(options.seed)
    cases = [random_case(rng) for _ in range(options.count)]
    tally = dict.fromkeys(("agree", "refused", "degenerate", "differ"), 0)
    for case, theirs in zip(cases, run_r(options.rscript, cases), strict=True):
        session = Session(read_local_file)
        outcomes = list(session.run("\n".join(case)))
        ours, fit = "".join(outcome.printout.text for outcome in outcomes), session.scope.variables.get("fit")
        errors = [str(outcome.error) for outcome in outcomes if outcome.error]
        # Past separation or a perfect fit, the digits are rounding noise.
        degenerate = fit is not None and (fit.is_perfect or getattr(fit, "separation", None))
        agree = tidy(ours) == tidy(theirs)
        verdict = "agree" if agree else "degenerate" if degenerate else "refused" if errors else "differ"
        tally[verdict] += 1
        if verdict in ("refused", "differ"):
            difference = list(difflib.unified_diff(tidy(theirs), tidy(ours), n=0, lineterm=""))[2:12]
            print(f"## {verdict}", *(line[:200] for line in case if line), *(errors[:1] or difference), sep="\n")
    print(tally)
    return bool(tally["differ"])


if __name__ == "__main__":
    sys.exit(main())
