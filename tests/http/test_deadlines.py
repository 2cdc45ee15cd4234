"""A solve stops when its time runs out or its client leaves."""

import socket
import struct

import pytest

from harness import jobs
from harness.catalogue import GAMES
from harness.jobs import ON_A_WORKER, SMALL_SCORE
from harness.program import wait_until

# Far longer than a cancellation takes, and shorter than the endless job.
CANCELLATION_PATIENCE = 10


def check_worker_is_free_again(server):
    wait_until(lambda: server.metric("busy_workers"), 0, CANCELLATION_PATIENCE)
    server.wait_until_idle()
    assert server.post(*ON_A_WORKER).answer["score"] == SMALL_SCORE


def test_every_operation_runs_out_of_time(start_server):
    operations = GAMES["heap-game"]["operations"]
    server = start_server("--timeout", jobs.SHORT_TIMEOUT, "--workers", len(operations))
    for half in operations[::2], operations[1::2]:  # more at once could keep each other waiting
        running = [server.submit(*jobs.endless_search(each)) for each in half]
        assert [each.receive().code for each in running] == ["deadline_exceeded"] * len(running)
    server.wait_until_idle()


@pytest.mark.parametrize("operation", GAMES["heap-game"]["operations"])
def test_every_operation_is_cancelled_when_its_client_leaves(start_server, operation):
    server = start_server("--workers", 1)
    with server.submit(*jobs.endless_search(operation)):
        server.wait_for_metric("busy_workers", 1)
    check_worker_is_free_again(server)
    server.wait_for_metric("requests_total", 1, operation=operation, status=499)


def test_request_that_spent_its_time_waiting_is_worth_a_retry(start_server):
    server = start_server("--workers", 1, "--timeout", 2)
    running, = jobs.occupy_workers(server)
    waiting = [server.submit("stone-game-ii", "judge", jobs.dear_row(20_000) * 30)
               for _ in range(2)]
    assert running.receive().code == "deadline_exceeded"
    assert [each.receive().code for each in waiting] == ["overloaded"] * 2
    check_worker_is_free_again(server)


def close(connection):
    connection.close()


def half_close(connection):
    connection.socket.shutdown(socket.SHUT_WR)


def reset(connection):
    connection.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


def close_behind_another_request(connection):
    connection.send("GET", "/healthz")
    connection.close()


@pytest.mark.parametrize("leave", [close, half_close, reset, close_behind_another_request])
def test_client_that_leaves_cancels_its_solve(start_server, leave):
    server = start_server("--workers", 1)
    leave(*jobs.occupy_workers(server))
    check_worker_is_free_again(server)
    server.wait_for_metric("requests_total", 1, operation="judge", status=499)


@pytest.mark.parametrize("place", range(3))
def test_client_that_leaves_gives_up_its_place_in_the_queue(start_server, place):
    server = start_server("--workers", 1)
    running, = jobs.occupy_workers(server)
    waiting = [jobs.enqueue(server) for _ in range(3)]

    waiting.pop(place).close()
    server.wait_for_metric("queue_depth", 2)
    assert not running.is_readable()
    waiting.append(jobs.enqueue(server))
    running.close()
    assert [each.receive().answer["score"] for each in waiting] == [SMALL_SCORE] * 3


def test_client_that_leaves_during_its_download_frees_the_reply(start_server):
    server = start_server()
    connection = server.submit(*jobs.long_reply())
    assert connection.read_head()[0] == 200
    assert server.metric("reserved_bytes") > 0
    connection.close()
    check_worker_is_free_again(server)
