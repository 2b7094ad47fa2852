import ast
from pathlib import Path

import numpy as np
import pytest

from core.experiments.labs.reduction import Maps, Remedy, methods


def correlation(axes):
    return np.corrcoef(axes.scores.T)[0, 1]


def test_svd_is_pca_only_after_standardising():
    assert methods.svd(True).scores == pytest.approx(methods.pca().scores)
    assert methods.svd(True).shares == pytest.approx(methods.pca().shares)
    means = methods.measured().scores.mean(axis=0)
    assert methods.svd(False).weights[:, 0] @ means / np.linalg.norm(means) > 0.99


def test_pca_and_lda_give_uncorrelated_axes_and_raw_svd_does_not():
    assert [correlation(methods.pca()), correlation(methods.lda())] == pytest.approx([0, 0], abs=1e-9)
    assert abs(correlation(methods.svd(False))) > 0.5


def test_a_linear_methods_weights_make_its_scores():
    for axes in (methods.pca(), methods.svd(False), methods.svd(True), methods.lda()):
        assert np.ptp(methods.measured().scores @ axes.weights - axes.scores, axis=0) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("method", ["pca", "svd", "lda", "tsne"])
def test_shuffling_the_labels_moves_the_points_of_lda_alone(method):
    assert np.array_equal(Maps(method).axes.scores, Maps(method, shuffled=True).axes.scores) == (method != "lda")


def test_all_the_components_give_least_squares_again():
    plain, turned = (methods.regress_on(each.axes) for each in (Remedy(), Remedy("pca", 3)))
    assert plain.errors == pytest.approx(plain.fit.coefficients["std_error"].to_numpy()[1:])
    assert turned.slopes == pytest.approx(plain.slopes) and turned.errors == pytest.approx(plain.errors)


def test_the_remarks_on_the_remedies_are_true():
    plain, fewer = (methods.regress_on(each.axes) for each in (Remedy(), Remedy("pca", 2)))
    assert (fewer.errors[1:] < plain.errors[1:] / 4).all() and fewer.slopes[2] > 0 > plain.slopes[2]
    assert fewer.fit.overall.r_squared < plain.fit.overall.r_squared
    vifs = [Remedy(inputs).scene("en").readouts[0].value for inputs in ("measured", "pca", "lda")]
    assert vifs == ["15.1", "1.0", "1.0"]
    assert Remedy("tsne").scene("en").readouts[-1].value.en == "None"


def test_scikit_learn_is_not_imported_with_the_module():
    statements = ast.parse(Path(methods.__file__).read_text(encoding="utf-8")).body
    assert not [
        each for each in statements if isinstance(each, ast.Import | ast.ImportFrom) and "sklearn" in ast.unparse(each)
    ]
