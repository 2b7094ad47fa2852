"""The teacher's models that a basket's questions rest on. A stored question names its model only in its link."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from core.methods.regression.analysis.fitted_model import FittedModel
from core.tables.catalogue import dataset_names
from core.tables.dataset import Dataset
from core.text import LearnerError
from quizzes.generation.open_link import DataMissing, linked_model
from quizzes.questions.question import Question


def is_on_own_data(question: Question) -> bool:
    return "data" in question.link and question.link["data"] not in dataset_names()


def model_for(question: Question, datasets: Iterable[Dataset]) -> FittedModel | None:
    try:
        return linked_model(question.link, datasets)
    except DataMissing as error:
        raise LearnerError(
            "이 문제를 낸 표가 지워졌거나 바뀌어 숫자를 바꿀 수 없습니다. 문제는 그대로 쓸 수 있습니다.",
            "This question's table has been deleted or edited, so it cannot be drawn again. You can use it as it is.",
        ) from error


def models_for(questions: Iterable[Question], datasets: Callable[[], Iterable[Dataset]]) -> list[FittedModel]:
    """Each once, without those whose table has gone."""
    links = {(each.link["data"], each.link.get("model")): each.link for each in questions if "data" in each.link}
    models = []
    for link in links.values():
        with suppress(LearnerError):
            models.append(linked_model(link, datasets()))
    return list(filter(None, models))
