"""The real server is killed while a learner answers. They speak Streamlit's protocol, to spare a browser."""

import json
import threading
from contextlib import suppress
from html import unescape
from random import Random
from re import sub

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks.tab import next_press
from quizzes.store.answers import stored_question
from quizzes.store.history import history
from quizzes.store.tokens import learner_of, new_token
from tests.server import serving


def run(socket, shown, *presses):
    """Notes any feedback the moment it arrives, and returns the next press."""
    request = BackMsg()
    request.rerun_script.page_name, request.rerun_script.query_string = "quiz", "lang=en"
    request.rerun_script.widget_states.widgets.extend(presses)
    socket.send(request.SerializeToString())
    while (message := ForwardMsg.FromString(socket.recv(60))).WhichOneof("type") != "script_finished":
        if message.delta.new_element.bidi_component.component_name == "pressable":
            card = message.delta.new_element.bidi_component
            if feedback := json.loads(card.json)["html"].partition('class="feedback"')[2]:
                shown.add(unescape(sub("<[^>]+>", "", feedback)))
    return next_press(card)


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
                enough, press = len(shown) + 2, run(socket, shown)
                while len(shown) < enough or "response" not in press.json_trigger_value:
                    press = run(socket, shown, press)
                # About as long as an answer takes, so that the kill lands before, during or after its commit.
                threading.Timer(random.uniform(0, 0.04), server.process.kill).start()
                while True:
                    press = run(socket, shown, press)
            server.kill()
    monkeypatch.setenv("REGSTUDY_HOME", str(server.home))
    asked = [stored_question(learner_of(token), each.question) for each in history(learner_of(token))]
    reasons = [[option.reason.plain("en") for option in question.options] for question in asked]
    assert len(asked) >= len(shown) >= 40
    assert all(any(all(reason in feedback for reason in each) for each in reasons) for feedback in shown)
