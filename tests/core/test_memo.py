import gc
import weakref

from core.diagnostics.panels import panel
from core.explain.reading import reading
from core.studies.analysis import analyse
from core.studies.spec import ModelSpec
from core.tables.summaries import profile_of


def test_results_are_reused_and_do_not_keep_an_upload_alive(upload):
    dataset = upload("x,y\n" + "".join(f"{x},{x * x % 7}\n" for x in range(20)))
    analysis = analyse(ModelSpec(dataset, "y ~ x"))
    reading(analysis.fit, analysis.summary.printout)
    assert panel(analysis.fit, "qq") is panel(analysis.fit, "qq") is not panel(analysis.fit, "scale")
    assert profile_of(dataset) is profile_of(dataset)
    table = weakref.ref(dataset.table)
    gc.disable()
    try:
        del dataset, analysis
        assert table() is None
    finally:
        gc.enable()
