"""Fixtures that start and stop servers, and the rule that every operation is tested."""

import gc
from contextlib import ExitStack
from pathlib import Path

import hypothesis
import pytest

pytest.register_assert_rewrite("harness")

from harness import specification  # noqa: E402 (must follow the registration)
from harness.server import Server  # noqa: E402

hypothesis.settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, max_examples=60,
    suppress_health_check=[hypothesis.HealthCheck.too_slow])
hypothesis.settings.load_profile("repeatable")
# The references keep millions of positions, which the collector would walk again and again.
gc.set_threshold(200_000)


@pytest.fixture(scope="module")
def server():
    """A server with ordinary settings, shared by the tests of one file."""
    with Server("--workers", 2) as shared:
        yield shared


@pytest.fixture(autouse=True)
def shared_server_survives(request):
    """Blames a crash or a sanitizer report on the test that caused it."""
    shared = request.getfixturevalue("server") if "server" in request.fixturenames else None
    yield
    if shared:
        shared.close_connections()
        shared.check_running()


@pytest.fixture
def start_server():
    """Starts servers with the given flags, for this test alone."""
    with ExitStack() as servers:
        yield lambda *flags, **options: servers.enter_context(Server(*flags, **options))


def is_full_run(config):
    options = config.option
    narrowed = (options.keyword or options.collectonly or options.deselect or options.ignore
                or options.markexpr == "large")
    return not narrowed and all(Path(argument).is_dir() for argument in config.args)


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """Gathers what each of xdist's processes tested. One that crashed has nothing to report."""
    specification.tested_operations.update(getattr(node, "workeroutput", {}).get("tested", []))


def pytest_sessionfinish(session, exitstatus):
    if hasattr(session.config, "workeroutput"):
        session.config.workeroutput["tested"] = list(specification.tested_operations)
        return
    untested = specification.untested_operations()
    if untested and exitstatus == pytest.ExitCode.OK and is_full_run(session.config):
        print("\nNo test got a 200 from:", ", ".join(untested))
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
