"""A phone in any engine that Selenium drives, through whole games."""

import random
import subprocess
import time
from contextlib import contextmanager, suppress

from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import fingers_play, party_play
from tests.browser.mystery_play import CHOICES, CONFIRM
from tests.support.client import PATIENCE
from tests.support.games import BRIEF

NOTE_PROBLEMS = """
window.problems = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(kind, (e) => problems.push(`${kind} ${e.message || e.reason || e.blockedURI}`));
}
console.error = (error) => problems.push(String(error));
"""


@contextmanager
def virtual_display(size):
    """Yields a value for $DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


def wait_for(page, selector):
    wait = WebDriverWait(page, PATIENCE, 0.05, ignored_exceptions=[WebDriverException])
    return wait.until(lambda page: page.find_element(By.CSS_SELECTOR, selector), selector)


def join(page, server):
    """The phone joins two others. Returns the host's connection, and theirs."""
    host, others = server.party("Ben", "Cy")
    page.get(f"{server.url}/{host.code}")
    page.execute_script(NOTE_PROBLEMS)
    wait_for(page, "input").send_keys("Ana")
    page.find_element(By.XPATH, "//button[normalize-space()='Join']").click()
    host.wait_until(lambda: len(host.frame["room"]["players"]) == 3)
    return host, others


def problems(page):
    return page.execute_script("return problems")


def tap_first(page, *selectors):
    """Tap the first of these that is there. The page may move on meanwhile."""
    with suppress(WebDriverException):
        for selector in selectors:
            if found := page.find_elements(By.CSS_SELECTOR, selector):
                page.execute_script("arguments[0].scrollIntoView({block: 'center'})", found[0])
                found[0].click()
                return


def play(page, host, others, taps):
    """The phone taps, and the others answer at random. Returns what it was asked to do."""
    dice, tasks = random.Random(1), set()
    deadline = time.monotonic() + 3 * PATIENCE
    while not host.catch_up().frame["result"]:
        assert time.monotonic() < deadline, page.find_element(By.ID, "app").text
        for other in others:
            other.catch_up()
            fit = [p for p in other.prompts if p["kind"] != "accuse" or other.view["turn"] > 6]
            if fit:
                other.answer(fit[-1] if fit[-1]["kind"] == "accuse" else dice.choice(fit), dice)
        task = page.execute_script("return document.querySelector('[data-task]')?.dataset.task")
        if task:
            tasks.add(task)
            tap_first(page, *taps(task))
    return tasks


def finish_mystery(page, host, others):
    def taps(task):
        accusing = ["[data-value=sure]", "[data-value=accuse]"] if host.view["turn"] > 6 else []
        return [*accusing, "[data-value=believe]", f"{CONFIRM}:enabled", f"[data-task] {CHOICES}"]

    host.do("start", game="mystery", options={"challenge_seconds": 0})
    assert play(page, host, others, taps) >= {"roll", "suggest", "claim", "accuse"}
    wait_for(page, ".m-ending")


def finish_fingers(page, host, others):
    host.do("start", game="fingers", options={"length": "once"})
    assert _finish(page, host, others, fingers_play.TAPS) >= {"read", "judge"}


def finish_party_rules(page, host, others):
    host.do("start", game="fingers-party", options=BRIEF["fingers-party"])
    assert _finish(page, host, others, party_play.TAPS) >= {"read", "call"}


def _finish(page, host, others, taps):
    tasks = play(page, host, others, lambda task: [taps.get(task, fingers_play.ONWARD)])
    wait_for(page, ".kit-phone .afterwards")
    return tasks
