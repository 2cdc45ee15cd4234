"""A signal, or the end of the input: stop accepting, finish what is in flight, exit 0."""

import os
import signal
import subprocess

import pytest

from harness import jobs
from harness.jobs import ON_A_WORKER, SMALL_SCORE
from harness.program import wait_until

SIGNALS = [signal.SIGTERM, signal.SIGINT, signal.SIGHUP]


def refuses_connections(server):
    try:
        server.connect().close()
    except ConnectionError:
        return True
    return False


def begin_draining(server, number=signal.SIGTERM):
    server.process.send_signal(number)
    wait_until(lambda: refuses_connections(server))


def test_idle_connections_do_not_delay_the_exit(start_server):
    server = start_server()
    server.connect()
    assert server.connect().request("GET", "/healthz").status == 200
    server.process.terminate()
    server.check_clean_exit()


def test_refused_upload_does_not_delay_the_exit(start_server):
    server = start_server("--max-body", "1K")
    assert server.begin_upload("card-game", "solve", 2048).receive().code == "body_too_large"
    server.process.send_signal(signal.SIGTERM)
    server.check_clean_exit()


def test_queued_request_is_finished(start_server):
    server = start_server("--workers", 1)
    running, = jobs.occupy_workers(server)
    waiting = jobs.enqueue(server)
    begin_draining(server)
    running.close()
    assert waiting.receive().answer["score"] == SMALL_SCORE
    server.check_clean_exit()


@pytest.mark.parametrize("number", SIGNALS)
def test_upload_in_flight_is_finished(start_server, number):
    server = start_server(preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL))
    connection = server.begin_upload("card-game", "solve", len(ON_A_WORKER.body),
                                     {"Expect": "100-continue"})
    assert connection.read_head()[0] == 100
    begin_draining(server, number)
    connection.write(ON_A_WORKER.body)
    assert connection.receive().answer["score"] == SMALL_SCORE
    server.check_clean_exit()


def test_download_in_flight_is_finished(start_server):
    server = start_server()
    connection = server.submit(*jobs.long_reply(300_000))
    wait_until(connection.is_readable)
    begin_draining(server)
    assert len(connection.receive().answer["moves"]) == 300_000
    server.check_clean_exit()


def test_kept_connections_are_told_to_go_elsewhere(start_server):
    server = start_server()
    jobs.occupy_workers(server)
    for_readiness, for_health, for_a_solve = kept = [server.connect() for _ in range(3)]
    for connection in kept:
        assert connection.request("GET", "/readyz").status == 200
    begin_draining(server)
    assert for_readiness.request("GET", "/readyz").code == "shutting_down"
    assert for_health.request("GET", "/healthz").status == 200
    refusal = for_a_solve.request("POST", "/v1/games/card-game/solve", ON_A_WORKER.body)
    assert (refusal.code, refusal.headers["connection"].lower()) == ("shutting_down", "close")


def test_drain_timeout_answers_what_is_unfinished(start_server):
    server = start_server("--workers", 1, "--drain-timeout", "100ms")
    running, = jobs.occupy_workers(server)
    server.process.send_signal(signal.SIGTERM)
    assert running.receive().code == "shutting_down"
    server.check_clean_exit()


def test_drain_is_bounded_by_the_timeout(start_server):
    server = start_server("--workers", 1, "--timeout", 2)
    running, = jobs.occupy_workers(server)
    stalled = server.begin_upload("card-game", "solve", 100)
    begin_draining(server)
    assert running.receive().code in ("deadline_exceeded", "shutting_down")
    server.check_clean_exit()
    assert not stalled.read_until_closed().startswith(b"HTTP/1.1 200")


def test_solve_that_outlasts_the_drain_is_told_so(start_server):
    server = start_server("--timeout", 3)
    game, operation, body = jobs.endless()
    connection = server.begin_upload(game, operation, len(body))
    connection.write(body[:-1])
    begin_draining(server)
    assert not connection.is_readable(0.3)  # puts the solve's deadline well after the drain's
    connection.write(body[-1:])
    assert connection.receive().code == "shutting_down"
    server.check_clean_exit()


def test_port_can_be_taken_again_at_once(start_server):
    server = start_server()
    assert server.connect().request("GET", "/healthz").status == 200
    begin_draining(server)
    server.check_clean_exit()
    assert start_server("--listen", server.authority).get("/healthz").status == 200


def keeps_serving(server):
    """For long enough that a signal or an input would have been noticed."""
    return not server.connect().is_readable(0.2) and server.get("/readyz").status == 200


def test_hang_up_that_was_ignored_stays_so(start_server):
    server = start_server(preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    server.process.send_signal(signal.SIGHUP)
    assert keeps_serving(server)


def test_end_of_the_input_drains_if_asked_to(start_server):
    server = start_server("--exit-on-eof", stdin=subprocess.PIPE)
    server.process.stdin.write(b"x" * 200_000)
    server.process.stdin.flush()
    assert keeps_serving(server)
    upload = jobs.hoard(server, 3)
    server.process.stdin.close()
    wait_until(lambda: refuses_connections(server))
    upload.write(b"[7]")
    assert upload.receive().answer["score"] == 7
    server.check_clean_exit()


@pytest.mark.parametrize("options", [
    {"stdin": subprocess.DEVNULL}, {"preexec_fn": lambda: os.close(0)}], ids=["empty", "closed"])
def test_input_that_has_ended_already(start_server, options):
    start_server("--exit-on-eof", **options).check_clean_exit()
    assert keeps_serving(start_server(**options))
