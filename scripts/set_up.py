"""Make `.venv` and install into it, unless that is done already. `--dev` adds the test tools.

This runs on whatever Python the machine has, so it uses nothing new.
"""

import hashlib
import os
import re
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)
# The first that fits: with no internet, pip goes on to say that it found no such library.
CAUSES = {
    "No space left|not enough space": "The disk is full. Free about 500 MB, then try again.",
    "Permission denied|Access is denied": "Move this folder to one that you may write in.",
    "CERTIFICATE_VERIFY_FAILED": "This network is not trusted. Sign in to it, or try another.",
    "connection broken|timed out": "Check the internet connection, then try again.",
    "No matching distribution|Failed (to build|building)|metadata-generation-failed": (
        "One library is not made for this Python. On a Windows laptop with an ARM processor, "
        "install the x64 Python. Elsewhere, try the Python before the newest. "
        "Then delete the folder .venv, and try again."
    ),
}


def fingerprint(lists: "list[str]") -> str:
    """Changes when the dependencies do, or when the folder has been moved."""
    wanted = b"".join((ROOT / name).read_bytes() for name in lists)
    return hashlib.sha256(os.fsencode(ROOT) + wanted).hexdigest()


def make_venv() -> None:
    if sys.version_info < OLDEST:
        sys.exit("Liars Night needs Python 3.11 or newer: https://www.python.org/downloads/")
    try:
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    except (OSError, SystemExit, subprocess.CalledProcessError) as error:
        sys.exit(
            f"Could not make {VENV} ({error}).\n"
            "On Debian or Ubuntu, run: sudo apt install python3-venv"
        )


def has_pip() -> bool:
    check = [str(PYTHON), "-m", "pip", "--version"]
    return PYTHON.exists() and subprocess.call(check, stdout=subprocess.DEVNULL) == 0


def install(what: "list[str]") -> None:
    """Shows each library as it comes, and keeps the rest of pip's words for a failure."""
    command = [str(PYTHON), "-X", "utf8", "-m", "pip", "install", "--disable-pip-version-check"]
    command += what
    said = []
    with subprocess.Popen(
        command, cwd=ROOT, encoding="utf-8", stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as pip:
        for line in pip.stdout or ():
            said.append(line)
            if line.startswith("Collecting"):
                print("  Fetching " + re.split(r"[^\w.-]", line.split()[1])[0], file=sys.stderr)
            elif line.startswith("Installing collected"):
                print("  Installing them. This can take a minute...", file=sys.stderr)
    if pip.returncode:
        sys.exit("".join(said[-6:]) + "\nSetting up failed. " + advice("".join(said)))


def advice(said: str) -> str:
    for sign, what_to_do in CAUSES.items():
        if re.search(sign, said):
            return what_to_do
    return "The lines above say why."


def main() -> None:
    stamps = {VENV / "installed": fingerprint(["requirements.txt"])}
    is_dev = "--dev" in sys.argv
    if is_dev:
        stamps[VENV / "installed-dev"] = fingerprint(["tests/requirements.txt"])
    if PYTHON.exists() and all(s.exists() and s.read_text() == now for s, now in stamps.items()):
        return
    print("Setting up Liars Night. This needs the internet, just this once...", file=sys.stderr)
    if not has_pip():
        make_venv()
    # Hosts get no editable install: on Windows, its path file breaks under a name like Álvaro.
    install(["-e", ".[dev]"] if is_dev else ["-r", "requirements.txt"])
    for stamp, now in stamps.items():
        stamp.write_text(now)


if __name__ == "__main__":
    main()
