"""Subcommands and exit statuses."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import program


def test_version():
    result = program.run("--version")
    assert result.returncode == 0
    assert re.fullmatch(r"takeaway \d+\.\d+\.\d+\n", result.stdout)


@pytest.mark.parametrize("arguments", [["--help"], ["serve", "--help"], ["judge", "-h"]])
def test_help(arguments):
    result = program.run(*arguments)
    assert (result.returncode, result.stderr) == (0, "")
    assert all(name in result.stdout for name in ("serve", "judge", "healthcheck"))


@pytest.mark.parametrize("arguments", [
    ["play"], ["--port", "0"], ["--workers"], ["serve", "extra"], ["healthcheck", "extra"],
    ["judge"], ["judge", "coin-game", "one", "two"]], ids=" ".join)
def test_bad_usage(arguments):
    result = program.run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("takeaway")


@pytest.mark.parametrize("flags", [(), ("--workers", 1)])
def test_serve_is_the_default(start_server, flags):
    assert start_server(*flags, command=()).get("/healthz").status == 200


def test_healthcheck_of_a_ready_server(server):
    assert program.run("healthcheck", "--listen", server.authority).returncode == 0
    in_the_image = {"TAKEAWAY_LISTEN": f"0.0.0.0:{server.port}"}
    assert program.run("healthcheck", settings=in_the_image).returncode == 0
    server.wait_for_metric("requests_total", 2, operation="readyz", status=200)


@pytest.fixture
def own_socket():
    with socket.socket() as bound:
        bound.settimeout(program.PATIENCE)
        bound.bind(("127.0.0.1", 0))
        yield bound


def healthcheck(bound):
    return program.run("healthcheck", "--listen", "%s:%d" % bound.getsockname())


def test_healthcheck_with_nobody_listening(own_socket):
    result = healthcheck(own_socket)
    assert result.returncode == 1
    assert str(own_socket.getsockname()[1]) in result.stderr


@pytest.mark.parametrize("reply", [b"HTTP/1.1 503 Service Unavailable\r\n\r\n", b"200\r\n", b""])
def test_healthcheck_of_a_server_that_is_not_ready(own_socket, reply):
    own_socket.listen()
    with ThreadPoolExecutor(1) as background:
        result = background.submit(healthcheck, own_socket)
        with own_socket.accept()[0] as connection:
            assert connection.recv(4096).startswith(b"GET /readyz ")
            connection.sendall(reply)
        assert result.result().returncode == 1
