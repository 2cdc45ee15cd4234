"""The release build, without a warning, on the compilers and libraries that it supports."""

import os
import sys

import pytest

from harness.program import ROOT
from shipping.checks import check_hardened, check_hardened_layout, check_serves_everything
from shipping.commands import attempt, run
from shipping.project import BUILD, make
from shipping.serving import ON_A_FREE_PORT, serving

# The HTTP tests whose outcome depends on the library.
TRANSPORT_TOPICS = (
    "concurrency", "connections", "cors", "deadlines", "framing", "memory_turns", "overload",
    "request_ids", "routes", "shutdown", "slow_clients",
)
MUSL_TOPICS = ("concurrency", "connections", "memory_turns", "metrics", "process", "shutdown")
# 1.0 refuses these requests by itself, in HTML, before the server sees them.
REFUSED_BY_THE_LIBRARY = "test_ambiguous_framing or test_host_is_required"
# For a build that tests a library, and not what the compiler makes of the solvers.
QUICKLY = "CFLAGS=-O1"


def build(name, *settings):
    """In the folder that `make lint` and `make kernel-test` use, to share their work."""
    make(f"-j{os.cpu_count()}", f"BUILD=build/{name}", "VARIANT=-Werror -g0", *settings)
    return ROOT / "build" / name / "takeaway"


def run_http_tests(binary, topics, *options, settings=()):
    run("env", f"TAKEAWAY_BINARY={binary}", *settings, sys.executable, "-m", "pytest", "-q",
        "--exitfirst", "-m", "not large and not bulk", *options,
        *(ROOT / f"tests/http/test_{topic}.py" for topic in topics))


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_compiler(compiler):
    binary = build(compiler, f"CC={compiler}")
    check_hardened(binary)
    with serving(binary, ON_A_FREE_PORT) as address:
        check_serves_everything(address)


@pytest.fixture(scope="module")
def with_library_1_0():
    prefix = BUILD / "tools/libmicrohttpd-1.0"
    # The core does not use the library, so its objects are those of the usual build.
    build("gcc")
    core = make("BUILD=build/gcc", "--eval=core: ; @echo $(CORE_OBJECTS)", "core").strip()
    binary = build("libmicrohttpd-1.0", QUICKLY, f"CORE_OBJECTS={core}",
                   f"CPPFLAGS=-I{prefix}/include",
                   f"LDFLAGS=-L{prefix}/lib -Wl,-rpath,{prefix}/lib")
    assert f"{prefix}/lib/libmicrohttpd.so" in run("ldd", binary)
    return binary


def test_libmicrohttpd_1_0(with_library_1_0):
    check_hardened(with_library_1_0)
    run_http_tests(with_library_1_0, TRANSPORT_TOPICS, "-k", f"not ({REFUSED_BY_THE_LIBRARY})")


def test_a_later_version_number_keeps_a_refusal_from_being_lost(with_library_1_0, tmp_path):
    """A client that sends its body without waiting for 100 Continue still reads its 413."""
    run("gcc", "-shared", "-fPIC", "-o", tmp_path / "later.so", "-xc", "-", stdin="""
        const char *MHD_get_version(void) { return "9.9.99"; }
        unsigned MHD_get_version_bin(void) { return 0x09099900; }""")
    run_http_tests(with_library_1_0, ["framing"], "-k", "refusal_takes_the_place_of_100_continue",
                   settings=[f"LD_PRELOAD={tmp_path}/later.so"])


def test_musl():
    """Its threads have small stacks, so every operation runs on a worker too."""
    prefix = BUILD / "tools/musl-libraries"
    binary = build("musl", QUICKLY, "CC=musl-gcc", f"CPPFLAGS=-I{prefix}/include",
                   f"LDFLAGS=-L{prefix}/lib")
    assert "ld-musl" in run("readelf", "--program-headers", binary)
    with serving(binary, ON_A_FREE_PORT) as address:
        check_serves_everything(address)
    run_http_tests(binary, MUSL_TOPICS)


def test_arm():
    """Linked as the Dockerfile links it."""
    prefix = BUILD / "tools/arm-libraries"
    binary = build("arm", "CC=aarch64-linux-gnu-gcc", f"CPPFLAGS=-I{prefix}/include",
                   f"LDFLAGS=-L{prefix}/lib -static-pie")
    check_hardened_layout(binary)
    with serving("qemu-aarch64", binary, ON_A_FREE_PORT) as address:
        check_serves_everything(address)


@pytest.mark.parametrize("flag, need", [
    ("-U__linux__", "needs Linux"), ("-I{}", "needs libmicrohttpd 0.9.75 or later")])
def test_build_stops_at_once_and_says_what_is_needed(tmp_path, flag, need):
    (tmp_path / "microhttpd.h").write_text("#define MHD_VERSION 0x00097400\n")
    result = attempt("make", "-j1", "-C", ROOT, f"BUILD={tmp_path}/build",
                     f"CPPFLAGS={flag.format(tmp_path)}")
    assert result.returncode != 0 and need in result.stderr.splitlines()[0]
    assert not (tmp_path / "build").exists()
