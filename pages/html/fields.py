"""The fields of a form in plain HTML, each with what a press on it does. form.js works them."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import NamedTuple

from core.text import NO_TEXT, Text
from pages.html.language import lang, t
from pages.html.prose import markup, tag


class Field(NamedTuple):
    """`change` is given the value of a press, which may be anything."""

    name: str
    html: str
    change: Callable[[str], object]


def _field(name: str, style: str, label: Text, control: str, aside: str = "") -> str:
    labelled = f'<label id="label-{name}" for="field-{name}">{markup(label)}</label>'
    return f'<div class="field {style}" data-field="{name}">{labelled}{aside}{control}</div>'


def _input(name: str, value: str, attributes: str = "") -> str:
    plain = 'autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"'
    return f'<input id="field-{name}" value="{escape(value)}" {plain} {attributes}>'


def _combobox(name: str, value: str, placeholder: Text, has_options: bool) -> str:
    role = f'role="combobox" aria-expanded="false" aria-autocomplete="list" aria-controls="options-{name}"'
    hint = f'placeholder="{escape(placeholder.plain(lang())) or " "}"'
    return _input(name, value, f"{role} {hint}{'' if has_options else ' disabled'}")


def _listbox(name: str, options: Iterable[str], chosen: Sequence[str], attributes: str = "") -> str:
    items = (
        f'<li id="option-{name}-{place}" role="option" data-value="{escape(option)}" '
        f'aria-selected="{str(option in chosen).lower()}">{escape(option)}</li>'
        for place, option in enumerate(options)
    )
    opening = f'<ul id="options-{name}" role="listbox" aria-labelledby="label-{name}" tabindex="-1" {attributes}>'
    return f"{opening}{''.join(items)}</ul>"


def one_of(
    name: str,
    label: Text,
    options: Sequence[str],
    value: str,
    change: Callable[[str], object],
    placeholder: Text = NO_TEXT,
) -> Field:
    box = tag("div", _combobox(name, value, placeholder, bool(options)), "box")
    html = _field(name, "one", label, box + _listbox(name, options, [value]))
    return Field(name, html, lambda pressed: pressed in options and change(pressed))


def several(
    name: str,
    label: Text,
    options: Sequence[str],
    values: Sequence[str],
    change: Callable[[list[str]], object],
    placeholder: Text = Text("고르세요", "Choose"),  # noqa: B008
) -> Field:
    """A press is `+option`, `-option`, or empty to clear. So presses in quick succession add up."""

    def hear(pressed: str) -> None:
        sign, option = pressed[:1], pressed[1:]
        if sign == "+" and option in options and option not in values:
            change([*values, option])
        elif not pressed or (sign == "-" and option in values):
            change([value for value in values if pressed and value != option])

    def chip(value: str) -> str:
        removing = escape(t(f"{value} 빼기", f"Remove {value}"))
        return f'<button value="-{escape(value)}" aria-label="{removing}">{escape(value)}</button>'

    chips = tag("span", "".join(map(chip, values)), "picks")
    search = _combobox(name, "", NO_TEXT if values else placeholder, bool(options))
    clear = f'<button class="clear" value="" aria-label="{t("모두 빼기", "Remove all")}"></button>'
    listed = _listbox(name, options, values, 'aria-multiselectable="true"')
    return Field(name, _field(name, "several", label, tag("div", chips + search + clear, "box") + listed), hear)


def code_box(name: str, label: Text, value: str, change: Callable[[str], object], note: Text) -> Field:
    """A line of R code, which is sent on Enter or on leaving it."""
    about = t("쓰는 법", "How to write it")
    aside = f'<button class="help" aria-label="{about}" data-note="{escape(markup(note))}">?</button>'
    box = tag("div", _input(name, value, 'enterkeyhint="go"'), "box")
    return Field(name, _field(name, "typed", label, box, aside), change)
