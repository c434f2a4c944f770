"""A walk through the screens in one language, with one TV and one phone."""

import importlib
from pathlib import Path

import requests

from tests.gallery.viewer import Shape, Viewer

AREAS = sorted(scene.stem for scene in Path(__file__).with_name("scenes").glob("*.py"))
TVS = (Shape(1280, 720), Shape(1920, 1080))
PHONES = (Shape(320, 568), Shape(390, 844), Shape(390, 844, has_large_text=True))

# Each is as long as a name may be. The first two are as wide as one can be, and have no space.
NAMES = (
    *("W" * 16, "M" * 16, "Maximiliano José", "Wilhelmina Brown", "Bartholomew Wood"),
    *("Guadalupe Moreno", "Oluwadamilola Ng", "Anastasia Romano", "Christopher Wren"),
    *("Esmeralda Gálvez", "Nebuchadnezzar 2", "Rosamund Hammond"),
    *(f"Montgomery No {number}" for number in range(13, 33)),
)
# As long as a card's new name may be.
RENAMED = {
    "billiard": "Grandmother's Larder",
    "kitchen": "The Downstairs Porch",
    "plum": "Great Uncle Mortimer",
    "rope": "Christmas Tree Light",
}


class Gallery:
    """`findings` lists what the audits found. With an `album`, pictures are taken too."""

    def __init__(self, screens, language, tvs=TVS, phones=PHONES, album=None):
        self.screens, self.server = screens, screens.server
        self.language, self.album = language, album
        self.names = NAMES
        self.typed_names = [*NAMES, *RENAMED.values()]
        self.tv = Viewer(self, tvs)
        self.phone = Viewer(self, phones, is_mobile=True, has_touch=True)
        self.area = ""
        self.seen = set()
        self.findings = []
        self._catalogue = None

    def walk(self, area):
        self.area = area
        importlib.import_module(f"tests.gallery.scenes.{area}").walk(self)

    def party(self, size):
        """A new room on the TV. Returns its host screen's connection, and its guests'."""
        host, guests = self.server.party(*NAMES[:size])
        self.tv.page.goto(f"{self.server.url}/tv")
        self.tv.page.evaluate("token => localStorage['host-token'] = `\"${token}\"`", host.token)
        self.tv.visit(self.server.host_link)
        return host, guests

    def translated(self, english):
        if self.language == "en":
            return english
        if self._catalogue is None:
            script = self.tv.page.locator("script[type=module]").get_attribute("src")
            address = f"{self.server.url}{script.rsplit('/js/')[0]}/words/{self.language}.json"
            self._catalogue = requests.get(address, timeout=60).json()
        return self._catalogue.get(english, english)

    def note(self, viewer, name, shape, faults):
        screen = f"{self.area}/{'phone' if viewer.is_phone else 'tv'}-{name}"
        self.seen.add(screen)
        self.findings += [f"{screen} ({self.language}, {shape}) {fault}" for fault in faults]
        if not self.album:
            return
        self.album.add(self.language, shape, screen, viewer.page)
        if shape == PHONES[1] and viewer.page.evaluate("scrollAll(true)") > 100:
            self.album.add(self.language, shape, f"{screen}-scrolled", viewer.page)
