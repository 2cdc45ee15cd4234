"""The checkout under test, and what make has built from it."""

import os
import re
from functools import cache
from pathlib import Path

from harness import program
from harness.program import ROOT
from shipping.commands import run

BUILD = Path(os.environ.get("TAKEAWAY_BINARY", ROOT / "build/takeaway")).parent
DEPLOY = ROOT / "deploy"


def make(*arguments):
    """Runs make as a user would, without the options of the make that started the tests."""
    return run("env", "-u", "MAKEFLAGS", "make", "-s", "-C", ROOT, *arguments)


@cache
def version():
    return make("version").strip()


def package_file():
    return BUILD / f"takeaway_{version()}_{run('dpkg', '--print-architecture').strip()}.deb"


def seconds(time):
    return int(time.removesuffix("s"))


def default_timeout():
    return seconds(re.search(r"--timeout .*\(default: (\w+)\)", program.run("--help").stdout)[1])
