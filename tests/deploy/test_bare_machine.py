"""A newcomer's first commands, on a Debian that has only make, in a clone made as on Windows."""

import re
import shutil
from pathlib import Path

import pytest

from harness.program import ROOT
from shipping.checks import check_hardened, check_serves_everything, check_solves
from shipping.commands import run
from shipping.serving import ON_A_FREE_PORT, serving

CLONE = "/root/takeaway"


@pytest.fixture(scope="module")
def make(debian):
    """The command that runs make in a clone of the last commit."""
    debian.install("make")
    assert not debian.has_command("cc")
    # As on a new machine, whose package lists are missing or stale.
    debian.run("find", "/var/lib/apt/lists", "-type", "f", "-delete")
    run("git", "clone", "--config=core.autocrlf=true", ROOT.as_uri(), debian.path(CLONE))
    # What is tested here is what make installs, and -O1 compiles in half the time.
    return debian.command("make", "-C", CLONE, "CFLAGS=-O1")


def test_the_clone_has_the_line_ends_of_the_commit(debian, make):
    """So Docker, too, is given the same files as on Linux."""
    listing = run("git", "-C", debian.path(CLONE), "ls-files", "--eol")
    files = re.findall(r"^i/(\S*) +w/(\S*) .*\t(.*)", listing, re.M)
    assert files
    assert [name for committed, found, name in files if committed != found] == []


def test_make_run(make):
    with serving(*make, "run", f"ARGS={ON_A_FREE_PORT}") as address:
        check_solves(address)


def test_make_test(make):
    """Whether it installs enough: a unit test builds, every HTTP test is imported, and the manual's
    examples find the programs that they call."""
    output = run(*make, "test", "UNIT_TESTS=build/tests/unit/block_game_test",
                 "PYTEST_FLAGS=--numprocesses=0 -k test_examples_of_a_document")
    assert re.search(r"^\d+ passed", output, re.M)


def test_make_install_needs_the_clone_no_longer(debian, make, tmp_path):
    run(*make, "install")
    source = Path(shutil.move(debian.path(CLONE), tmp_path))
    try:
        check_hardened(debian.path("/usr/local/bin/takeaway"))
        with serving(*debian.command("takeaway", ON_A_FREE_PORT)) as address:
            check_serves_everything(address, source)
    finally:
        shutil.move(source, debian.path(CLONE))
