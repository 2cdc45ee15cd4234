"""Every limit of a request, at its bound and one past it."""

import pytest

from harness import jobs
from harness.client import chunk
from harness.jobs import KIB, MIB, batch_of, ones

MAX_MAGNITUDE = 2**53 - 1
MAX_VALUES = {"coin-game": 100_000, "card-game": 10_000_000, "stone-game-ii": 50_000,
              "stone-game-iii": 10_000_000}


def crossed(reply):
    return reply.code, reply.problem["limit"]


@pytest.mark.large
@pytest.mark.parametrize("game", MAX_VALUES)
def test_longest_row(server, game):
    longest = ones(MAX_VALUES[game])
    solution = server.post(game, "solve", longest).answer
    assert solution["score"] + solution["second_player_score"] == MAX_VALUES[game]
    assert server.post(game, "judge", longest).answer == f"{solution['score']}\n"


@pytest.mark.parametrize("game", [
    "coin-game", "stone-game-ii", pytest.param("card-game", marks=pytest.mark.large),
    pytest.param("stone-game-iii", marks=pytest.mark.large)])
def test_one_value_too_many(server, game):
    count = MAX_VALUES[game] + 1
    for operation, body in [("solve", ones(count)), ("analyze", ones(count)),
                            ("judge", ones(count)), ("judge", b"%d\n" % count + b"1 " * count)]:
        assert crossed(server.post(game, operation, body)) == ("too_many_values", MAX_VALUES[game])


def test_catalogue_states_the_longest_rows(server):
    games = server.get("/v1/games").answer["games"]
    stated = {game["id"]: game.get("max_values") for game in games}
    assert {game: stated[game] for game in MAX_VALUES} == MAX_VALUES


def test_values_of_a_review(server):
    def review(count):
        return server.post("card-game", "review", b'{"history":["left"],"values":%s}' % ones(count))

    assert review(1_000_000).answer["score"] == 500_000
    assert crossed(review(1_000_001)) == ("too_many_values", 1_000_000)


def test_options_of_an_analysis(server):
    def analyze(max_take):
        return server.post("stone-game-iii", "analyze",
                           {"values": [1] * 100_001, "max_take": max_take})

    assert [each["move"] for each in analyze(100_000).answer["options"]] == [*range(1, 100_001)]
    assert crossed(analyze(100_001)) == ("too_many_values", 100_000)


@pytest.mark.parametrize("sign", [1, -1])
def test_sum_of_the_absolute_values(server, sign):
    at_bound = server.post("card-game", "solve", [sign * (MAX_MAGNITUDE - 1), -sign])
    assert at_bound.answer["margin"] == MAX_MAGNITUDE
    past = server.post("card-game", "solve", [sign * (MAX_MAGNITUDE - 1), -2 * sign])
    assert past.fault == ("out_of_range", "/values")


def test_sum_that_would_wrap_around(server):
    assert server.post("card-game", "solve", [2**52] * 4096).fault == ("out_of_range", "/values")


@pytest.mark.parametrize("bound, past", [(1, 0), (10**9, 10**9 + 1)])
def test_max_take(server, bound, past):
    def analyze(max_take):
        return server.post("coin-game", "analyze", {"values": [1, 2], "max_take": max_take})

    assert analyze(bound).answer["max_take"] == bound
    assert analyze(past).fault == ("out_of_range", "/max_take")


@pytest.mark.parametrize("opening, closing", [("[", "]"), ('{"a":', "}")])
def test_nesting(server, opening, closing):
    def solve(depth):
        return server.post("card-game", "solve", opening * depth + "1" + closing * depth)

    assert solve(32).status == 422
    assert solve(33).code == solve(100_000).code == "invalid_json"


def test_requests_of_a_batch(server):
    requests = [b"[%d]" % index for index in range(10_001)]
    results = server.post("coin-game", "batch", batch_of(requests[:-1])).answer["results"]
    assert [entry["result"]["score"] for entry in results] == [*range(10_000)]
    assert crossed(server.post("coin-game", "batch", batch_of(requests))) == (
        "batch_too_large", 10_000)


@pytest.mark.large
def test_values_of_a_batch(server):
    halves = [ones(5_000_000)] * 2
    results = server.post("card-game", "batch", batch_of(halves)).answer["results"]
    assert [entry["result"]["score"] for entry in results] == [2_500_000] * 2
    assert crossed(server.post("card-game", "batch", batch_of([*halves, ones(1)]))) == (
        "batch_too_large", 10_000_000)


def padded(size):
    return b"[7]".ljust(size)


def test_announced_body(start_server):
    server = start_server("--max-body", "64K")
    assert server.post("card-game", "solve", padded(64 * KIB)).answer["score"] == 7
    reply = server.begin_upload("card-game", "solve", 64 * KIB + 1).receive()
    assert crossed(reply) == ("body_too_large", 64 * KIB)
    assert reply.headers["connection"].lower() == "close"


def test_chunked_body(start_server):
    def solve(size):
        connection = server.begin_upload("card-game", "solve", None)
        connection.write(chunk(padded(size - 1)) + chunk(b" ") + chunk(b""))
        return connection.receive()

    server = start_server("--max-body", "64K")
    assert solve(64 * KIB).answer["score"] == 7
    assert crossed(solve(64 * KIB + 1)) == ("body_too_large", 64 * KIB)


@pytest.mark.large
def test_default_body(server):
    assert server.post("card-game", "solve", padded(128 * MIB)).answer["score"] == 7
    reply = server.begin_upload("card-game", "solve", 128 * MIB + 1).receive()
    assert crossed(reply) == ("body_too_large", 128 * MIB)


def test_oversized_body_is_not_invited(server):
    connection = server.begin_upload("card-game", "solve", 1 << 40, {"Expect": "100-continue"})
    assert connection.receive().code == "body_too_large"


@pytest.mark.parametrize("is_chunked", [False, True])
def test_client_that_sends_before_it_reads_sees_the_refusal(start_server, is_chunked):
    server = start_server("--max-body", "64K")
    body = padded(20 * MIB)
    connection = server.begin_upload("card-game", "solve", None if is_chunked else len(body))
    connection.write(chunk(body) + chunk(b"") if is_chunked else body)
    assert connection.receive().code == "body_too_large"
    assert server.post(*jobs.INLINE).status == 200


def test_too_many_options_are_blamed_on_a_member_that_has_them(server):
    reply = server.post("stacks-game", "analyze", {"rows": [], "stacks": [[1]] * 100_001})
    assert reply.fault == ("too_many_values", "/stacks")
