"""/metrics."""

import os
import re
import resource
import time
from pathlib import Path

import pytest

from harness import jobs, specification
from harness.program import wait_until


def make_varied_requests(server):
    server.post(*jobs.INLINE)
    server.post(*jobs.ON_A_WORKER)
    server.post("coin-game", "review", "{}")
    server.post("block-game", "judge", "10")
    server.get("/v1/games")
    server.get("/openapi.yaml")
    server.get("/nowhere")


def test_they_are_the_ones_that_are_specified(server):
    table = specification.DOCUMENT["paths"]["/metrics"]["get"]["description"]
    assert set(re.findall(r"^# TYPE (\w+) (\w+)$", server.get("/metrics").answer, re.M)) == set(
        re.findall(r"^\| `(\w+)` \| (\w+) \|", table, re.M))


def test_requests_are_counted_by_game_operation_and_status(start_server):
    server = start_server()
    make_varied_requests(server)
    for count, game, operation, status in [
        (2, "card-game", "solve", 200),
        (1, "coin-game", "review", 422),
        (1, "block-game", "judge", 200),
        (1, "none", "games", 200),
        (1, "none", "file", 200),
        (1, "none", "none", 404),
    ]:
        server.wait_for_metric("requests_total", count, game=game, operation=operation,
                               status=status)


def test_histogram_counts_each_request_once(start_server):
    server = start_server("--timeout", 2)
    assert server.post(*jobs.INLINE).status == 200
    assert server.begin_upload("card-game", "solve", 9).receive().code == "upload_timeout"
    server.close_connections()
    server.wait_for_metric("request_duration_seconds_count", 2, operation="solve")

    buckets = {float(bound): int(count) for bound, count in re.findall(
        r'_bucket\{operation="solve",le="(.+)"\} (\d+)', server.get("/metrics").answer)}
    assert list(buckets.values()) == sorted(buckets.values())
    assert buckets[float("inf")] == 2
    assert all(count < 2 for bound, count in buckets.items() if bound < 1.9)
    assert server.metric("request_duration_seconds_sum", operation="solve") >= 1.9


def test_no_label_takes_a_clients_text(server):
    server.get("/marker")
    server.post("marker", "solve", "[1]")
    server.post("coin-game", "marker", "[1]")
    server.request("MARKER", "/healthz?marker")
    assert "marker" not in server.get("/metrics").answer.lower()


def test_gauges_follow_the_load(start_server):
    server = start_server("--workers", 1)
    jobs.occupy_workers(server)
    jobs.enqueue(server)
    server.wait_for_metric("connections", 3)  # the scrape is the third
    wait_until(lambda: server.metric("reserved_bytes") > len(jobs.endless().body))

    server.close_connections()
    server.wait_until_idle()
    server.wait_for_metric("connections", 1)


def test_build_info_has_the_release(server):
    assert server.metric("build_info", version=server.get("/v1").answer["version"]) == 1


def test_process_metrics_are_what_the_kernel_says(start_server):
    before = time.time()
    server = start_server("--workers", 1)
    pid = server.process.pid

    def cpu_seconds():
        ticks = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    connection = server.connect()
    while cpu_seconds() < 0.1:
        connection.request("POST", "/v1/games/coin-game/solve", jobs.dear_row(8000))
    metrics = {name: float(value) for name, value in re.findall(
        r"^process_(\w+) (\S+)$", connection.request("GET", "/metrics").answer, re.M)}
    assert metrics["cpu_seconds_total"] == pytest.approx(cpu_seconds(), abs=0.05)
    assert before - 2 <= metrics["start_time_seconds"] <= time.time()
    assert metrics["resident_memory_bytes"] == pytest.approx(server.memory("VmRSS"), rel=0.5)
    assert metrics["virtual_memory_bytes"] == pytest.approx(server.memory("VmSize"), rel=0.5)
    assert metrics["open_fds"] == len(os.listdir(f"/proc/{pid}/fd"))
    assert metrics["max_fds"] == resource.prlimit(pid, resource.RLIMIT_NOFILE)[0]
