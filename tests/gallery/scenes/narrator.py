"""The narrator's caption, in each place that it can stand."""

from tests.browser.evening_play import go_on
from tests.gallery.playing import act, all_act, skip_to_the_end, start
from tests.gallery.scenes.mystery import accuse

_CUE = """async ([moment, name]) => {
  const main = document.querySelector("script[type=module]").src;
  (await import(new URL("../shared/narrating.js", main))).cue(moment, { name });
}"""
_COVERED = """() => {
  const caption = document.querySelector(".narrator-caption").getBoundingClientRect();
  const spare = ".narrator, .eyebrow, .logo, .next-game .cover, .box-tv > header, .mystery-story";
  const isUnder = ({ left, right, top, bottom, height }) =>
    left < caption.right && right > caption.left &&
    top + height / 5 < caption.bottom && bottom - height / 5 > caption.top;
  const boxesOf = (element) => {
    if (element.matches("img, button")) return [element.getBoundingClientRect()];
    return [...element.childNodes].filter((node) => node.data?.trim()).flatMap((node) => {
      const range = new Range();
      range.selectNode(node);
      return [...range.getClientRects()];
    });
  };
  return [...document.querySelectorAll(".stage *")]
    .filter((element) => !element.closest(spare) && boxesOf(element).some(isUnder))
    .map((element) => `covered: ${element.outerHTML.slice(0, 80)}`);
}"""


def see(gallery, name, showing, moment="room_fooled"):
    """With the widest of names. Whatever he was saying is let finish first."""
    tv = gallery.tv
    tv.page.locator(showing).first.wait_for()
    tv.page.locator(".narrator").wait_for(state="attached")
    while tv.has(".narrator-caption"):
        tv.let_pass(1.5, 7)
    tv.page.evaluate(_CUE, [moment, gallery.names[0]])
    tv.see(name, ".narrator-caption")
    covered = tv.page.evaluate(_COVERED)
    gallery.findings += [f"narrator/tv-{name} ({gallery.language}) {each}" for each in covered]


def walk(gallery):
    tv = gallery.tv
    host, guests = gallery.party(6)
    tv.page.evaluate("localStorage.captions = true")
    see(gallery, "lobby", ".tv-lobby", "champion_returns")
    tv.page.evaluate("localStorage['wi-fi'] = JSON.stringify({name: 'Home', password: ''})")
    host.do("configure", game="tall-tales")
    see(gallery, "wi-fi", ".wi-fi-code .qr", "regular_returns")
    host.do("configure", intro=2)
    see(gallery, "intro", ".intro", "explain_new_question")

    host.do("configure", intro=None)
    host.do("plan_evening", minutes=60)
    see(gallery, "programme", ".interval-programme", "evening_begins")
    start(host, guests, "fingers-party", challenge_seconds=0, language=gallery.language)
    act(guests, "read")
    all_act(guests, "call")
    tv.let_pass(2, 3)
    see(gallery, "card", ".kit-stamp")
    skip_to_the_end(host)
    see(gallery, "result", ".kit-over", "comeback")
    go_on(host)
    see(gallery, "standings", ".interval-standings", "tie_settled")
    go_on(host, "finale")
    go_on(host, "keepsake")
    see(gallery, "finale", "[data-scene=keepsake]", "podium")
    go_on(host)

    start(host, guests, "mystery", challenge_seconds=600)
    see(gallery, "opening", ".mystery-opening", "hurry")
    for kind in "roll", "stay", "suggest":
        act(guests, kind)
    see(gallery, "mystery", ".mystery-suggestion", "caught_again")
    host.do("end_game")
    start(host, guests, "mystery")
    accuse(guests, is_right=False)
    accuse(guests, is_right=True)
    tv.let_pass(1, 5)
    see(gallery, "confession", ".mystery-confession", "case_solved")
    start(host, guests, "mystery-box")
    see(gallery, "box", ".box-tv", "wrong_accusation")
