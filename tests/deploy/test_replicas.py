"""The shipped nginx configuration hides what happens to any one replica."""

import json
import random
import re
import time
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from harness import jobs, reference
from harness.client import encode
from harness.program import wait_until
from harness.server import route
from shipping.checks import check_serves_everything
from shipping.load import Load
from shipping.proxy import CONFIGURATION, REPLICA_HOSTS, in_background, proxy_for
from shipping.replicas import Replicas

SOLVE = route("card-game", "solve")
ANSWERS_BETWEEN_EVENTS = 400


@pytest.fixture
def replicas(request):
    with Replicas("--workers", 1, *getattr(request, "param", ())) as started:
        yield started


@pytest.fixture
def proxy(tmp_path, replicas):
    with proxy_for(tmp_path, replicas.ports) as started:
        started.wait_until_it_reaches(lambda: all(map(was_probed, replicas)))
        yield started


def was_probed(replica):
    return replica.metric("requests_total", operation="healthz") > 0


def solves(replica):
    return replica.metric("requests_total", operation="solve", status="200")


def mixed_cases(replica):
    """Short rows, answered by the reference, and a few that keep the workers busy."""
    chance = random.Random(0)
    for game in ["coin-game", "card-game"] * 40:
        request = {"values": [chance.randint(-50, 99) for _ in range(12)]}
        yield game, encode(request), reference.solve(game, request)
    for count in range(8_000, 8_020):
        body = jobs.dear_row(count)
        yield "coin-game", body, replica.post("coin-game", "solve", body).answer


def test_everything_is_served_through_it(proxy):
    check_serves_everything(proxy.address)


def test_no_request_fails_while_replicas_restart_and_one_is_killed(replicas, proxy, capsys):
    def complaints(index):
        return proxy.complaints(replicas[index].authority)

    with Load(proxy.connect, list(mixed_cases(replicas[0]))) as load:
        for index in range(3):
            load.wait_for_answers(ANSWERS_BETWEEN_EVENTS)
            replicas.stop(index)
            load.wait_for_answers(ANSWERS_BETWEEN_EVENTS)
            replicas.start_again(index)
        load.wait_for_answers(ANSWERS_BETWEEN_EVENTS)
        rejoined = [solves(replica) > 0 for replica in replicas]

        earlier = len(complaints(0))
        wait_until(lambda: replicas[0].metric("queue_depth") > 1)
        replicas.kill(0)
        load.wait_for_answers(ANSWERS_BETWEEN_EVENTS)

    assert all(rejoined)
    for index in range(3):
        assert any("Connection refused" in line for line in complaints(index))
    assert any("while reading response header" in line for line in complaints(0)[earlier:])
    with capsys.disabled():
        print(f"\n{sum(load.answered):,} requests, all answered rightly.")


def test_it_starts_while_a_name_is_unknown_and_finds_the_replica_later(tmp_path, replicas):
    *known, _ = REPLICA_HOSTS.items()
    with proxy_for(tmp_path, replicas.ports, known) as proxy:
        proxy.wait_until_it_reaches(lambda: all(map(was_probed, replicas[:2])))
        for _ in range(6):
            assert proxy.request("POST", SOLVE, jobs.INLINE.body).status == 200
        assert solves(replicas[2]) == 0

        proxy.hosts.update(REPLICA_HOSTS)
        proxy.wait_until_it_reaches(lambda: was_probed(replicas[2]))


def test_a_busy_replica_gets_no_more_while_others_are_free(replicas, proxy):
    game, operation, body = jobs.endless()
    with proxy.connect() as slow, proxy.connect() as quick:
        slow.send("POST", route(game, operation), body)
        wait_until(lambda: sum(each.metric("busy_workers") for each in replicas), 1)
        for _ in range(12):
            assert quick.request("POST", SOLVE, jobs.INLINE.body).status == 200
        busy, = (each for each in replicas if each.metric("busy_workers"))
        assert solves(busy) == 0


@pytest.mark.parametrize("replicas", [("--max-queue", 0)], indirect=True)
def test_503_is_retried_until_every_replica_has_refused(replicas, proxy):
    def ask():
        return proxy.request("POST", route("coin-game", "solve"), jobs.dear_row(20_000))

    first, second, third = replicas
    jobs.occupy_workers(first)
    jobs.occupy_workers(second)
    assert [ask().status for _ in range(6)] == [200] * 6
    assert first.metric("requests_total", status="503") > 0

    jobs.occupy_workers(third)
    assert ask().code == "overloaded"

    first.close_connections()
    first.wait_until_idle()
    assert ask().status == 200


def test_a_request_that_waited_long_for_its_503_does_not_wait_again(tmp_path):
    retry_seconds = int(re.search(r"proxy_next_upstream_timeout (\d+)s;", CONFIGURATION)[1])
    probed, asked = set(), []

    class FullQueue(BaseHTTPRequestHandler):
        def do_GET(self):
            probed.add(self.server)

        def do_POST(self):
            asked.append(self.server)
            time.sleep(retry_seconds + 0.1)
            self.send_error(503)

    with ExitStack() as stack:
        ports = [stack.enter_context(in_background(HTTPServer((host, 0), FullQueue))).server_port
                 for host in REPLICA_HOSTS.values()]
        proxy = stack.enter_context(proxy_for(tmp_path, ports))
        proxy.wait_until_it_reaches(lambda: len(probed) == 3)
        with proxy.connect() as connection:
            connection.send("POST", SOLVE, b"")
            assert connection.socket.recv(12) == b"HTTP/1.1 503"
    assert len(asked) == 1


def test_with_no_replica_left_the_reply_is_a_problem_worth_retrying(replicas, proxy):
    for index in range(3):
        replicas.kill(index)
    reply = proxy.request("POST", SOLVE, jobs.INLINE.body)
    assert (reply.status, reply.code, reply.headers["retry-after"]) == (503, "overloaded", "1")
    assert reply.headers["access-control-allow-origin"] == "*"
    assert reply.headers["access-control-expose-headers"] == "Retry-After, X-Request-Id"
    assert reply.headers["x-request-id"]


def test_body_limit_is_that_of_a_replica(replicas, proxy):
    refusal = replicas[0].begin_upload("card-game", "solve", 1 << 40).receive().problem
    limit = refusal["limit"]
    with proxy.connect() as connection:
        reply = connection.request("POST", SOLVE, jobs.INLINE.body.ljust(limit))
        assert reply.answer["score"] == jobs.SMALL_SCORE
        assert "access-control-allow-origin" not in reply.headers

        connection.send_head("POST", SOLVE, {"Content-Length": limit + 1})
        reply = connection.receive()
    assert {**reply.problem, "detail": refusal["detail"]} == refusal
    assert reply.headers["x-request-id"]
    assert reply.headers["access-control-allow-origin"] == "*"


def test_it_passes_on_as_long_a_header_as_a_replica_takes(proxy):
    assert proxy.request("GET", "/healthz", None, {"Cookie": "a=" + "b" * 15_000}).status == 200


@pytest.mark.parametrize("replicas", [("--access-log",)], indirect=True)
def test_request_id_reaches_a_replica_and_comes_back(replicas, proxy):
    for offered in ['order-"7"', "two words", "x" * 129, None]:
        headers = {"X-Request-Id": offered} if offered else {}
        given = proxy.request("POST", SOLVE, jobs.INLINE.body, headers).headers["x-request-id"]
        assert given == offered if offered == 'order-"7"' else re.fullmatch("[0-9a-f]{32}", given)
        wait_until(lambda: any(json.dumps(given) in replica.errors() for replica in replicas))
