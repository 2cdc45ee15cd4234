"""The shipped nginx configuration hides what happens to any one replica."""

import random

import pytest

from harness import jobs, reference
from harness.client import encode
from harness.program import wait_until
from harness.server import route
from shipping.checks import check_serves_everything
from shipping.cluster import Cluster
from shipping.load import Load

SOLVE = route("card-game", "solve")
ANSWERS_BETWEEN_EVENTS = 400


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path, "--workers", 1) as started:
        yield started


@pytest.fixture
def cluster_without_queues(tmp_path):
    with Cluster(tmp_path, "--workers", 1, "--max-queue", 0) as started:
        yield started


def mixed_cases(replica):
    """Short rows, answered by the reference, and a few that keep the workers busy."""
    chance = random.Random(0)
    for game in reference.ROW_GAMES * 20:
        request = {"values": [chance.randint(-50, 99) for _ in range(12)]}
        yield game, encode(request), reference.solve(game, request)
    for count in range(8_000, 8_020):
        body = jobs.dear_row(count)
        yield "coin-game", body, replica.post("coin-game", "solve", body).answer


def solves(replica):
    return replica.metric("requests_total", operation="solve", status="200")


def test_everything_is_served_through_it(cluster):
    check_serves_everything(cluster.address)


def test_no_request_fails_while_replicas_restart_and_one_is_killed(cluster, capsys):
    with Load(cluster.connect, list(mixed_cases(cluster.replicas[0]))) as load:
        for index in range(3):
            load.wait_for_answers(ANSWERS_BETWEEN_EVENTS)
            cluster.stop(index)
            load.wait_for_answers(ANSWERS_BETWEEN_EVENTS)
            cluster.start_again(index)
        load.wait_for_answers(ANSWERS_BETWEEN_EVENTS)
        rejoined = [solves(replica) > 0 for replica in cluster.replicas]

        earlier = len(cluster.complaints(0))
        wait_until(lambda: cluster.replicas[0].metric("queue_depth") > 1)
        cluster.kill(0)
        load.wait_for_answers(ANSWERS_BETWEEN_EVENTS)

    assert all(rejoined)
    for index in range(3):
        assert any("Connection refused" in line for line in cluster.complaints(index))
    assert any("while reading response header" in line for line in cluster.complaints(0)[earlier:])
    with capsys.disabled():
        print(f"\n{sum(load.answered):,} requests, all answered rightly.")


def test_a_busy_replica_gets_no_more_while_others_are_free(cluster):
    game, operation, body = jobs.endless()
    with cluster.connect() as slow, cluster.connect() as quick:
        slow.send("POST", route(game, operation), body)
        wait_until(lambda: sum(each.metric("busy_workers") for each in cluster.replicas), 1)
        for _ in range(12):
            assert quick.request("POST", SOLVE, jobs.INLINE.body).status == 200
        busy, = (each for each in cluster.replicas if each.metric("busy_workers"))
        assert solves(busy) == 0


def test_503_is_retried_until_every_replica_has_refused(cluster_without_queues):
    first, second, third = cluster_without_queues.replicas
    with cluster_without_queues.connect() as connection:
        def ask():
            return connection.request("POST", SOLVE, jobs.ON_A_WORKER.body)

        jobs.occupy_workers(first)
        jobs.occupy_workers(second)
        assert [ask().answer["score"] for _ in range(6)] == [jobs.SMALL_SCORE] * 6
        assert first.metric("requests_total", status="503") > 0

        jobs.occupy_workers(third)
        assert ask().code == "overloaded"

        first.close_connections()
        first.wait_until_idle()
        assert ask().answer["score"] == jobs.SMALL_SCORE


def test_with_no_replica_left_the_reply_is_a_problem_worth_retrying(cluster):
    for index in range(3):
        cluster.kill(index)
    with cluster.connect() as connection:
        reply = connection.request("POST", SOLVE, jobs.INLINE.body)
    assert (reply.status, reply.code, reply.headers["retry-after"]) == (503, "overloaded", "1")


def test_body_limit_is_that_of_a_replica(cluster):
    refusal = cluster.replicas[0].begin_upload("card-game", "solve", 1 << 40).receive().problem
    limit = refusal["limit"]
    with cluster.connect() as connection:
        reply = connection.request("POST", SOLVE, jobs.INLINE.body.ljust(limit))
        assert reply.answer["score"] == jobs.SMALL_SCORE

        connection.send_head("POST", SOLVE, {"Content-Length": limit + 1})
        assert {**connection.receive().problem, "detail": refusal["detail"]} == refusal
