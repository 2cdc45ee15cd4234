"""Clients that dawdle are cut off, even when they are never quite idle."""

import time

import pytest

from harness import jobs
from harness.client import chunk, head
from harness.program import PATIENCE

TIMEOUT = 1
PAUSE = 0.05


@pytest.fixture
def impatient_server(start_server):
    return start_server("--timeout", TIMEOUT, "--max-body", "2M")


def trickle_until_answered(connection, data):
    for _ in range(int(PATIENCE / PAUSE)):
        if connection.is_readable(PAUSE):
            return
        connection.write(data)
    raise AssertionError("the server is still waiting")


@pytest.mark.parametrize("length, drop", [(10_000, b""), (10_000, b" "), (None, chunk(b" "))],
                         ids=["stalled", "trickled", "trickled in chunks"])
def test_slow_upload(impatient_server, length, drop):
    connection = impatient_server.begin_upload("card-game", "solve", length)
    trickle_until_answered(connection, drop)
    assert connection.receive().code == "upload_timeout"
    assert connection.read_until_closed() == b""
    impatient_server.wait_until_idle()


def test_slow_headers(impatient_server):
    connection = impatient_server.connect()
    connection.write(head("GET", "/healthz", {"Cookie": "x"}).rstrip())
    trickle_until_answered(connection, b"x")
    assert connection.read_until_closed() == b""


def test_silent_connection(impatient_server):
    assert impatient_server.connect().read_until_closed() == b""


def test_idle_connection(impatient_server):
    connection = impatient_server.connect()
    assert connection.request("GET", "/healthz").status == 200
    assert connection.read_until_closed() == b""


def test_connection_in_use_outlives_the_timeout(impatient_server):
    connection = impatient_server.connect()
    for _ in range(int(2 * TIMEOUT / PAUSE)):
        assert connection.request("GET", "/healthz").status == 200
        time.sleep(PAUSE)


@pytest.mark.parametrize("sip", [0, 1024], ids=["stalled", "trickled"])
def test_slow_reader(start_server, sip):
    server = start_server("--timeout", 2)
    connection = server.submit(*jobs.long_reply(300_000), receive_buffer=4096)
    assert connection.read_head()[0] == 200
    deadline = time.monotonic() + PATIENCE
    while server.metric("reserved_bytes") > 0:
        assert time.monotonic() < deadline
        connection.read_exactly(sip)
        time.sleep(PAUSE)
    assert not connection.read_until_closed().endswith(b"\r\n" + chunk(b""))


def test_refused_upload_is_not_drained_for_ever(impatient_server):
    connection = impatient_server.begin_upload("card-game", "solve", 1 << 40)
    assert connection.receive().code == "body_too_large"
    with pytest.raises(ConnectionError):
        for _ in range(int(PATIENCE / PAUSE)):
            connection.write(b" ")
            time.sleep(PAUSE)


def test_slow_clients_hold_no_worker(start_server):
    server = start_server("--workers", 1, "--max-queue", 0)
    for _ in range(20):
        server.begin_upload("card-game", "solve", 100_000).write(b"[1,")
    assert server.submit(*jobs.long_reply()).read_head()[0] == 200
    server.wait_for_metric("busy_workers", 0)
    assert server.post(*jobs.ON_A_WORKER).answer["score"] == jobs.SMALL_SCORE
