"""The host's screen in Chromium 69, as a TV of 2020 has, through every game and a finale."""

import json
import os
import random
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from companion.games import LIDS
from tests.browser.evening_play import evening, go_on, make_brief, order, play_out
from tests.browser.selenium_play import virtual_display
from tests.support.client import PATIENCE
from tests.support.games import BRIEF, NEXT_ENTRY, play_to_the_end
from tests.support.guest import play_at_random
from tests.support.server import ROOT

HERE = Path(__file__).parent
HOME = ROOT / "build/engines"
PICTURES = HOME / "pictures"
FALLEN = (HERE / "fallen.js").read_text("utf-8")
_HAS_FRAME = """import(new URL("shell/app.js", document.querySelector("[type=module]").src))
  .then(({ link }) => { window.seq = link.frame && link.frame.seq; }); window.seq"""


class OldTv:
    """`problems` lists script errors, and labels outside their buttons."""

    def __init__(self, window):
        self.window, self.problems, self.pictures = window, set(), 0

    def do(self, order, argument):
        print(json.dumps([order, argument]), file=self.window.stdin, flush=True)
        answer = json.loads(self.window.stdout.readline())
        self.problems.update(answer["errors"])
        return answer["value"]

    def until(self, script):
        deadline = time.monotonic() + PATIENCE
        while not self.do("run", script):
            assert time.monotonic() < deadline, (script, self.problems)
            time.sleep(0.05)

    def tap(self, selector):
        self.until(f"{_there(selector)} && !document.querySelector({selector!r}).click()")

    def check(self):
        self.problems.update(f"Label out of place: {each}" for each in self.do("run", FALLEN))

    def see(self, name, showing):
        self.until(_there(showing))
        self.until("[...document.images].every((image) => image.complete)")
        time.sleep(1)  # Only so that the picture is not of things on their way in.
        self.check()
        self.pictures += 1
        assert self.do("photograph", str(PICTURES / f"{self.pictures:02}-{name}.png"))


def _there(selector):
    return f"!!document.querySelector({selector!r})"


@contextmanager
def opened():
    with virtual_display("1280x720") as display:
        # Its sandbox predates today's C library, and it is shown only our own pages.
        how = {"DISPLAY": display, "QTWEBENGINE_DISABLE_SANDBOX": "1"}
        how |= {"QT_QUICK_BACKEND": "software", "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu"}
        command = [HOME / "qt/bin/python", HERE / "qt_window.py"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=os.environ | how, **pipes) as window:
            try:
                yield OldTv(window)
            finally:
                window.kill()


def run(server):
    shutil.rmtree(PICTURES, ignore_errors=True)
    PICTURES.mkdir(parents=True)
    host, guests = server.party("Ana", "Ben", "Cy")
    with opened() as tv:
        tv.do("open", f"{server.url}/tv")
        tv.see("door", ".keypad")
        engine = tv.do("run", "navigator.userAgent.match(/Chrome.(\\S+)/)[1]")
        assert engine.startswith("69."), engine
        tv.do("run", f"localStorage['host-token'] = '\"{host.token}\"'")
        tv.do("open", server.host_link)
        _see_the_lobby(tv, host)
        _see_every_game(tv, host, guests)
        _see_an_evening(tv, host, guests)
    assert not tv.problems, "\n".join(sorted(tv.problems))
    return f"Chromium {engine} showed every game. Its pictures are in {PICTURES}."


def _see_the_lobby(tv, host):
    tv.see("lobby", ".guests button")
    tv.tap(".lobby-menu")
    tv.until(_there(".tabs"))
    for tab in range(1, int(tv.do("run", "document.querySelector('.tabs').children.length")) + 1):
        tv.tap(f".tabs > :nth-child({tab})")
        tv.see("menu", f".tabs > :nth-child({tab})[aria-pressed=true]")
    tv.tap("[aria-label=Close]")
    host.do("configure", game="tall-tales", intro=2)
    tv.see("introduction", ".intro")


def _see_every_game(tv, host, guests):
    dice = random.Random(1)
    for game in LIDS:
        host.do("start", game=game, options=BRIEF.get(game, {}))
        for each in (host, *guests):
            each.catch_up()
        _keep_up(tv, host)
        tv.see(f"{game}-start", "main")
        if game in NEXT_ENTRY:
            play_to_the_end(game, guests, dice)
        else:
            _watch(tv, host, guests, game, dice)
        _keep_up(tv, host)
        if game == "mystery":
            tv.see("confession", ".mystery-confession")
        tv.see(f"{game}-end", "main")


def _watch(tv, host, guests, game, dice):
    """The TV draws every step, and is photographed when something new is asked."""
    seen = set()

    def is_over():
        _keep_up(tv, host)
        tv.check()
        if asked := {prompt["kind"] for guest in guests for prompt in guest.prompts} - seen:
            seen.update(asked)
            tv.see(f"{game}-{min(asked)}", "main")
        return host.frame["result"]

    def is_hasty(prompt):
        return prompt["kind"] == "accuse" and host.view["turn"] < 6

    play_at_random(guests, dice, until=is_over, avoid=is_hasty)


def _keep_up(tv, host):
    host.catch_up()
    tv.until(f"{_HAS_FRAME} >= {host.frame['seq']}")


def _see_an_evening(tv, host, guests):
    host.do("plan_evening", minutes=60)
    make_brief(host)
    go_on(host)
    tv.see("programme", ".interval")
    game = order(host)[0]
    host.do("start", game=game, options=BRIEF[game])
    play_out(guests)
    go_on(host)
    tv.see("standings", ".interval-standings")
    go_on(host, "finale")
    host.do("hold_finale", is_held=True)
    while True:
        scene = evening(host)["finale"]["scene"]
        tv.see(f"finale-{scene}", f"[data-scene={scene}]")
        if scene == "keepsake":
            return
        go_on(host)
