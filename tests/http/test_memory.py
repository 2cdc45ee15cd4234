"""--max-memory holds for bodies, solves and replies together."""

import resource
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import jobs
from harness.client import chunk
from harness.jobs import KIB, MAX_INLINE_BODY, MIB, Job, bytes_needed
from harness.program import wait_until

DEAR_ROW = jobs.dear_row(10_000)


@pytest.mark.parametrize("job", [
    Job("card-game", "solve", b"[1]".ljust(5 * MIB)),
    Job("card-game", "solve", jobs.ones(1_000_000)),
    Job("card-game", "judge", jobs.ones(1_000_000)),
    Job("card-game", "judge", b"1000000\n" + b"1 " * 1_000_000),
    Job("coin-game", "solve", DEAR_ROW),
    Job("coin-game", "judge", DEAR_ROW),
    Job("stone-game-ii", "analyze", jobs.ones(50_000)),
], ids=["body", "values", "judge list", "judge case", "solve", "judge solve", "analyze"])
def test_request_that_could_never_fit(start_server, job):
    server = start_server("--max-memory", "4M")
    reply = server.post(*job)
    assert (reply.code, reply.problem["limit"]) == ("memory_limit", 4 * MIB)
    assert bytes_needed(reply) > 4 * MIB * 15 / 16
    server.wait_until_idle()


def test_chunked_body_that_could_never_fit(start_server):
    connection = start_server("--max-memory", "4M").begin_upload("card-game", "solve", None)
    connection.write(chunk(b"[1]".ljust(5 * MIB)) + chunk(b""))
    assert connection.receive().code == "memory_limit"


@pytest.mark.parametrize("job", [
    Job("coin-game", "solve", DEAR_ROW),
    Job("stone-game-ii", "solve", jobs.with_moves(jobs.ones(10_000))),
    Job("card-game", "solve", jobs.with_moves(jobs.ones(60_000))),
    Job("card-game", "solve", jobs.with_moves(jobs.ones(400_000))),
    Job("subtraction-game", "solve", {"values": [9_000_000], "takes": [2, 999_999], "moves": True}),
    Job("fibonacci-nim", "analyze", {"values": [2**53 - 1], "factor": 100_000}),
    Job("stacks-game", "solve", b'{"moves":true,"rows":[%s]}' % jobs.ones(50_000)),
    Job("nim", "analyze", jobs.ones(50_001)),
    Job("coin-game", "judge", DEAR_ROW + jobs.ones(100) * 200),
    Job("coin-game", "judge", DEAR_ROW + jobs.ones(100) * 5000),
    Job("card-game", "batch", jobs.batch_of([jobs.with_moves(jobs.ones(40))] * 5000)),
], ids=lambda job: f"{job.game} {job.operation}")
def test_bytes_needed_are_enough_or_said_to_be_a_lower_bound(start_server, job):
    def solve(budget):
        return start_server("--max-memory", budget).post(*job)

    refusal = solve(MIB)
    while "lower bound" in refusal.detail:
        refusal = solve(bytes_needed(refusal) * 21 // 20)
    needed = bytes_needed(refusal)
    assert solve(needed).status == 200
    assert solve(needed - 1).code == "memory_limit"


@pytest.mark.parametrize("job", [
    Job("coin-game", "generate", {"cases": 11, "max_count": 6000, "max_value": 10**11}),
    Job("stone-game-v", "generate", {"cases": 2, "max_count": 2500}),
    Job("stone-game-ii", "generate", {"cases": 5, "max_count": 9000, "max_value": 300_000}),
], ids=lambda job: job.game)
def test_each_step_of_a_suite_names_what_it_needs(start_server, job):
    reply = start_server("--max-memory", MIB).post(*job)
    for _ in "drawing", "solving":
        if reply.status != 200 and "lower bound" in reply.detail:
            reply = start_server("--max-memory", bytes_needed(reply)).post(*job)
    if reply.status != 200:
        assert "lower bound" not in reply.detail
        reply = start_server("--max-memory", bytes_needed(reply)).post(*job)
    assert reply.status == 200


def test_request_that_could_never_fit_does_not_wait_for_a_worker(start_server):
    server = start_server("--max-memory", "20M", "--workers", 1, "--max-queue", 0)
    server.submit("stone-game-ii", "judge", jobs.dear_row(4000) * 100)
    server.wait_for_metric("busy_workers", 1)
    assert server.post("coin-game", "solve", jobs.dear_row(16_000)).code == "memory_limit"


def test_batch_whose_items_fit_only_one_at_a_time_is_refused_whole(start_server):
    server = start_server("--max-memory", "16M")
    item = jobs.ones(700_000)
    assert server.post("card-game", "solve", item).status == 200
    assert server.post("card-game", "batch", jobs.batch_of([item] * 2)).code == "memory_limit"


def test_stalled_uploads_leave_room_for_small_solves(start_server):
    server = start_server("--max-memory", "8M")
    for size in [MIB] * 8 + [200 * KIB] * 8 + [40 * KIB] * 30 + [MAX_INLINE_BODY] * 30:
        server.begin_upload("card-game", "solve", size)
    wait_until(lambda: server.metric("memory_queue_depth") > 0)
    assert server.post("coin-game", "solve", jobs.ones(100)).status == 200


def test_item_that_could_never_fit_fails_alone(start_server):
    server = start_server("--max-memory", "4M")
    reply = server.post("coin-game", "batch", jobs.batch_of([b"[1]", DEAR_ROW, b"[2]"]))
    first, dear, last = reply.answer["results"]
    assert (first["result"]["score"], dear["error"]["code"], last["result"]["score"]) == (
        1, "memory_limit", 2)


def test_batch_reuses_the_memory_of_its_solves(start_server):
    server = start_server("--max-memory", "8M")
    results = server.post("coin-game", "batch", jobs.batch_of([jobs.ones(5000)] * 20)).answer
    assert results["results"] == [
        {"result": server.post("coin-game", "solve", jobs.ones(5000)).answer}] * 20


@pytest.mark.plain_build
@pytest.mark.parametrize("is_chunked", [False, True])
def test_oversized_body_is_not_stored(start_server, is_chunked):
    server = start_server("--max-body", "1M")
    before = server.memory("VmHWM")
    body = b" " * (32 * MIB)
    connection = server.begin_upload("card-game", "solve", None if is_chunked else len(body))
    connection.write(chunk(body) + chunk(b"") if is_chunked else body)
    assert connection.receive().code == "body_too_large"
    assert server.memory("VmHWM") - before < 4 * MIB


@pytest.mark.large
def test_peak_resident_memory_follows_the_budget_however_many_call(start_server):
    server = start_server("--max-memory", "128M", "--workers", 4)
    mix = [Job("coin-game", "solve", jobs.dear_row(14_000)),
           Job("card-game", "solve", jobs.ones(2_000_000)),
           Job("card-game", "solve", b"[1]".ljust(12 * MIB)),
           jobs.long_reply(20_000)]
    with ThreadPoolExecutor(48) as clients:
        statuses = set(clients.map(lambda job: server.post(*job).status, mix * 60))
    assert 200 in statuses and statuses <= {200, 503}
    assert server.memory("VmHWM") <= 1.25 * 128 * MIB
    server.wait_until_idle()


@pytest.mark.plain_build
@pytest.mark.parametrize("limit", [resource.RLIMIT_AS, resource.RLIMIT_DATA], ids=["as", "data"])
def test_default_budget_keeps_within_a_resource_limit(start_server, limit):
    server = start_server("--workers", 4,
                          preexec_fn=lambda: resource.setrlimit(limit, (256 * MIB, 256 * MIB)))
    assert server.metric("memory_limit_bytes") == 128 * MIB
    assert server.post("coin-game", "solve", jobs.dear_row(100_000)).code == "memory_limit"
    with ThreadPoolExecutor(8) as clients:
        replies = clients.map(lambda job: server.post(*job),
                              [Job("coin-game", "solve", jobs.dear_row(16_000))] * 8)
    assert [reply.status for reply in replies] == [200] * 8


def test_generating_keeps_to_the_budget(start_server):
    tight = start_server("--max-memory", "16M")
    assert tight.request("POST", "/v1/problems/luogu-p3210/generate", {}).code == "memory_limit"
    assert tight.request("POST", "/v1/problems/leetcode-486/generate", {}).status == 200
