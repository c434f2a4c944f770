"""The screens' sentences and badges, made by their own code in Node."""

import json
import re

from scripts.catalogues import ROOT, TRANSLATIONS, texts_in_javascript, translations
from tests.words.test_in_javascript import node

SPANISH = translations(TRANSLATIONS / "es.po")
SOURCES = [path.read_text("utf-8") for path in (ROOT / "static/js/games/mystery").rglob("*.js")]


def in_both_languages(expression):
    script = f"""
        globalThis.document = {{ documentElement: {{ lang: "en" }} }};
        Object.defineProperty(globalThis, "navigator", {{ value: {{ language: "es" }} }});
        globalThis.fetch = async () => ({{ json: () => ({json.dumps(SPANISH)}) }});
        const {{ loadLanguage }} = await import("./static/js/shared/words.js");
        const {{ castOf }} = await import("./static/js/games/mystery/cast.js");
        const {{ sentence }} = await import("./static/js/games/mystery/story.js");
        const {{ boxDeck }} = await import("./static/js/games/mystery/deck.js");
        const english = {expression};
        await loadLanguage();
        console.log(JSON.stringify([english, {expression}]));
    """
    return node("--input-type=module", given=script)


def test_every_sentence_with_a_seat_for_its_subject_has_a_plural_in_both_languages():
    pair = re.compile(r'\[\s*words\("([^"]+)"\),\s*words\("([^"]*\{names\}[^"]*)"\)')
    plurals = dict(found for source in SOURCES for found in pair.findall(source))
    texts = {text for source in SOURCES for text in texts_in_javascript(source)}
    # These two have the seat for their object.
    objects = {"Show {name} a card", "Pass a card to {name}"}
    assert {text for text in texts if "{name} " in text} - objects <= plurals.keys()
    alike = [
        one
        for one, team in plurals.items()
        if SPANISH[team].replace("{names}", "{name}") == SPANISH[one]
    ]
    assert alike == ["Nobody calls {name} a liar."]


def test_a_team_is_plural_and_a_long_one_is_shortened():
    teams = [["Ana", "Ben"], ["Cy"], ["Alexandra", "Christopher", "Dominique"]]
    seats = [{"name": " & ".join(team), "players": team} for team in teams]
    trio = {"suspect": "peacock", "weapon": "rope", "room": "hall"}
    lines = [
        {"type": "challenged", "seat": 1, "claimer": 0, "turned_up": "lie"},
        {"type": "suggested", "seat": 2, **trio, "passed": [0], "shower": 1},
    ]
    cast = f"castOf({{ seats: {json.dumps(seats)}, deck: boxDeck() }})"
    english, spanish = in_both_languages(f"{json.dumps(lines)}.map(line => sentence(line, {cast}))")
    assert english == [
        "Cy hits the Liar button. Ana & Ben are caught lying!",
        "Alexandra & co suggest Mrs Peacock, with the Rope, in the Hall."
        " Ana & Ben have none of them.",
    ]
    assert spanish[0] == "Cy pulsa «¡Mientes!». ¡Ana & Ben mentían!"
    assert spanish[1].startswith("Alexandra y cía. sospechan que fue la señora Celeste, con la ")


def test_a_title_has_its_article_in_a_spanish_sentence_and_not_on_its_card():
    people = ["scarlett", "mustard", "orchid", "green", "peacock", "plum", "victim"]
    namings = [{}, {"edition": "us", "mrs_white": True}]
    cases = json.dumps([[who, naming] for naming in namings for who in people])
    both = "([who, naming]) => [boxDeck(naming).name(who), boxDeck(naming).spoken(who)]"
    english, spanish = in_both_languages(f"{cases}.map({both})")
    assert all(printed == spoken for printed, spoken in english)
    for printed, spoken in spanish:
        title, surname = printed.split()
        article = "la" if title.endswith("a.") else "el"
        assert re.fullmatch(rf"{article} [a-zñ]+ {surname}", spoken)


def test_no_two_people_wear_one_badge():
    tables = [
        ["Ana", "Pat", "Paul"],
        ["Peter", "pia", "P", "Pe", "Pete", "P & Q"],
        ["Al 1", "Al 2", "Al", "Al 12", "Al 21", "Al 11"],
    ]
    script = f"""
        const {{ initialsOf }} = await import("./static/js/shared/art/initials.js");
        const badges = {json.dumps(tables)}.map(names => [...initialsOf(names).values()]);
        console.log(JSON.stringify(badges));
    """
    badges = node("--input-type=module", given=script)
    assert badges[0] == ["A", "Pt", "Pu"]
    assert [len(set(each)) for each in badges] == [3, 6, 6]


def test_a_case_can_reword_every_sentence_about_murder_or_weapons():
    folders = (ROOT / "static/js/games/mystery", ROOT / "static/js/notepad")
    # In `own`, the host picks the crime.
    paths = [path for each in folders for path in each.rglob("*.js") if path.parent.name != "own"]
    sources = [path.read_text("utf-8") for path in paths]
    fixed = [text for source in sources for text in re.findall(r'\btn?\(\s*"([^"]+)"', source)]
    assert len(fixed) > 100
    assert not [text for text in fixed if re.search(r"(?i)murder|kill|mansion|(?<!{)weapon", text)]


def test_both_introductions_call_the_cards_by_the_hosts_names():
    naming = "{ names: Object.fromEntries(boxDeck().cards.map(card => [card, 'Ours'])) }"
    for game in ("mystery", "mystery-box"):
        slides = f'(await import("./static/js/games/{game}/intro.js")).slides({naming})'
        page = "(globalThis.document.getElementById = () => ({ textContent: '{}' }))"
        drawn, _ = in_both_languages(f"({page}, JSON.stringify({slides}))")
        assert set(re.findall(r'"name":"([^"]*)","fills"', drawn)) == {"Ours"}
