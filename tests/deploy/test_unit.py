"""The packaged systemd unit. No systemd runs here, so its rules are held against a trace."""

import re

import pytest

from harness import jobs
from harness.client import Connection
from harness.server import route
from shipping.checks import check_drain_fills, check_serves_everything
from shipping.serving import ON_A_FREE_PORT, serving

UNIT = "/lib/systemd/system/takeaway.service"


@pytest.fixture(scope="module")
def system(debian_with_package):
    debian_with_package.install("systemd", "strace")
    return debian_with_package


@pytest.fixture(scope="module")
def trace(system):
    """Every system call from the start of a server to its end."""
    command = system.command("strace", "-f", "-o", "/tmp/trace", "takeaway", ON_A_FREE_PORT,
                             "--access-log")
    with serving(*command) as address, Connection(address) as connection:
        check_serves_everything(address)
        game, operation, body = jobs.long_reply()
        assert connection.request("POST", route(game, operation), body).status == 200
    return system.path("/tmp/trace").read_text()


def settings(system, name):
    return re.findall(rf"^{name}=(.*)", system.path(UNIT).read_text(), re.M)


def system_calls(system, names):
    """Expands groups such as @system-service."""
    groups = [name for name in names if name.startswith("@")]
    listing = system.run("systemd-analyze", "syscall-filter", *groups) if groups else ""
    members = re.findall(r"^ +([@\w-]+)$", listing, re.M)
    return set(names) | (system_calls(system, members) if members else set())


def test_systemd_accepts_it(system):
    assert system.run("sh", "-c", f"systemd-analyze verify --man=no {UNIT} 2>&1") == ""


def test_systemd_rates_its_exposure_at_most_1_5_of_10(system):
    system.run("systemd-analyze", "security", "--offline=yes", "--threshold=15", UNIT)


def test_filter_allows_every_system_call_of_the_server(system, trace):
    allowed, denied = (system_calls(system, line.lstrip("~").split())
                       for line in settings(system, "SystemCallFilter"))
    used = set(re.findall(r"^\d+ +(\w+)\(", trace, re.M))
    assert "listen" in used
    assert used - (allowed - denied) == set()


def test_it_allows_every_address_family_of_the_server(system, trace):
    allowed, = settings(system, "RestrictAddressFamilies")
    used = set(re.findall(r" socket\((\w+)", trace))
    assert used and used <= set(allowed.split())


def test_server_opens_no_file_for_writing(trace):
    assert set(re.findall(r' open\w*\(.*", (O_\w+)', trace)) == {"O_RDONLY"}


def test_stopping_outlasts_the_drain(system):
    patience, = settings(system, "TimeoutStopSec")
    check_drain_fills(int(patience),
                      dict(each.split("=") for each in settings(system, "Environment")))
