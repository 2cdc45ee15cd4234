"""The limit on connections: idle ones make way, and health checks always get in."""

import resource

import pytest

from harness import jobs
from harness.jobs import INLINE
from harness.program import wait_until

SMALL_BUDGET = ("--max-memory", "64M")
LIMIT = 256
SURPLUS = 64


def silent(server):
    return server.connect()


def kept_alive(server):
    connection = server.submit(*INLINE)
    assert connection.receive().status == 200
    return connection


def in_its_headers(server):
    connection = server.connect()
    connection.write(b"GET /healthz HTTP/1.1\r\n")
    return connection


def already_refused(server):
    connection = server.begin_upload("card-game", "solve", 1 << 40)
    assert connection.receive().code == "body_too_large"
    return connection


@pytest.mark.parametrize("idle", [silent, kept_alive, in_its_headers, already_refused])
def test_idle_connections_make_way(start_server, idle):
    server = start_server(*SMALL_BUDGET)
    busy = jobs.hoard(server, 3)
    for _ in range(LIMIT + 2 * SURPLUS):
        idle(server)
    assert server.get("/healthz").status == 200
    assert server.post(*INLINE).status == 200
    busy.write(b"[7]")
    assert busy.receive().answer["score"] == 7


def test_longest_idle_connection_goes_first(start_server):
    server = start_server(*SMALL_BUDGET)
    oldest, idlest, *others = [kept_alive(server) for _ in range(LIMIT)]
    assert oldest.request("GET", "/healthz").status == 200
    kept_alive(server)
    assert idlest.read_until_closed() == b""
    assert all(each.request("GET", "/healthz").status == 200 for each in [oldest, *others])
    assert "takeaway_connections_evicted_total 1\n" in oldest.request("GET", "/metrics").answer


def test_with_none_idle_a_solve_is_refused_and_a_health_check_is_not(start_server):
    server = start_server(*SMALL_BUDGET)
    for _ in range(LIMIT):
        jobs.hoard(server, 3)
    one_too_many = server.submit(*INLINE)
    assert one_too_many.receive().code == "overloaded"
    assert one_too_many.read_until_closed() == b""
    for _ in range(2 * SURPLUS):
        silent(server)
    assert server.get("/healthz").status == 200

    server.close_connections()
    wait_until(lambda: server.post(*INLINE).status, 200)


@pytest.mark.parametrize("last_words", [
    b"", b"GET /hea", b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n",
    b"POST /v1/games/card-game/solve HTTP/1.1\r\nHost: x\r\nContent-Length: 99999\r\n\r\n[1,",
], ids=["nothing", "line", "request", "upload"])
def test_close_that_arrives_with_the_last_data_is_noticed(start_server, last_words):
    server = start_server()
    for _ in range(100):
        with server.connect() as connection:
            connection.write(last_words)
    server.wait_for_metric("connections", 1)
    server.wait_until_idle()


@pytest.mark.parametrize("files, is_cut", [(200, True), (LIMIT + 100, False)])
def test_low_limit_on_open_files_is_reported(start_server, files, is_cut):
    server = start_server(*SMALL_BUDGET, preexec_fn=lambda: resource.setrlimit(
        resource.RLIMIT_NOFILE, (files, files)))
    assert (f"limit of {files} open files cuts the connections" in server.errors()) == is_cut
    for _ in range(2 * files):
        silent(server)
    assert server.post(*INLINE).status == 200
