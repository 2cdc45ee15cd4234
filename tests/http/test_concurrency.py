"""Many clients at once each get their own answer. Most telling under ThreadSanitizer."""

import random
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import jobs, reference
from harness.client import Connection, encode
from harness.server import route


def converse(server, seed):
    chance = random.Random(seed)
    with Connection(server.address) as connection:
        for _ in range(40):
            game = chance.choice(reference.ROW_GAMES)
            request = {"values": chance.choices(range(-50, 50), k=9)}
            body = encode(request).ljust(chance.choice([0, jobs.MAX_INLINE_BODY + 1]))
            reply = connection.request("POST", route(game, "analyze"), body)
            assert reply.answer == reference.analyze(game, request)

            target = chance.choice(["/metrics", "/healthz", "/v1/games"])
            assert connection.request("GET", target).status == 200
            with Connection(server.address) as abandoned:
                abandoned.send("POST", route("coin-game", "solve"), jobs.dear_row(2000))


def test_mixed_clients(start_server):
    server = start_server("--workers", 3, "--max-queue", 1000, "--access-log")
    with ThreadPoolExecutor(12) as clients:
        list(clients.map(lambda seed: converse(server, seed), range(12)))
    server.wait_for_metric("requests_total", 12 * 40, operation="analyze", status=200)
    server.wait_until_idle()


# libmicrohttpd's epoll loop stalls when exactly 128 connections are ready.
@pytest.mark.parametrize("count", [127, 128, 129, 256])
def test_requests_that_arrive_together(server, count):
    connections = [server.connect() for _ in range(count)]
    with server.paused():
        for value, connection in enumerate(connections):
            connection.send("POST", route("card-game", "solve"), [value])
            if value % 2:
                connection.socket.shutdown(socket.SHUT_WR)  # as `nc` does
    assert [each.receive().answer["score"] for each in connections] == [*range(count)]


@pytest.mark.parametrize("game", reference.ROW_GAMES)
def test_answer_is_the_same_bytes_with_any_number_of_workers(start_server, game):
    request = {"values": random.Random(2).choices(range(-9, 10), k=2000), "moves": True}
    alone = start_server("--workers", 1).post(game, "solve", request)
    crowded = start_server("--workers", 4)
    connections = [crowded.submit(game, "solve", request) for _ in range(8)]
    assert alone.status == 200
    assert {each.receive().body for each in connections} == {alone.body}
