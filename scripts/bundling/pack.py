"""Freeze the program with PyInstaller, add the licences, and write the archive into `dist/`."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
MOST_MEGABYTES = 70
SYSTEM = {"darwin": "mac", "win32": "windows"}.get(sys.platform, sys.platform)
WORK = ROOT / "build" / f"frozen-{SYSTEM}"


def freeze() -> Path:
    paths: list[str | Path] = [
        "--distpath",
        WORK,
        "--workpath",
        WORK / "work",
        HERE / "liars-night.spec",
    ]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "-y", "--log-level=WARN", *paths], check=True
    )
    return WORK / "liars-night"


def add_licences(folder: Path) -> None:
    folder.mkdir()
    shutil.copy(ROOT / "LICENSE", folder / "Liars Night.txt")
    for library in distributions():
        for file in library.files or ():
            if re.match("licen[cs]e|copying|notice", file.name, re.IGNORECASE):
                with (folder / f"{library.name}.txt").open("ab") as texts:
                    texts.write(file.read_binary() + b"\n\n")
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    pythons = next(file for place in places for file in place.glob("LICENSE*.txt"))
    shutil.copy(pythons, folder / "Python.txt")
    for licence in (ROOT / "static").rglob("LICENSE*"):
        shutil.copy(licence, folder / f"{licence.parent.name} {licence.stem}.txt")


def main() -> None:
    folder = freeze()
    add_licences(folder / "Licences")
    shutil.copy(HERE / "Read me.txt", folder)
    shutil.copy(HERE / "icon.png", folder)
    name = ROOT / "dist" / f"liars-night-{SYSTEM}-{platform.machine().lower()}"
    # A zip would lose the program's links and its permission to run.
    kind = "zip" if SYSTEM == "windows" else "xztar"
    archive = Path(shutil.make_archive(str(name), kind, folder.parent, folder.name))
    megabytes = archive.stat().st_size / 1e6
    print(f"{archive.name}: {megabytes:.0f} MB")
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"That is over the limit of {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
