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
# What a server may spend after the drain, on refusing the solves that outlasted it.
FAREWELL_SECONDS = 1


def make(*arguments):
    """Runs make as a user would, without the options of the make that started the tests."""
    return run("env", "-u", "MAKEFLAGS", "make", "-s", "-C", ROOT, *arguments)


@cache
def version():
    return make("version").strip()


def package_file():
    return BUILD / f"takeaway_{version()}_{run('dpkg', '--print-architecture').strip()}.deb"


def drain_seconds():
    """The longest that a server with the default --timeout takes to stop."""
    timeout = re.search(r"--timeout .*\(default: (\d+)s\)", program.run("--help").stdout)[1]
    return int(timeout) + FAREWELL_SECONDS
