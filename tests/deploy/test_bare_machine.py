"""A newcomer's first two commands, on a Debian that has only make."""

import re

import pytest

from shipping.checks import check_solves
from shipping.commands import run
from shipping.serving import ON_A_FREE_PORT, serving


@pytest.fixture(scope="module")
def make(debian):
    """The command that runs make in a clone."""
    debian.install("make")
    assert not debian.has_command("cc")
    # As on a new machine, whose package lists are missing or stale.
    debian.run("find", "/var/lib/apt/lists", "-type", "f", "-delete")
    return debian.command("make", "-C", debian.clone_project())


def test_make_run(make):
    with serving(*make, "run", f"ARGS={ON_A_FREE_PORT}") as address:
        check_solves(address)


def test_make_test(make):
    assert re.search(r"^\d+ passed", run(*make, "test"), re.M)
