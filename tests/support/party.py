"""Real rooms and real SQLite with no sockets, on a clock that the test turns."""

import heapq
import itertools
import pickle
from concurrent.futures import Future

import msgspec

from companion.engine import Chance
from companion.rooms.door import Door
from companion.rooms.house import House
from companion.rooms.requests import handle
from companion.rooms.store import Store
from tests.support.guest import Guest

KEY = "the key of this laptop"


class Alarm:
    def __init__(self, then):
        self.then = then

    def cancel(self):
        self.then = None


class HandClock:
    def __init__(self):
        self.time = 1_000_000.0
        self._alarms = []
        self._order = itertools.count()

    def now(self):
        return self.time

    def after(self, seconds, then):
        alarm = Alarm(then)
        heapq.heappush(self._alarms, (self.time + seconds, next(self._order), alarm))
        return alarm

    def elsewhere(self, work, then):
        def run():
            future = Future()
            try:
                future.set_result(pickle.loads(pickle.dumps(work))())
            except Exception as fault:
                future.set_exception(fault)
            then(future)

        self.after(0, run)

    def sleep(self, seconds, alarms_stand_still):
        """A closed lid stops the alarms' own clock on some systems, and a stopped process never."""
        self.time += seconds
        if alarms_stand_still:
            self._alarms = [(due + seconds, *rest) for due, *rest in self._alarms]

    def advance(self, seconds=0):
        end = self.time + seconds
        while self._alarms and self._alarms[0][0] <= end:
            due, _, alarm = heapq.heappop(self._alarms)
            self.time = max(self.time, due)
            if alarm.then:
                alarm.then()
        self.time = end


class Screen(Guest):
    """A connection in the same process. `traffic` is everything that it has been sent."""

    def __init__(self, party, is_laptop=False, visitor="phone"):
        super().__init__()
        self.party = party
        self.house = party.house
        self.screen = self.house.connect(self._receive, visitor, is_laptop)
        self.key = KEY if is_laptop else None

    def send(self, name, /, **body):
        self.house.clock.time += 0.004  # As fast as the rate limit allows.
        ack = _as_sent(handle(self.house, self.screen, name, self.keyed(name, body)))
        self.traffic.append(("ack", ack))
        return ack

    def wait_until(self, is_so):
        self.house.clock.advance()
        assert is_so()

    def close(self):
        self.house.disconnect(self.screen)

    def _receive(self, name, body):
        self.traffic.append((name, _as_sent(body)))
        self.hear(*self.traffic[-1])


class Party:
    """A room with a host screen, a TV and a phone for each name.

    Two parties with the same seed have the same code and tokens, so their traffic can be compared.
    """

    def __init__(self, folder, *names, seed=1, chance=None, door=None):
        folder.mkdir(parents=True, exist_ok=True)
        self.path = folder / "nights.sqlite3"
        self.door = door or Door(KEY)
        self._open(Chance(seed))
        self.host = self.connect(is_laptop=True)
        self.host.token = "the host screen's own token"
        self.code = self.host.do("create", token=self.host.token)["room"]
        if chance:
            self.house.chance = self.live.chance = chance
        self.tv = self.connect()
        self.tv.token = "the token of the TV in the room"
        self.tv.do("watch", room=self.code, token=self.tv.token)
        self.phones = []
        for name in names:
            self.join(name)

    @property
    def live(self):
        """The server's own object, for a test that must look behind the frames."""
        return self.house.parties[self.code]

    def connect(self, **how):
        return Screen(self, **how)

    def join(self, name):
        phone = self.connect()
        phone.join(self.code, name, token=f"the token of the guest called {name}")
        self.phones.append(phone)
        return phone

    def start(self, game, **options):
        self.host.do("start", game=game, options=options)

    def wait(self, seconds):
        self.clock.advance(seconds)

    def connect_again(self, screen):
        """The same `Screen` object, on a new connection."""
        screen.close()
        screen.house = self.house
        screen.screen = self.house.connect(screen._receive, "phone", screen.screen.is_local)

    def reconnect(self, screen):
        self.connect_again(screen)
        if screen.token:
            screen.do("resume", token=screen.token)
        else:
            screen.do("watch", room=self.code)

    def restart(self):
        """A new server on the same store, and everybody back in."""
        screens = (self.host, self.tv, *self.phones)
        for screen in screens:
            screen.close()
        self.close()
        self._open(self.house.chance)
        for screen in screens:
            self.reconnect(screen)

    def close(self):
        self.house.store.close()

    def _open(self, chance):
        self.clock = HandClock()
        store = Store(self.path)
        # These tests never lose power, and waiting for the disk would be most of their time.
        store._db.execute("PRAGMA synchronous = OFF")
        self.house = House(store, self.clock, chance, self.door, ["http://party.test:8421"])


def _as_sent(body):
    return msgspec.json.decode(msgspec.json.encode(body))
