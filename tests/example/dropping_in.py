"""The steps of docs/add-a-game.md, done to a scratch copy of the project."""

import re
import shutil

from tests.support.server import ROOT

PAGE = (ROOT / "docs/add-a-game.md").read_text("utf-8")


def with_the_example(folder):
    """The folders to copy and the registry's new lines are read from the page itself."""
    for part in ("companion", "static", "templates", "tests"):
        shutil.copytree(ROOT / part, folder / part)
    for source, target in re.findall(r"^cp -R (\S+) (\S+)$", PAGE, re.MULTILINE):
        shutil.copytree(ROOT / source, folder / target)
    registry = folder / "companion/games/__init__.py"
    text = registry.read_text("utf-8")
    for above, added in re.findall(r"^ (.+)\n\+(.+)$", PAGE, re.MULTILINE):
        assert text.count(f"{above}\n") == 1, above
        text = text.replace(f"{above}\n", f"{above}\n{added}\n")
    registry.write_text(text, "utf-8")
    return folder
