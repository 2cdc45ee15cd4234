"""The Debian package, on a system that has nothing else."""

import re

import pytest

from shipping.checks import check_hardened, check_serves_everything
from shipping.commands import run
from shipping.debian_root import DebianRoot
from shipping.project import package_file, version
from shipping.serving import ON_A_FREE_PORT, serving


@pytest.fixture(scope="module")
def manual(debian_with_package):
    page = debian_with_package.path("/usr/share/man/man1/takeaway.1.gz")
    return run("env", "LC_ALL=C", "MANWIDTH=200", "man", "--local-file", page)


def test_its_dependencies_are_enough_to_serve_everything(debian_with_package):
    assert not debian_with_package.has_command("gcc")
    with serving(*debian_with_package.command("takeaway", ON_A_FREE_PORT)) as address:
        check_serves_everything(address)


def test_program_is_hardened(debian_with_package):
    check_hardened(debian_with_package.path("/usr/bin/takeaway"))


def test_one_version_everywhere(debian_with_package, manual):
    assert debian_with_package.run("dpkg-query", "-Wf", "${Version}", "takeaway") == version()
    assert debian_with_package.run("takeaway", "--version") == f"takeaway {version()}\n"
    assert f"takeaway {version()}" in manual


def test_manual_has_every_command_option_and_default_of_the_help(debian_with_package, manual):
    help_text = debian_with_package.run("takeaway", "--help")
    commands = re.findall(r"^  takeaway \[?([a-z]+)", help_text, re.M)
    assert "serve" in commands
    synopsis = re.search(r"^SYNOPSIS\n(.*?)^\S", manual, re.M | re.S)[1]
    assert set(commands) <= set(re.findall(r"[a-z]+", synopsis))

    help_text += "".join(debian_with_package.run("takeaway", name, "--help") for name in commands)
    options = re.findall(r"^  (--\S+) (.*)", help_text, re.M)
    entries = dict(re.findall(r"^ {7}(--\S+).*\n {14}((?:.+\n)+)", manual, re.M))
    assert options
    for name, meaning in options:
        assert name in entries
        for default in re.findall(r"\(default: (.*)\)", meaning):
            assert f"Default: {default}" in entries[name]


def test_manual_examples_name_only_games_and_problems_that_exist(debian_with_package, manual):
    known = {line.split()[0] for listing in ["games", "problems"]
             for line in debian_with_package.run("takeaway", listing).splitlines()}
    examples = re.search(r"^EXAMPLES\n(.*?)^\S", manual, re.M | re.S)[1]
    named = re.findall(r"(?:/v1/games/|takeaway (?:solve|judge|check) )([a-z][\w-]*)", examples)
    assert named
    assert set(named) <= known


def test_lintian_finds_nothing():
    # The project states no licence, so there is no copyright file.
    run("lintian", "--fail-on=error,warning", "--suppress-tags=no-copyright-file", package_file())


def test_service_waits_to_be_enabled_and_purging_leaves_nothing():
    with DebianRoot() as debian:
        package = debian.receive(package_file())
        debian.install("systemd", package)
        link = debian.path("/etc/systemd/system/multi-user.target.wants/takeaway.service")
        assert not link.is_symlink()

        debian.run("systemctl", "enable", "takeaway")
        debian.run("dpkg", "--install", package)
        assert link.is_symlink()

        debian.run("dpkg", "--purge", "takeaway")
        assert debian.run("find", "/", "-xdev", "-name", "takeaway*") == f"{package}\n"
