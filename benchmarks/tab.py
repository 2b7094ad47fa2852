"""A browser tab without the browser: it speaks Streamlit's protocol, so thousands of presses cost only the server."""

from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.sync.client import ClientConnection

_PATIENCE = 120


class Tab:
    """`widgets` has those of the latest run, by key."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._path = socket, ""
        self.widgets: dict[str, Any] = {}
        self.runs = 0

    def open(self, path: str) -> None:
        self._path = path
        self.send()

    def key(self, opening: str) -> str | None:
        return next((key for key in self.widgets if key.startswith(opening)), None)

    def press(self, key: str) -> None:
        self.send(**{key: {"trigger_value": True}})

    def send(self, **values: dict[str, Any]) -> None:
        """Gives these widgets new values, and waits for the end of the run."""
        request = BackMsg()
        request.rerun_script.page_name, request.rerun_script.query_string = self._path, "lang=en"
        states = (WidgetState(id=self.widgets[key].id, **value) for key, value in values.items())
        request.rerun_script.widget_states.widgets.extend(states)
        self._socket.send(request.SerializeToString())
        self.widgets, self.runs = {}, self.runs + 1
        while True:
            reply = ForwardMsg.FromString(self._socket.recv(_PATIENCE))
            if reply.HasField("script_finished") and reply.script_finished != reply.FINISHED_EARLY_FOR_RERUN:
                return
            element = reply.delta.new_element
            if (kind := element.WhichOneof("type")) and (name := getattr(getattr(element, kind), "id", "")):
                self.widgets[name.split("-", 2)[-1]] = getattr(element, kind)
