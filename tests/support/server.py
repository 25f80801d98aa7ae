"""A real `mashang serve` in a process of its own."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

from mashang import ROOT
from mashang.database.postgres import EmbeddedPostgres

MASHANG = [sys.executable, str(ROOT / "manage.py")]
START_TIMEOUT_S = 600  # the first start on a machine downloads the encoder
STOP_TIMEOUT_S = 60


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """Use as `with Server(tmp_path / "home", {"MASHANG_MODEL": "x"}) as server:`."""

    def __init__(self, home, env=None, *, port=None, command=MASHANG):
        self.home = Path(home)
        self.env = {**os.environ, "MASHANG_HOME": str(home), **(env or {})}
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        self.command = command
        self.process = None
        self._log = self.home.parent / f"serve-{self.port}.log"

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *exception):
        self.stop()
        database = EmbeddedPostgres(self.home)
        if database.process():  # left by kill(): its last user stops it
            with database.running():
                pass

    @property
    def output(self):
        """Everything the latest start has printed, stdout and stderr together."""
        return self._log.read_text()

    def start(self):
        self._log.parent.mkdir(parents=True, exist_ok=True)
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port)],
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + START_TIMEOUT_S
        with httpx.Client(trust_env=False) as client:
            while not self._healthy(client):
                if self.process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The server did not start:\n{self.output}")
                time.sleep(0.05)
        return self

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        if self.process is None:
            return None
        self.process.send_signal(how)
        try:
            return self.process.wait(STOP_TIMEOUT_S)
        finally:
            self.process.kill()

    def kill(self):
        self.stop(signal.SIGKILL)

    def run(self, *arguments):
        """Run a command against the same home, whether or not the server is up."""
        return subprocess.run([*self.command, *arguments], env=self.env, capture_output=True, text=True)

    def adduser(self, name, *, role="candidate", password=None):
        """Returns the new user's API token."""
        result = self.run("adduser", name, "--role", role, *(["--password", password] if password else []))
        assert result.returncode == 0, result.stderr
        return result.stdout.splitlines()[-1]

    def _healthy(self, client):
        try:
            return client.get(f"{self.url}/healthz", timeout=2).status_code == 200
        except httpx.TransportError:
            return False
