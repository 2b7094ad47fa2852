"""A browser tab without the browser: it speaks Streamlit's protocol, so thousands of presses cost only the server."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.BidiComponent_pb2 import BidiComponent
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.sync.client import ClientConnection, connect

from pages.server.identity import COOKIE
from pages.server.streamlit_internals import UPLOAD_PATH

_PATIENCE = 300


def press_on(pressable: BidiComponent, name: str, value: object = "") -> WidgetState:
    """What pressable.js has Streamlit send."""
    card = json.loads(pressable.json)
    press = {"about": card["about"], "name": name, "value": str(value), "serial": int(card["heard"]) + 1}
    events = json.dumps([{"event": "pressed", "value": press}])
    return WidgetState(id=f"$$STREAMLIT_INTERNAL_KEY_{pressable.id}__events", json_trigger_value=events)


def next_press(card: BidiComponent) -> WidgetState:
    """The first option of a question, or else the way on."""
    has_options = 'class="options"' in json.loads(card.json)["html"]
    return press_on(card, "response", 0) if has_options else press_on(card, "onward")


class Tab:
    """`widgets` has those of the latest run, by key, and `html` its prose and printouts."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._path, self._page, self._session = socket, "", "", ""
        self.widgets: dict[str, Any] = {}
        self.html, self.runs = "", 0

    def open(self, path: str) -> None:
        self._path, self._page = path, ""
        self.send()

    def key(self, opening: str) -> str | None:
        return next((key for key in self.widgets if key.startswith(opening)), None)

    def send(self, *presses: WidgetState, **values: dict[str, Any]) -> None:
        """Gives these widgets new values, and waits for the end of the run."""
        request = BackMsg()
        request.rerun_script.page_name, request.rerun_script.query_string = self._path, "lang=en"
        request.rerun_script.page_script_hash = self._page
        states = (WidgetState(id=self.widgets[key].id, **value) for key, value in values.items())
        request.rerun_script.widget_states.widgets.extend([*presses, *states])
        self._socket.send(request.SerializeToString())
        self.widgets, self.html, self.runs = {}, "", self.runs + 1
        while True:
            reply = ForwardMsg.FromString(self._socket.recv(_PATIENCE))
            if reply.HasField("script_finished") and reply.script_finished != reply.FINISHED_EARLY_FOR_RERUN:
                return
            self._page = reply.navigation.page_script_hash or self._page
            self._session = reply.new_session.initialize.session_id or self._session
            element = reply.delta.new_element
            self.html += element.html.body
            if (kind := element.WhichOneof("type")) and (name := getattr(getattr(element, kind), "id", "")):
                self.widgets[name.split("-", 2)[-1]] = getattr(element, kind)

    def press(self, key: str) -> None:
        self.send(**{key: {"trigger_value": True}})

    def options(self, key: str) -> list[str]:
        """Of a row of choices, such as a page's views."""
        return [option.content for option in self.widgets[key].options]

    def choose(self, key: str, label: str) -> None:
        self.send(**{key: {"string_array_value": {"data": [label]}}})

    def form(self) -> str:
        """The key of the form that has the formula box, if the page has one."""
        return self.key("model_form") or self.key("formula_form") or ""

    def fit(self, formula: str) -> None:
        self.send(press_on(self.widgets[self.form()], "formula", formula))

    def run_code(self, code: str) -> None:
        self.send(code={"string_value": code}, run={"trigger_value": True})

    def _fetch(self, method: str, path: str, body: bytes = b"", headers: dict[str, str] | None = None) -> bytes:
        connection = HTTPConnection(*self._socket.remote_address, timeout=_PATIENCE)
        connection.request(method, path, body, headers or {})
        with connection.getresponse() as response:
            if response.status >= 300:
                raise ConnectionError(f"{method} {path}: {response.status}")
            return response.read()

    def upload(self, name: str, content: bytes) -> None:
        """On the Data page."""
        file_id = secrets.token_hex(16)
        head = f'--{file_id}\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
        body = b"".join([head.encode(), content, f"\r\n--{file_id}--\r\n".encode()])
        kind = {"Content-Type": f"multipart/form-data; boundary={file_id}"}
        self._fetch("PUT", f"{UPLOAD_PATH}/{self._session}/{file_id}", body, kind)
        self.send(file={"file_uploader_state_value": {"uploaded_file_info": [{"file_id": file_id, "name": name}]}})

    def download(self, key: str) -> bytes:
        request = BackMsg()
        request.backend_operation_request.session_id = self._session
        request.backend_operation_request.deferred_file.file_id = self.widgets[key].deferred_file_id
        self._socket.send(request.SerializeToString())
        while not (reply := ForwardMsg.FromString(self._socket.recv(_PATIENCE))).HasField("backend_operation_response"):
            pass
        if problem := reply.backend_operation_response.error_msg:
            raise ConnectionError(f"{key}: {problem}")
        return self._fetch("GET", reply.backend_operation_response.deferred_file.url)


@contextmanager
def new_tab(address: str, token: str, path: str) -> Iterator[Tab]:
    """Of the learner whose cookie has this token. A reload is one tab closed and another opened."""
    stream, cookie = f"{address.replace('http', 'ws')}/_stcore/stream", {"Cookie": f"{COOKIE}={token}"}
    options: dict[str, Any] = {"max_size": None, "proxy": None, "ping_interval": None, "open_timeout": _PATIENCE}
    with connect(stream, additional_headers=cookie, **options) as socket:
        (tab := Tab(socket)).open(path)
        yield tab
