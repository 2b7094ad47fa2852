"""The address at which a class can reach this app, as text and as a QR code."""

from functools import lru_cache, partial
from html import escape
from urllib.parse import urlsplit

import segno
import streamlit as st

from core.text import NO_TEXT, Text, code
from pages.html.language import t
from pages.server.network import is_this_computer, network_addresses
from pages.widgets.controls import bound
from pages.widgets.prose import notice

_SHARE = code("uv run regstudy --share")
_NOT_SHARED = Text(
    "지금은 이 컴퓨터에서만 앱을 열 수 있습니다. 학생들이 휴대폰으로 들어오게 하려면 앱을 끄고 "
    f"{_SHARE} 명령으로 다시 시작하세요. 같은 와이파이에 연결하면 되고, 인터넷은 필요 없습니다.",
    "Only this computer can open the app just now. To let a class in on their phones, stop it and start it again with "
    f"{_SHARE}. They need the same Wi-Fi, but no internet.",
)
_MOVED = Text(
    f"앱을 시작한 뒤에 이 컴퓨터의 네트워크가 바뀌었습니다. 와이파이를 확인하고 {_SHARE} 명령으로 다시 시작하세요.",
    f"This computer's network has changed since the app started. Check the Wi-Fi, then start it again with {_SHARE}.",
)


def is_opened_here() -> bool:
    return is_this_computer(urlsplit(st.context.url or "").hostname or "localhost")


def _stand_ins() -> list[str]:
    """The local network's addresses that can take the place of a loopback one in the browser."""
    if not is_opened_here() or st.get_option("server.address") != "0.0.0.0":
        return []
    return [address for address in network_addresses() if address in st.get_option("server.allowedHosts")]


def _chosen(addresses: list[str]) -> str:
    return chosen if (chosen := st.session_state.get("class_host")) in addresses else addresses[0]


def class_url(path: str = "") -> str:
    """`path`, with any query, at the address that a phone can reach, if there is one."""
    port, browser = st.get_option("server.port"), urlsplit(st.context.url or "")
    if addresses := _stand_ins():
        origin = f"http://{_chosen(addresses)}:{port}"
    else:
        origin = f"{browser.scheme}://{browser.netloc}" if browser.netloc else f"http://127.0.0.1:{port}"
    return f"{origin}/{path.lstrip('/')}"


def why_out_of_reach() -> Text:
    """Nothing, if other devices can open `class_url`."""
    if not is_opened_here() or _stand_ins():
        return NO_TEXT
    return _MOVED if st.get_option("server.address") == "0.0.0.0" else _NOT_SHARED


def show_reach(key: str = "class_host") -> None:
    """Tells a teacher how to let the class in, or lets them choose among several networks. Otherwise shows nothing."""
    notice(why_out_of_reach(), tone="caution")
    if len(addresses := _stand_ins()) > 1:
        label = t("학생들이 연결된 네트워크의 주소", "Address on the class's network")
        choose = partial(st.session_state.__setitem__, "class_host")
        st.selectbox(label, addresses, width=280, **bound(key, _chosen(addresses), choose))


@lru_cache(64)
def _picture(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)


def qr_svg(url: str) -> str:
    """HTML for `prose.show`: black on white in either theme, as wide as its container up to `--qr-size`.

    It is an image, since `st.html` strips inline SVG.
    """
    return f'<img class="qr" src="{escape(_picture(url))}" alt="{t("QR 코드", "QR code")}">'
