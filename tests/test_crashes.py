"""The real server is killed while a learner answers. They speak Streamlit's protocol, to spare a browser."""

import threading
from contextlib import suppress
from html import unescape
from random import Random
from re import sub

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from quizzes.store.answers import stored_question
from quizzes.store.history import history
from quizzes.store.tokens import learner_of, new_token
from tests.server import serving


def run(socket, shown, pressed=None):
    """Presses a button, notes any feedback the moment it arrives, and returns the next button to press."""
    request, buttons = BackMsg(), {}
    request.rerun_script.page_name, request.rerun_script.query_string = "quiz", "lang=en"
    if pressed:
        request.rerun_script.widget_states.widgets.add(id=pressed, trigger_value=True)
    socket.send(request.SerializeToString())
    while (message := ForwardMsg.FromString(socket.recv(60))).WhichOneof("type") != "script_finished":
        element = message.delta.new_element
        buttons[element.button.id.rpartition("-")[2].partition("_")[0]] = element.button.id
        if 'class="feedback"' in element.html.body:
            shown.add(unescape(sub("<[^>]+>", "", element.html.body)))
    return next(buttons[name] for name in ("next", "option", "skip") if name in buttons)


def test_every_answer_whose_feedback_was_shown_survives_twenty_kills(tmp_path, monkeypatch):
    token, random, shown = new_token(), Random(1), set()
    with serving(tmp_path) as server:
        for kill in range(20):
            if kill:
                server.start()
            address, cookie = f"ws://127.0.0.1:{server.port}/_stcore/stream", {"Cookie": f"regstudy_learner={token}"}
            with (
                connect(address, additional_headers=cookie, proxy=None, max_size=None) as socket,
                suppress(ConnectionClosed),
            ):
                enough, button = len(shown) + 2, None
                while len(shown) < enough or "-option_" not in button:
                    button = run(socket, shown, button)
                # About as long as an answer takes, so that the kill lands before, during or after its commit.
                threading.Timer(random.uniform(0, 0.04), server.process.kill).start()
                while True:
                    button = run(socket, shown, button)
            server.kill()
    monkeypatch.setenv("REGSTUDY_HOME", str(server.home))
    asked = [stored_question(learner_of(token), each.question) for each in history(learner_of(token))]
    reasons = [[option.reason.plain("en") for option in question.options] for question in asked]
    assert len(asked) >= len(shown) >= 40
    assert all(any(all(reason in feedback for reason in each) for each in reasons) for feedback in shown)
