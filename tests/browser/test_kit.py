"""The kit's parts, drawn over a real TV page with a table that no one game could give them."""

import pytest
from playwright.sync_api import expect

DRAWING = """async () => {
  const base = document.querySelector("link[rel=stylesheet]").href.replace(/css\\/.*/, "");
  const parts = ["html", "stage", "rank", "reveal", "storage"]
    .map((m) => import(`${base}js/shared/${m}.js`));
  window.kit = Object.assign({}, ...(await Promise.all(parts)));
  for (const path of kit.TV_STYLES) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
    document.head.appendChild(link).href = base + path;
    await new Promise((resolve) => (link.onload = resolve));
  }
  document.body.innerHTML = '<main class="stage"></main>';
  window.draw = (what) => kit.render(what, document.querySelector("main"));
}"""
TABLE = """([count, scene]) => {
  const { html, Stage, Roll, Ranking, TvResult } = kit;
  const seated = [...Array(count).keys()];
  const seats = seated.map((n) => ({ name: `${n}`.padEnd(16, "W"), away: n === 1 }));
  const afterwards = html`<button class="button">Again</button>`;
  const table = { seats, afterwards, result: scene === "result" ? { seats: [0, 1, 2] } : null };
  const all = { table, seated, scores: seated.map((n) => 9990 - n) };
  const changes = seated.map(() => 1200);
  const title = `${seats[0].name}, ${seats[1].name} and ${seats[2].name} share the win!`;
  const rulings = html`<button class="button">Dispute a card</button>`;
  draw(
    scene === "result"
      ? html`<${TvResult} eyebrow="The end" rulings=${rulings} ...${all} />`
      : html`<${Stage} eyebrow="Round 1" title=${title} cue="Next" rulings=${rulings} isWide
          foot=${html`<${Roll} ...${all} changes=${changes} done=${seated.slice(2)} lit=${0} />`}
        ><${Ranking} ...${all} changes=${changes} /><//>`,
  );
}"""
FAULTS = """() => [
  ...[...document.querySelectorAll(".kit-stage, .kit-over, .kit-roll, li")].flatMap((box) =>
    [...box.children].filter((child) => {
      const [outer, inner] = [box, child].map((each) => each.getBoundingClientRect());
      return inner.bottom > outer.bottom + 1 || inner.right > outer.right + 1;
    }),
  ),
  ...[...document.querySelectorAll(".kit-ranking .name")]
    .filter((n) => n.scrollWidth > n.clientWidth),
].map((each) => each.outerHTML.slice(0, 80))"""


@pytest.fixture
def tv(screens):
    host, _ = screens.server.party("Ana")
    page = screens.tv(host.code)
    page.get_by_text("Ana", exact=True).first.wait_for()
    page.evaluate(DRAWING)
    return page


def test_any_number_of_the_widest_names_fit_a_720p_tv(tv):
    # Each side of every change of layout.
    for count in (3, 6, 7, 8, 9, 12, 13, 16, 17, 24, 25, 32):
        for scene in ("standings", "result"):
            tv.evaluate(TABLE, [count, scene])
            assert tv.locator(".kit-ranking li").count() == count
            assert tv.evaluate(FAULTS) == [], (count, scene)


def test_a_scene_is_acted_beat_by_beat_but_not_by_a_screen_that_opens_on_it(tv):
    tv.clock.install()
    tv.evaluate("""() => {
      window.beats = [];
      const Scene = ({ cue }) => {
        const beat = kit.useBeat(cue, [1000, 1000]);
        if (beats[beats.length - 1] !== beat) beats.push(beat);
        return `beat ${beat}`;
      };
      window.show = (cue) => draw(kit.html`<${Scene} cue=${cue} />`);
      show("round 1");
      show("round 2");
    }""")
    tv.clock.run_for(5000)
    expect(tv.locator("main")).to_have_text("beat 2")
    assert tv.evaluate("beats") == [2, 0, 1, 2]


def test_what_is_too_big_for_storage_is_still_recalled(tv):
    recalled = tv.evaluate("""() => ["a", "b".repeat(2e7), "c", undefined].map((value) => {
      kit.remember("draft", value);
      return kit.recall("draft", "nothing").slice(0, 7);
    })""")
    assert recalled == ["a", "bbbbbbb", "c", "nothing"]


def test_a_first_visit_fetches_none_of_it(screens):
    host, _ = screens.server.party("Ana")
    phone = screens.phone(host.code)
    phone.get_by_role("textbox").wait_for()
    fetched = phone.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert any(".css" in address for address in fetched)
    assert not [address for address in fetched if "/kit/game" in address]
