"""The audits of scripts/screenshots, at the tightest sizes, with large text, and in Spanish."""

import pytest

from tests.gallery.gallery import AREAS, PHONES, TVS, Gallery

PLANT = """([html, css]) => {
  document.querySelector("main").insertAdjacentHTML("beforeend", `<div id=planted>${html}</div>`);
  planted.style.cssText = "position: absolute; top: 30%; left: 30%";
  planted.firstChild.style.cssText = css;
}"""
FAULTS = {
    "axe": ("<button></button>", "width: 50px; height: 50px"),
    "small target": ("<button>Go</button>", "width: 43px; height: 50px"),
    "grid button": ("<button>Go</button>", "display: grid; width: 50px; height: 50px"),
    "small text": ("<p>Tiny</p>", "font-size: 15px"),
    "margin": ("<p>Edge</p>", "position: fixed; top: 1%"),
    "clipped": ("<p>Cut off</p>", "overflow: hidden; height: 8px"),
    "broken word": ("<p>Conservatory</p>", "width: 50px"),
    "overlap": ("<p>One<br>Two</p>", "line-height: 0.1"),
    "scrolls": ("<p tabindex=0>One<br>Two</p>", "overflow-y: auto; height: 20px"),
    "scrolls sideways": ("<pre tabindex=0>One two three</pre>", "overflow: auto; width: 40px"),
}


@pytest.fixture
def gallery(screens):
    return Gallery(screens, "es", TVS[:1], (PHONES[0], PHONES[-1]))


@pytest.mark.parametrize("area", AREAS)
def test_every_screen_passes_the_audits(gallery, area):
    gallery.walk(area)
    assert gallery.seen
    assert not gallery.findings, "\n".join(gallery.findings)


def test_each_audit_catches_a_planted_fault(gallery):
    tv = gallery.tv
    tv.visit(f"{gallery.server.public_url}/host")
    tv.see("sound", ".tv-door a")
    assert not gallery.findings
    for audit, fault in FAULTS.items():
        tv.page.evaluate(PLANT, fault)
        tv.see("spoilt")
        assert any(f") {audit}: " in finding for finding in gallery.findings), audit
        gallery.findings.clear()
        tv.page.evaluate("planted.remove()")
