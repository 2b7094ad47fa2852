"""Who can reach the real server: this computer, a class, or a reverse proxy's visitors."""

import socket
import time
from contextlib import nullcontext
from http.client import HTTPConnection
from types import SimpleNamespace
from unittest.mock import MagicMock

import click
import ifaddr
import psycopg
import pytest
import segno
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from pages.server import launch, network
from pages.server.launch import Reach, reach_of
from pages.server.network import is_this_computer, network_addresses
from tests.server import free_port, serving

# The limits are fixed on import, so one that came too early would leave a shared server with the high ones.
SAYS_ITS_LIMIT = """import runpy
def run_module(*given, run=runpy.run_module, **named):
    from core.limits import FILE_MEGABYTES
    print(f"Files of {FILE_MEGABYTES} MB", flush=True)
    run(*given, **named)
runpy.run_module = run_module"""


def get(server, host, path="/", form=None, **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    usual = {"Host": host, "Accept": "text/html", "Content-Type": "application/x-www-form-urlencoded"}
    connection.request("POST" if form else "GET", path, form, usual | headers)
    (response := connection.getresponse()).read()
    connection.close()
    return response


def opens_a_session(server, host, origin=None):
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        try:
            with connect(f"ws://{host}/_stcore/stream", sock=line, origin=origin or f"http://{host}"):
                return True
        except InvalidStatus:
            return False


def lets_in(server, host):
    page, session = get(server, host).status == 200, opens_a_session(server, host)
    assert page == session
    return page


def listens_widely(server):
    """Another loopback address is enough to tell."""
    with socket.socket() as probe:
        probe.settimeout(2)
        return not probe.connect_ex(("127.0.0.2", server.port))


@pytest.fixture
def adapters(monkeypatch):
    def have(routed=None, disconnected=(), **addresses):
        monkeypatch.setattr(network, "default_route_address", lambda: routed)
        monkeypatch.setattr(network, "can_bind", lambda address: address not in disconnected)
        found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return have


def test_alone_it_stays_on_loopback_and_refuses_other_hosts(tmp_path):
    with serving(tmp_path) as server:
        assert lets_in(server, f"localhost:{server.port}") and not listens_widely(server)
        assert not any(lets_in(server, host) for host in ("elsewhere.test", "192.168.0.7", "localhost.elsewhere.test"))
        assert not opens_a_session(server, "localhost", origin="http://elsewhere.test")
        assert "Secure" not in get(server, "localhost").headers["Set-Cookie"]


def test_shared_it_prints_the_address_with_its_qr_code_and_answers_there(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "default_route_address", lambda: None)
    if not network_addresses():
        pytest.skip("this computer is on no network")
    with serving(tmp_path, "--share") as server:
        host = f"{network_addresses()[0]}:{server.port}"
        assert lets_in(server, host) and not lets_in(server, "elsewhere.test")
        assert not opens_a_session(server, host, origin="http://elsewhere.test")
    printed = server.printed()
    rows = [line for line in printed.splitlines() if line.startswith(("█", "▀"))]
    dark = [[letter not in light for letter in row] for row in rows for light in ("█▀", "█▄")]
    wanted = [[bool(each) for each in row] for row in segno.make_qr(f"http://{host}").matrix_iter()]
    assert f"http://{host}" in printed and dark[: len(wanted)] == wanted


def test_hosted_it_answers_to_its_names_with_secure_cookies_and_logs_no_secret(tmp_path, postgresql_url):
    settings = {"REGSTUDY_ALLOWED_HOSTS": "stats.test, *.class.test", "REGSTUDY_DATABASE_URL": postgresql_url}
    with serving(tmp_path, before=SAYS_ITS_LIMIT, **settings) as server:
        assert "Files of 20 MB" in server.printed()
        assert lets_in(server, "stats.test") and lets_in(server, "a.class.test:8443") and not listens_widely(server)
        assert not lets_in(server, "elsewhere.test") and not lets_in(server, "stats.test.elsewhere.test")
        assert opens_a_session(server, "stats.test", origin="https://stats.test")
        assert not opens_a_session(server, "stats.test", origin="https://a.class.test")
        offer = get(server, "stats.test", "/me/" + "a" * 43).headers["Set-Cookie"].split(";")[0]
        assert get(server, "stats.test", "/me/", Cookie=offer).status == 404
        for path in ("/", "/_stcore/health"):
            cookies = get(server, "stats.test", path, **{"X-Forwarded-Proto": "https"}).headers.get_all("Set-Cookie")
            assert cookies and all(cookie.count("; Secure") == 1 for cookie in cookies)
        for visitor in ("203.0.113.7", "203.0.113.8"):
            sent = {"X-Forwarded-For": visitor, "Cookie": f"regstudy_learner={'a' * 43}"}
            assert get(server, "stats.test", "/join", "code=234567", **sent).status == 400
    with psycopg.connect(postgresql_url) as stored:
        # A wrong room code counts against the one browser, and against each visitor's own address.
        assert stored.execute("SELECT count(DISTINCT source) FROM guesses").fetchone() == (3,)
    printed = server.printed()
    assert "kept in PostgreSQL" in printed and "/me/" not in printed and "postgresql://" not in printed
    assert not server.home.exists()


def test_the_classroom_network_comes_before_virtual_ones(adapters):
    adapters(lo="127.0.0.1", vboxnet0="192.168.56.1", docker0="172.17.0.1", en1="169.254.3.4", wlan0="10.2.0.9")
    assert reach_of(True, [], None) == Reach("0.0.0.0", ["10.2.0.9", "192.168.56.1", "172.17.0.1"], [])
    assert reach_of(False, ["A.test,b.test"], "10.2.0.9") == Reach("10.2.0.9", [], ["a.test", "b.test"])


@pytest.mark.parametrize(
    ("others", "routed", "wanted"),
    [
        ({"Ethernet": "192.168.0.20"}, "10.2.0.9", ["10.2.0.9", "192.168.0.20"]),
        ({"Ethernet": "192.168.0.20", "disconnected": ["192.168.0.20"]}, None, ["10.2.0.9"]),
        ({"bridge100": "192.168.64.1"}, None, ["10.2.0.9", "192.168.64.1"]),
        ({"unheard_of0": "192.168.122.1"}, "10.2.0.9", ["10.2.0.9", "192.168.122.1"]),
        ({"Hyper-V Virtual Ethernet Adapter": "172.30.1.5"}, "172.30.1.5", ["172.30.1.5", "10.2.0.9"]),
        ({"utun4": "192.168.9.9"}, "192.168.9.9", ["10.2.0.9", "192.168.9.9"]),
        ({"en0": "192.0.0.2"}, "192.0.0.2", ["10.2.0.9"]),
    ],
)
def test_the_default_route_comes_first_if_a_phone_can_reach_it(adapters, others, routed, wanted):
    adapters(routed, **others, wlan0="10.2.0.9")
    assert network_addresses() == wanted


@pytest.mark.parametrize("fails", [False, True])
def test_the_route_is_looked_up_without_sending(monkeypatch, fails):
    probe = MagicMock(spec=["connect", "getsockname"])
    probe.getsockname.return_value = ("10.2.0.9", 50000)
    probe.connect.side_effect = OSError("Network is unreachable") if fails else None
    monkeypatch.setattr(socket, "socket", lambda type: nullcontext(probe) if type == socket.SOCK_DGRAM else None)
    assert network.default_route_address() == (None if fails else "10.2.0.9")


@pytest.mark.parametrize("other", ["127.0.0.1", "0.0.0.0"])
def test_a_port_is_free_once_its_server_has_gone(other):
    with socket.create_server((other, port := free_port())) as listening:
        assert not launch._is_free("127.0.0.1", port)
        # Closing first leaves the port waiting for stray packets, as stopping the app does.
        with socket.create_connection(("127.0.0.1", port)):
            listening.accept()[0].close()
    assert launch._is_free("127.0.0.1", port)


_WATCHED = """
import sys, webbrowser
from urllib.parse import urlsplit
sys.addaudithook(lambda event, given: event == "socket.connect" and print("connects to", given[1], flush=True))
is_served = lambda link: not network.can_bind("127.0.0.1", urlsplit(link).port)
webbrowser.open = lambda link: print(f"opens {is_served(link)} {link}", flush=True)
"""


def test_it_opens_the_browser_once_it_serves_and_never_waits_on_a_connection(tmp_path):
    with serving(tmp_path, "--browser", before=_WATCHED) as server:
        for _ in range(1200):
            if "opens" in server.printed():
                break
            time.sleep(0.05)
    assert f"opens True {server.address}/me/" in server.printed()
    assert "connects to" not in server.printed()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ((True, [], None), "no network"),
        ((False, ["https://stats.test"], None), "no scheme"),
        ((False, ["stats.test:443"], None), "no scheme"),
        ((False, ["*"], None), "give a name"),
        ((False, [], "0.0.0.0"), "with --allow-host"),
        ((False, ["stats.test"], "10.9.9.9"), "choose from"),
    ],
)
def test_options_that_cannot_work_are_refused(adapters, options, said):
    adapters(lo="127.0.0.1")
    with pytest.raises(click.BadParameter, match=said):
        reach_of(*options)


def test_every_name_for_loopback_is_known():
    assert all(map(is_this_computer, ["localhost", "app.localhost", "127.0.0.1", "127.1.2.3", "::1", "0.0.0.0"]))
    assert not any(map(is_this_computer, ["192.168.0.7", "stats.test", "localhost.test"]))
