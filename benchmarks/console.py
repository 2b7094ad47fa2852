"""Loops, simulations and the other methods beside R, at a usual size and ten times that. See computing.py."""

from functools import partial

from benchmarks.computing import LM, Work, compare
from benchmarks.tables import LINEAR

_FIB = "fib <- function(n) if (n < 2) n else fib(n - 1) + fib(n - 2)"
_MEANS = "m <- numeric(SIZE); for (i in 1:SIZE) { x <- rnorm(30, 5, 2); m[i] <- mean(x) / sd(x) }"
_FITS = "b <- numeric(SIZE); for (i in 1:SIZE) { x <- rnorm(30); y <- x + rnorm(30); b[i] <- coef(lm(y ~ x))[2] }"
_BOOT = "boot(d, function(d, i) coef(lm(y ~ x1, data = d, subset = i)), SIZE)"
_POINTS = "points <- as.matrix(d[1:5])"
_SERIES = "x <- d$y + 0.5 * c(0, head(d$y, -1)) + 0.3 * c(0, 0, head(d$y, -2))"
_COUNTS = "d$y <- round(exp(d$y / 2))"
_POSITIVE = "d$y <- d$y + 10"
_PACKAGES = "suppressMessages({ library(MASS); library(boot); library(car); library(leaps) })"


def _work(title: str, code: str, setup: str, rows: int) -> Work:
    setup, renewal = f"{_PACKAGES}; d <- na.omit(d); {setup}", f"set.seed(1); fit <- {LM}"
    return Work(title, code, 2, setup, rows, predictors=10, turns=3, renewal=renewal)


def _repeating(title: str, code: str, *sizes: int, setup: str = "") -> list[Work]:
    return [_work(title.replace("SIZE", f"{size:,}"), code.replace("SIZE", str(size)), setup, 400) for size in sizes]


def _on_rows(title: str, code: str, usual: int = 10_000, setup: str = "") -> list[Work]:
    return [_work(f"{title}, {rows:,} rows", code, setup, rows) for rows in (usual, 10 * usual)]


_WORK = [
    *_repeating("A loop of SIZE sums", "s <- 0; for (i in 1:SIZE) s <- s + i", 10_000, 100_000),
    *_repeating("`fib(SIZE)` by recursion", "fib(SIZE)", 15, 20, setup=_FIB),
    *_repeating("A simulation of SIZE sample means", _MEANS, 500, 5_000),
    *_repeating("A simulation of SIZE small `lm` fits", _FITS, 100, 1_000),
    *_repeating("`boot` of SIZE `lm` fits on 400 rows", _BOOT, 100, 1_000),
    *_on_rows("`kmeans`, 4 clusters of 5 columns", "kmeans(points, 4)$size", 2_000, _POINTS),
    *_on_rows("`arima(1, 0, 1)`", "arima(x, c(1, 0, 1))", 200, _SERIES),
    *_on_rows("`dist` and `hclust`, 5 columns", "table(cutree(hclust(dist(points)), 4))", 200, _POINTS),
    *_on_rows("`regsubsets`", f"summary(regsubsets({LINEAR}, data = d))"),
    *_on_rows("Poisson `glm`", f"summary(glm({LINEAR}, family = poisson, data = d))", setup=_COUNTS),
    *_on_rows("`outlierTest`", "outlierTest(fit)"),
    *_on_rows("`lm.influence`", "found <- lm.influence(fit)"),
    *_on_rows("`influence.measures`", "found <- influence.measures(fit)"),
    *_on_rows("`ncvTest`", "ncvTest(fit)"),
    *_on_rows("`durbinWatsonTest`", "durbinWatsonTest(fit)", 1_000),
    *_on_rows("`boxcox`", "boxcox(fit)", setup=_POSITIVE),
    *_on_rows("`residualPlots`", "residualPlots(fit)", 1_000),
    *_on_rows("`avPlots`", "avPlots(fit)", 1_000),
]

JOBS = {"console": partial(compare, _WORK)}
