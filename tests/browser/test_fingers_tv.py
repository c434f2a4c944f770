import requests
from playwright.sync_api import expect

from tests.browser.fingers_play import act

NAMES = [f"{initial}{'W' * 15}" for initial in "ABCDEFGHIJKL"]
SPILLS = """() => [...document.querySelectorAll(".kit-tv, .kit-fitted")]
  .concat(...document.querySelectorAll(".kit-roll, .kit-roll li"))
  .flatMap((box) => [...box.children].map((child) => [box, child]))
  .filter(([box, child]) => {
    const [outer, inner] = [box, child].map((each) => each.getBoundingClientRect());
    return inner.bottom > outer.bottom + 1 || inner.right > outer.right + 1;
  })
  .map(([, child]) => child.outerHTML.slice(0, 80))"""
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => [
    { name: "far away", lang: "en-GB", localService: false },
    { name: "here", lang: "en-GB", localService: true },
  ];
  speechSynthesis.speak = (speech) => spoken.push([speech.voice.name, speech.text]);
"""


def filler(start, length):
    return (start + " whether the marmalade was moved" * 40)[: length - 1] + "."


def test_the_longest_cards_and_names_fit_a_720p_tv_at_a_full_table(screens):
    host, guests = screens.server.party(*NAMES)
    cards = [
        {"statement": filler(f"Card {n}", 400), "truth": n < 11, "blurb": filler("So", blurb)}
        for n, blurb in enumerate([1000] * 11 + [300] * 11)
    ]
    added = requests.post(
        f"{screens.server.url}/api/decks?name=long.json",
        json=cards,
        headers={"Authorization": f"Bearer {host.token}"},
        timeout=60,
    )
    tv = screens.tv(host.code)
    host.do("start", game="fingers", options={"deck": added.json()["deck"]["id"]})
    guesser, *readers = guests
    act(readers[0], "vote", seat=0)
    host.enter("skip")
    for reader, pile in zip(readers, ["true"] + ["lie"] * 10, strict=True):
        act(reader, "choose", pile=pile)

    def fits(title):
        expect(tv.locator("h1")).to_have_text(title)
        assert tv.evaluate(SPILLS) == []

    for reader in readers:
        act(reader, "read")
        if reader is readers[0]:
            fits(f"Is {reader.name} lying?")
        act(guesser, "judge", verdict="finger")
    act(guesser, "turn")
    fits(f"{NAMES[1]} was wrongly accused!")
    act(guesser, "turn")
    fits(f"{NAMES[2]} was caught lying!")
    names = tv.locator(".kit-roll .name")
    assert names.evaluate_all("all => all.map(n => n.scrollWidth - n.clientWidth)") == [0] * 12


def test_the_tv_reads_for_a_bot_in_a_local_voice(screens):
    host, (ana, ben, cy) = screens.server.party("Ana", "Ben", "Cy")
    host.do("configure", bot_pace=0)
    tv = screens.tv(host.code)
    tv.evaluate(f"() => {{ {VOICES} }}")
    tv.get_by_role("button", name="Turn on sound").click()
    tv.get_by_role("button", name="Turn on sound").wait_for(state="detached")
    host.do("start", game="fingers", options={"dealt": True})
    act(ben, "vote", seat=0)
    host.enter("skip")
    tv.locator(".kit-tv").wait_for()
    act(ben, "read")
    expect(tv.locator("h1")).to_have_text("Is Ben lying?")
    statement = cy.catch_up().view["mine"]["statement"]
    host.do("stand_in", player=cy.player, level="easy")
    act(ana, "judge", verdict="trust")

    expect(tv.locator(".kit-card")).to_have_text(statement)
    tv.wait_for_function("() => spoken.length")
    assert tv.evaluate("spoken") == [["here", statement]]
