import html
import json
import re
import time
from datetime import datetime
from types import SimpleNamespace

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from benchmarks.tab import press_on
from pages.state import table_list
from pages.widgets.navigation import page_file
from quizzes.store.tokens import new_token


class Visit:
    """A learner's session, without a browser."""

    def __init__(self, lang, token=None):
        self.lang = lang
        self.app = AppTest.from_string("from pages.shell.frame import show_page\nshow_page()", default_timeout=60)
        self.app.session_state["chosen_lang"] = lang
        self.app.session_state["token"] = self.token = token or new_token()
        self.app.run()

    def refresh(self):
        """A new session of the same learner in another process, which has only the store to go by."""
        table_list._LISTS.clear()
        return self.new_tab()

    def new_tab(self):
        return Visit(self.lang, self.token)

    def open(self, name):
        self.app.switch_page(str(page_file(name)))
        return self.settle()

    def settle(self):
        self.app.run()
        assert not self.app.exception, self.app.exception[0].stack_trace
        return self

    def set(self, kind, name, value):
        getattr(self.app, kind)(key=f"{name}_{self.lang}").set_value(value)
        return self.settle()

    def click(self, key):
        self.app.button(key=key).click()
        return self.settle()

    def unfold(self, name):
        folded = any(button.key == f"unfold_{name}" for button in self.app.button)
        return self.click(f"unfold_{name}") if folded else self

    def choose_kind(self, kind):
        return self.unfold("kinds").set("segmented_control", "kind", kind)

    def upload(self, content, name="표.csv"):
        self.open("data").app.file_uploader(key="file").set_value((name, content, "text/csv"))
        return self.settle()

    def fit(self, formula):
        is_curve = self.open("model").work.table.shown.kind == "nonlinear"
        return self.set("text_input", "curve_formula", formula) if is_curve else self.enter("formula", formula)

    def enter(self, name, value):
        """A press on a field of a form, by a rerun."""
        (key,) = (key for key, form in self.pressables.items() if f'data-field=\\"{name}\\"' in form.json)
        return self.press(name, value, key)

    def add_predictors(self, *names):
        for name in names:
            self.enter("predictors", f"+{name}")
        return self

    def field(self, name):
        """What a field shows: its text, its chips and its options."""
        forms = "".join(json.loads(form.json)["html"] for form in self.pressables.values())
        shown = next((each for each in forms.split('<div class="field ') if f'data-field="{name}"' in each), "")
        patterns = '<input [^>]*?value="(.*?)"', '<button value="-(.*?)"', 'data-value="(.*?)"'
        text, chips, options = ([*map(html.unescape, re.findall(pattern, shown))] for pattern in patterns)
        return SimpleNamespace(text="".join(text), chips=chips, options=options)

    def fill_basket(self, count):
        return self.set("number_input", "handout_count", count).click("fill_basket")

    def press(self, name, value="", key="asking"):
        """A control in pressable HTML, which AppTest has no way of its own to press."""
        states = self.app._tree.get_widget_states()
        states.widgets.append(press_on(self.pressables[key], name, value))
        self.app._run(states)
        assert not self.app.exception, self.app.exception[0].stack_trace
        return self

    @property
    def pressables(self):
        mounted = (element.proto for element in self.app.get("bidi_component"))
        return {each.id.split("-", 2)[-1]: each for each in mounted if each.component_name in ("pressable", "form")}

    @property
    def html(self):
        return "\n".join(element.proto.body for element in self.app.get("html"))

    @property
    def scripts(self):
        """The R code on the page."""
        blocks = re.findall('<pre class="r-code".*?>(.*?)</pre>', self.html, re.DOTALL)
        return [html.unescape(re.sub("<[^>]+>", "", block)) for block in blocks]

    @property
    def alerts(self):
        """Leaving out the menu's, which shows only while the connection is lost."""
        bodies = (element.proto.body for element in self.app.get("html"))
        return [body for body in bodies if body.startswith("<div") and 'role="alert"' in body and "rs menu" not in body]

    @property
    def work(self):
        return self.app.session_state["workspace"]

    @property
    def text(self):
        bodies = [element.proto.body for element in self.app.get("html")]
        cards = (each for each in self.pressables.values() if each.component_name == "pressable")
        bodies += [f"<div>{json.loads(each.json)['html']}</div>" for each in cards]
        bodies = [re.sub('<pre class="r-code".*?</pre>', "", body, flags=re.DOTALL) for body in bodies]
        return html.unescape(
            re.sub("<[^>]+>", "", "\n".join(body for body in bodies if body.startswith(("<div", "<a "))))
        )


@pytest.fixture
def offered(monkeypatch):
    """What each download button would build, by file name."""
    found = {}
    monkeypatch.setattr(st, "download_button", lambda _, data, name, *rest, **more: found.update({name: data}))
    return found


@pytest.fixture
def visit(monkeypatch):
    """The clock starts at noon on one day, so that no test runs into midnight."""
    real = time.time
    ahead = datetime(2027, 1, 5, 12).timestamp() - real()
    monkeypatch.setattr(time, "time", lambda: real() + ahead)
    return Visit
