"""The release build, without a warning, on the compilers and libraries that it supports."""

import os
import shutil
import sys

import pytest

from harness.program import ROOT
from shipping.checks import check_hardened, check_serves_everything
from shipping.commands import run
from shipping.project import BUILD, make
from shipping.serving import ON_A_FREE_PORT, serving

# The HTTP tests whose outcome depends on the library.
TRANSPORT_TESTS = [ROOT / f"tests/http/test_{topic}.py" for topic in (
    "concurrency", "cors", "deadlines", "framing", "overload", "routes", "shutdown", "slow_clients",
)]
# 1.0 refuses these requests by itself, in HTML, before the server sees them.
REFUSED_BY_THE_LIBRARY = "test_ambiguous_framing or test_host_is_required"


def build(name, *settings):
    directory = BUILD / name
    make(f"-j{os.cpu_count()}", f"BUILD={directory}", "VARIANT=-Werror", *settings)
    check_hardened(directory / "takeaway")
    return directory / "takeaway"


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_compiler(compiler):
    with serving(build(compiler, f"CC={compiler}"), ON_A_FREE_PORT) as address:
        check_serves_everything(address)


def test_libmicrohttpd_1_0():
    prefix = BUILD / "tools/libmicrohttpd-1.0"
    if not (prefix / "include/microhttpd.h").exists():
        assert shutil.which("micromamba"), "Debian 12 has no libmicrohttpd 1.0: install micromamba"
        run("micromamba", "create", "--yes", "--prefix", prefix, "--override-channels",
            "--channel", "conda-forge", "libmicrohttpd=1.0")
    binary = build("libmicrohttpd-1.0", f"CPPFLAGS=-I{prefix}/include",
                   f"LDFLAGS=-L{prefix}/lib -Wl,-rpath,{prefix}/lib")
    assert f"{prefix}/lib/libmicrohttpd.so" in run("ldd", binary)
    run("env", f"TAKEAWAY_BINARY={binary}", sys.executable, "-m", "pytest", "-q", *TRANSPORT_TESTS,
        "-k", f"not ({REFUSED_BY_THE_LIBRARY})")
