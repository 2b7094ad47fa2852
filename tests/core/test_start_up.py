import gc
import weakref

from core.start_up import freezing_imports


class Circle:
    def __init__(self):
        self.itself = self


def test_what_was_frozen_with_an_import_goes_at_the_next_full_collection():
    callbacks = [*gc.callbacks]
    with freezing_imports():
        gone = weakref.ref(circle := Circle())
        gc.collect(0)
        del circle
        gc.collect(1)
        assert gone() and gc.get_freeze_count()
        gc.collect()
        assert not gone() and not gc.get_freeze_count()
    assert gc.callbacks == callbacks
