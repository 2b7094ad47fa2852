"""What a script imports, and that nothing else depends on it. Each probe starts from a fresh interpreter."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

from core.rlang import method_modules as found
from core.rlang.generics import GenericFunction
from core.script import function_table, generics
from core.script.session import Session

_KINDS = ("printing", "r_functions", "analysis", "notes", "charts", "export")
_LOADED = """
import sys
from core.script.session import Session
for script in sys.argv[1:]:
    assert not any(outcome.error for outcome in Session(None).run(script))
    print(*sys.modules)
"""
_AT_ONCE = """
import sys
from concurrent.futures import ThreadPoolExecutor
from core.script.session import Session
def shown(script):
    return [(each.printout.text, each.remark, each.error and each.error.message) for each in Session(None).run(script)]
sys.setswitchinterval(1e-4)
print(ascii([*ThreadPoolExecutor(len(sys.argv)).map(shown, sys.argv[1:])]))
"""
_SCRIPTS = (
    "summary(prcomp(mtcars[1:3]))",
    "t.test(mpg ~ am, data = mtcars)$p.value",
    "AirPassengers",
    "dist(mtcars[1:3, 1:2])",
    "library(dplyr); select(mtcars[1:2, ], mpg, wt)",
    "lapply(list(1:9), density)",
    "kmaens(mtcars, 2)",
    "exists('hclust'); summary.data.frame(mtcars[1:2])",
)


def probe(code, *arguments):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.check_output(command, cwd=Path(__file__).parents[3], text=True).splitlines()


def test_a_script_imports_only_the_methods_and_libraries_that_it_uses():
    scripts = ("summary(mtcars); head(mtcars); mean(mtcars$mpg)", "summary(lm(mpg ~ wt, data = mtcars))")
    plain, fitted = (set(line.split()) for line in probe(_LOADED, *scripts))
    assert not plain & {"core.methods", "statsmodels", "scipy.special", "scipy.linalg", "scipy.stats", "scipy.optimize"}
    assert {name.split(".")[2] for name in fitted if name.startswith("core.methods.")} == {"regression"}
    assert not fitted & {"streamlit", "plotly", "sklearn", "quizzes", "core.explain", "core.charts", "statsmodels.api"}


def test_threads_that_start_together_show_what_a_session_with_every_method_shows():
    for kind in _KINDS:
        found.method_modules(kind)
    whole = [
        [(each.printout.text, each.remark, each.error and each.error.message) for each in Session(None).run(script)]
        for script in _SCRIPTS
    ]
    assert [bool(outcomes[-1][2]) for outcomes in whole] == [script.startswith("kmaens") for script in _SCRIPTS]
    assert probe(_AT_ONCE, *_SCRIPTS) == [ascii(whole)]


def test_no_method_takes_the_name_of_another_function():
    tables = [getattr(module, "FUNCTIONS", {}) for module in found.method_modules("r_functions")]
    names = Counter(name for table in (function_table._of_no_method(), *tables) for name in table)
    assert [name for name, count in names.items() if count > 1] == []


def test_every_function_that_is_listed_is_the_one_found_by_its_name():
    table = Session(None).scope.functions
    assert all(table[name] is function for name, function in function_table._whole().items())
    assert {"lm", "predict.lm", "binomial", "read.csv"} <= set(table) and "no.such" not in table


def test_each_method_of_a_generic_is_found_from_its_class_alone():
    """If this fails, write the class by its own name in `@generic.method(...)`, at the top level of a module."""
    modules = [module for kind in _KINDS for module in found.method_modules(kind)]
    named = [each for module in (*modules, generics) for each in vars(module).items() if not each[0].startswith("_")]
    methods = [
        (generic._module, class_, sys.modules[method.__module__])
        for generic in {value for _, value in named if isinstance(value, GenericFunction)}
        for class_, method in generic._methods.items()
        if method.__module__.startswith("core.methods.")
    ]
    assert len(methods) > 200
    assert [each for each in methods if each[2] not in found.modules_registering(*each[:2])] == []
