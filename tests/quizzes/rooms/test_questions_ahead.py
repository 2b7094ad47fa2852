import asyncio

from pages.student import worker
from pages.student.questions_ahead import QuestionsAhead
from quizzes.rooms.question_sets import numbers_in
from quizzes.store import participants
from quizzes.store.answers import decompress_question
from tests.pages.server.test_uploads import run


def written_after(monkeypatch, *screens):
    async def visit():
        for each in screens:
            ahead.add_one(each)
        while len(asyncio.all_tasks()) > 1:
            await asyncio.sleep(0.001)

    # A lock belongs to one event loop.
    monkeypatch.setattr(worker, "_SPARE_TIME", asyncio.Lock())
    ahead = QuestionsAhead()
    run(visit())
    return ahead.versions


def test_a_question_written_ahead_is_stored_only_when_its_learner_comes_to_it(new_class, monkeypatch):
    task = new_class("assignment")
    first = participants.assign_question("ann", task.id)
    versions = written_after(monkeypatch, first, first, first)
    questions = {place: decompress_question(each) for place, each in versions.items()}
    assert {place: each.template for place, each in questions.items()} == {
        place: task.questions[place].template for place in (1, 2)
    }
    assert participants.next_question("ann", task.id, 0, versions[1]).place == 0
    assert len(task.results.paper_of("Ann")) == 1
    task.send("ann", 0, "1")
    for version in versions[1], participants.write_version(task.id, 1):
        shown = participants.next_question("ann", task.id, 0, version).question
        assert (shown.prompt, shown.setting, shown.options) == (questions[1].prompt, questions[1].setting, ())
    assert numbers_in(task.results.paper_of("Ann")[1].question) == numbers_in(questions[1])


def test_none_is_written_for_a_live_quiz_or_an_outsider(new_class, monkeypatch):
    (quiz := new_class()).advance()
    assert written_after(monkeypatch, quiz.seen_by("ann"), new_class("assignment").seen_by("eve")) == {}
