"""The real server in a process of its own, on loopback, and real Socket.IO clients for it."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import requests

from tests.support.client import PATIENCE, Client

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """`url` is the laptop's own address. `public_url` is the guests', on a non-secure origin."""

    def __init__(self, folder, *flags, seed=None, command=None, cwd=ROOT):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.public_url = f"http://party.test:{self.port}"
        module = ["companion"] if seed is None else ["tests.support.seeded", str(seed)]
        self._command = [
            *(command or [sys.executable, "-m", *module]),
            *("--host", "127.0.0.1", "--port", str(self.port), "--no-browser"),
            *("--data", str(self.folder / "data"), "--public-url", self.public_url, *flags),
        ]
        self._cwd = cwd
        self._clients = []
        self.start()

    @property
    def log(self):
        return (self.folder / "log").read_text("utf-8")

    @property
    def key(self):
        return (self.folder / "data/host-key").read_text("utf-8").strip()

    @property
    def host_link(self):
        return f"{self.url}/host#key={self.key}"

    def start(self):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(self._command, cwd=self._cwd, stdout=log, stderr=log)
        deadline = time.monotonic() + 5 * PATIENCE
        while not self._is_healthy():
            assert self.process.poll() is None, self.log
            assert time.monotonic() < deadline, self.log
            time.sleep(0.02)

    def kill(self):
        """As a power cut would."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def close(self):
        for client in self._clients:
            client.close()
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.kill()

    def connect(self, **how):
        for client in self._clients:
            if not client.is_open:
                client.close()
        self._clients = [*(c for c in self._clients if c.is_open), Client(self.url, **how)]
        return self._clients[-1]

    def resume(self, guest):
        """The same screen on a new connection, as after a restart."""
        again = self.connect()
        again.do("resume", token=guest.token)
        again.name, again.player, again.token = guest.name, guest.player, guest.token
        again.new_id = guest.new_id
        return again

    def party(self, *names):
        """A new room. Returns its host screen, which has `code`, and a phone for each name."""
        host = self.connect()
        host.key = self.key
        made = host.do("create")
        host.code, host.token = made["room"], made["token"]
        phones = [self.connect() for _ in names]
        for phone, name in zip(phones, names, strict=True):
            phone.join(host.code, name)
        # One connection's acknowledgement says nothing of what the others have heard.
        for each in (host, *phones):
            each.wait_until(lambda each=each: len(each.frame["room"]["players"]) == len(names))
        return host, phones

    def _is_healthy(self):
        try:
            return requests.get(f"{self.url}/health", timeout=PATIENCE).ok
        except requests.ConnectionError:
            return False
