"""Fixtures that several test files share."""

import pytest

pytest.register_assert_rewrite("harness", "shipping")

from shipping.debian_root import DebianRoot  # noqa: E402 (must follow the registration)
from shipping.project import package_file  # noqa: E402


@pytest.fixture(scope="module")
def debian():
    """A bare Debian system, shared by the tests of one file."""
    with DebianRoot() as root:
        yield root


@pytest.fixture(scope="module")
def debian_with_package(debian):
    debian.install(debian.receive(package_file()))
    return debian
