"""Wi-Fi that a test can break: a SOCKS proxy on loopback that leads only to the test's server."""

import socket
import threading
import time
from contextlib import suppress


class Wifi:
    """Give `proxy` to a page. The page is told nothing, as when the fault is the router's."""

    def __init__(self, server, has_websockets=True):
        self._port = server.port
        self._has_websockets = has_websockets
        self._is_up = True
        self._sockets = []
        self._lost = set()
        self.websockets_refused = 0
        self.round_trip_seconds = 0
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.proxy = {"server": f"socks5://127.0.0.1:{self._listener.getsockname()[1]}"}
        threading.Thread(target=self._accept, daemon=True).start()

    def fall_silent(self):
        """Nothing more gets through on any connection made before `come_back`."""
        self._is_up = False
        self._lost.update(self._sockets)

    def cut(self):
        """Like `fall_silent`, but both ends see their connections close."""
        self.fall_silent()
        for each in self._sockets[:]:
            _hang_up(each)

    def come_back(self):
        self._is_up = True

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        _hang_up(self._listener)
        for each in (self._listener, *self._sockets):
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                self._sockets.append(phone)
                if self._is_up:
                    threading.Thread(target=self._serve, args=[phone], daemon=True).start()

    def _serve(self, phone):
        with suppress(OSError):
            for reply in (b"\5\0", b"\5\0\0\1" + bytes(6)):
                phone.recv(512)
                phone.sendall(reply)
            request = phone.recv(65536)
            time.sleep(1.5 * self.round_trip_seconds)  # The handshake, and the way there.
            if b"transport=websocket" in request and not self._has_websockets:
                self.websockets_refused += 1
            elif phone not in self._lost:
                laptop = socket.create_connection(("127.0.0.1", self._port))
                self._sockets.append(laptop)
                for end in (phone, laptop):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                laptop.sendall(request)
                threading.Thread(target=self._carry, args=[laptop, phone], daemon=True).start()
                self._carry(phone, laptop)
        if phone not in self._lost:
            _hang_up(phone)

    def _carry(self, source, sink):
        with suppress(OSError):
            while (chunk := source.recv(65536)) and source not in self._lost:
                time.sleep(self.round_trip_seconds / 2)
                sink.sendall(chunk)
        if source not in self._lost:
            _hang_up(sink)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
