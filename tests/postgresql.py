"""A throwaway PostgreSQL on loopback. `python -m tests.postgresql COMMAND…` runs a command beside one."""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.server import free_port

SETTING = "REGSTUDY_TEST_DATABASE_URL"


def programs():
    """The folder of the server's programs, which Debian keeps off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), *filter(None, [shutil.which("initdb")])]
    return Path(found[-1]).resolve().parent if found else None


class Cluster:
    def __init__(self, folder, durable):
        self.fsync = "on" if durable else "off"
        self.folder, self.port, password = folder, free_port(), secrets.token_hex(16)
        self.url = f"postgresql://tester:{password}@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        (folder / "password").write_text(password)
        if self.user:
            for path in (folder, folder / "password"):
                shutil.chown(path, self.user)
        self._run("initdb", "--username=tester", "--pwfile=password", "-Ascram-sha-256", "-EUTF8", "--no-locale", "-N")

    def _run(self, program, *arguments):
        command = [programs() / program, "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        settings = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync={self.fsync}"
        self._run("pg_ctl", "start", "--log=log", "-o", settings)

    def stop(self):
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--mode=immediate")


@contextmanager
def running(durable=False):
    """Tests are quicker without waiting for the disk, but a benchmark must be `durable`."""
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(Path(folder), durable)
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with running() as started:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {SETTING: started.url}))
