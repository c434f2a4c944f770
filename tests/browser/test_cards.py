"""Choosing cards, reading one in the phone's language, and having the TV say it."""

from playwright.sync_api import expect

from companion.cards import ours
from tests.browser.deck_play import press, top_sheet

MAC = """() => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () =>
    [["Albert", "en-US"], ["Eddy (Spanish (Spain))", "es-ES"], ["Mónica", "es-ES"]]
      .map(([name, lang]) => ({ name, lang, localService: true }));
  speechSynthesis.speak = (speech) => spoken.push([speech.voice.name, speech.text]);
}"""


def test_topics_are_a_games_own_and_toilet_humour_is_the_nights(screens):
    host, _ = screens.server.party("Ana", "Ben", "Cy")
    host.do("configure", game="fingers-party")
    page = screens.host(host.token)
    status = page.locator(".start-bar > p")
    expect(status).to_have_text(f"Fresh cards: {len(ours.built_in())}.")
    press(page, "Change game")
    press(page, "Choose topics")
    press(top_sheet(page), "The sea")
    top_sheet(page).get_by_role("switch").click()
    left = [
        card for name, cards in ours.topics().items() if name != "sea" for card in cards.values()
    ]
    expect(status).to_have_text(f"Fresh cards: {sum(not card.toilet for card in left)}.")
    host.do("configure", game="tall-tales")
    expect(page.locator(".game-options")).to_contain_text("All topics")
    expect(page.locator(".game-options")).to_contain_text("No toilet humour")


def test_an_english_phone_shows_a_spanish_card_in_english_and_the_tv_says_it_in_spanish(screens):
    host, guests = screens.server.party("Ana", "Ben", "Cy")
    tv = screens.tv(host.code)
    tv.evaluate(MAC)
    press(tv, "Turn on sound")
    tv.get_by_role("button", name="Turn on sound").wait_for(state="detached")
    host.do("start", game="fingers-party", options={"language": "es", "challenge_seconds": 0})
    tv.locator(".party-tv").wait_for()
    for guest in guests:
        guest.catch_up()
    reader = next(guest for guest in guests if guest.prompts)
    card = next(c for c in ours.built_in("es") if c.statement == reader.view["mine"]["statement"])
    english = ours.built_in_by_id()[card.id]

    phone = screens.phone(host.code, reader.token)
    expect(phone.locator(".kit-statement")).to_have_text(english.statement)
    press(phone, "Read it for me")
    expect(phone.get_by_text("If the TV stays silent")).to_be_visible()
    expect(tv.locator(".kit-card")).to_have_text(card.statement)
    host.enter("skip", number=1, phase="calling")
    expect(phone.locator(".kit-blurb")).to_have_text(english.blurb)
    tv.wait_for_function("() => spoken.length === 2")
    assert tv.evaluate("spoken") == [["Mónica", card.statement], ["Mónica", card.blurb]]
