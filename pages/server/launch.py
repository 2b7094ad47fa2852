"""Starting the server, and opening the local learner's own link.

The limits are read on import, so whatever imports core.limits is imported after `_sharing` has run.
"""

import io
import os
import runpy
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import click
import segno

from core.start_up import freezing_imports
from core.text import LearnerError
from pages.server.identity import RECOVERY
from pages.server.network import LOOPBACK_HOSTS, can_bind, host_names, network_addresses, own_addresses
from quizzes.store.locations import server_url
from quizzes.store.tokens import local_token

_USUAL_PORTS = range(8501, 8601)
_SERVING = threading.Event()
_STARTING = ExitStack()


@dataclass(frozen=True)
class Reach:
    """The server listens at `interface`. A class comes in at `addresses`, and a reverse proxy under `hosts`."""

    interface: str
    addresses: list[str]
    hosts: list[str]

    @property
    def own_address(self) -> str:
        return "127.0.0.1" if self.interface == "0.0.0.0" else self.interface


def reach_of(share: bool, allowed: list[str], listen: str | None) -> Reach:
    """From the command line's options."""
    try:
        hosts = host_names(allowed)
    except ValueError as error:
        wanted = "give a name such as stats.example.org or *.example.org, with no scheme, port or path"
        raise click.BadParameter(f"{error}: {wanted}", param_hint="--allow-host") from error
    if listen and (share or not hosts):
        raise click.BadParameter("give it with --allow-host, and without --share", param_hint="--listen")
    if listen and listen not in (known := ["0.0.0.0", *own_addresses()]):
        raise click.BadParameter(f"choose from {', '.join(known)}", param_hint="--listen")
    if not share:
        return Reach(listen or "127.0.0.1", [], hosts)
    if not (addresses := network_addresses()):
        remedy = "join the class's Wi-Fi or turn on a hotspot, which needs no internet"
        raise click.BadParameter(f"this computer is on no network; {remedy}", param_hint="--share")
    return Reach("0.0.0.0", addresses, hosts)


def _is_free(address: str, port: int) -> bool:
    """Windows and macOS let one program have a port at every address while another has it at a single one."""
    return can_bind(address, port) and can_bind("0.0.0.0", port)


def _sharing(reach: Reach) -> list[str]:
    """Streamlit's options for more than one learner."""
    os.environ["REGSTUDY_SHARED"] = "1"
    from core.limits import FILE_MEGABYTES

    names = dict.fromkeys([*LOOPBACK_HOSTS, reach.own_address, *reach.addresses, *reach.hosts])
    sizes = [f"--server.{option}={FILE_MEGABYTES}" for option in ("maxUploadSize", "maxMessageSize")]
    hosts = [f"--server.allowedHosts={name}" for name in names]
    return [f"--server.address={reach.interface}", *hosts, *sizes, "--server.enableWebsocketCompression=true"]


def _own_link(url: str) -> str:
    # Without a data folder the app still opens, and says what is wrong.
    with suppress(OSError):
        return f"{url}{RECOVERY}{local_token()}"
    return url


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    """Tells the launcher that the server has its port."""
    _STARTING.close()
    _SERVING.set()
    yield


def _open_when_ready(link: str) -> None:
    _SERVING.wait()
    webbrowser.open(link)


def _invite(urls: list[str]) -> None:
    segno.make_qr(urls[0]).terminal(drawn := io.StringIO(), compact=True)
    print(f"Anyone on the network can open {urls[0]}")
    # The blocks are the code's light squares, so they must be light whatever the terminal's theme.
    for line in drawn.getvalue().splitlines():
        click.secho(line, fg="bright_white", bg="black")
    for url in urls[1:]:
        print(f"On this computer's other networks it is {url}")
    print("If a phone cannot open it, check that it is on the same Wi-Fi, and that the firewall lets Python in.")


def _welcome_local_learner(url: str, port: int, browser: bool, is_shared: bool) -> None:
    link = _own_link(url)
    # A teacher's terminal may be on the projector.
    if not (is_shared and browser):
        print(f"Your own study record, for you alone: {link}")
    # The token must not go to another program that has the port.
    if browser and _is_free("127.0.0.1", port):
        threading.Thread(target=_open_when_ready, args=(link,), daemon=True).start()


def _check_database_server() -> None:
    """One that is down may come up later, so the app starts anyway."""
    from quizzes.store.database import StoreError, current

    try:
        database = current()
    except StoreError as error:
        raise click.BadParameter(str(error)) from None
    try:
        with database.transaction():
            print("Study records are kept in PostgreSQL")
    except StoreError as error:
        click.echo(f"Warning: {error}", err=True)


def copy_records(file: Path) -> None:
    from quizzes.store.copy_to_postgres import copy_from

    if not server_url():
        raise click.BadParameter("set REGSTUDY_DATABASE_URL to the database to copy into", param_hint="--copy-from")
    try:
        added = copy_from(file)
    except LearnerError as error:
        raise click.BadParameter(str(error), param_hint="--copy-from") from None
    print("Rows added:", ", ".join(f"{table} {count:,}" for table, count in added.items()))


def launch(app: Path, port: int | None, browser: bool, reach: Reach) -> None:
    options = _sharing(reach) if reach.addresses or reach.hosts else []
    if server_url():
        _check_database_server()
    port = port or next((each for each in _USUAL_PORTS if _is_free(reach.own_address, each)), _USUAL_PORTS[0])
    print(f"regstudy is at {(url := f'http://{reach.own_address}:{port}')}")
    if reach.addresses:
        _invite([f"http://{address}:{port}" for address in reach.addresses])
    if reach.hosts:
        print(f"It also answers to {', '.join(reach.hosts)}")
    # A hosted app has no learner of its own, and its log is no place for a token.
    if reach.addresses or not reach.hosts:
        _welcome_local_learner(url, port, browser, bool(reach.addresses))
    elif reach.interface != "127.0.0.1" and not os.environ.get("FORWARDED_ALLOW_IPS"):
        click.echo("Warning: set FORWARDED_ALLOW_IPS to the proxy's address, or its headers are ignored.", err=True)
    print(end="", flush=True)
    # Streamlit's own welcome would look this computer's address up on the internet.
    options += ["--server.headless=true", "--logger.hideWelcomeMessage=true", f"--server.port={port}"]
    sys.argv = ["streamlit", "run", str(app), *options]
    with _STARTING:
        _STARTING.enter_context(freezing_imports())
        runpy.run_module("streamlit", run_name="__main__")
