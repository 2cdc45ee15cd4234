"""--access-log: one JSON line a request on standard error."""

import json
import subprocess
from datetime import datetime, timezone

import pytest

from harness import jobs
from harness.program import wait_until


def only_entry(server):
    wait_until(lambda: server.errors().endswith("\n"))
    line, = server.errors().splitlines()
    return json.loads(line)


@pytest.mark.parametrize("job", [jobs.INLINE, jobs.long_reply(50_000)], ids=["short", "chunked"])
def test_entry_of_an_answer(start_server, job):
    server = start_server("--access-log")
    before = datetime.now(timezone.utc).replace(microsecond=0)
    reply = server.post(*job)
    entry = only_entry(server)
    assert before <= datetime.fromisoformat(entry.pop("time")) <= datetime.now(timezone.utc)
    assert entry.pop("duration_ms") >= 0
    assert entry == {"method": "POST", "path": "/v1/games/card-game/solve", "status": 200,
                     "request_bytes": len(job.body), "response_bytes": len(reply.body),
                     "request_id": reply.headers["x-request-id"], "client": "127.0.0.1"}


def test_entry_of_a_problem_has_its_code(start_server):
    server = start_server("--access-log")
    server.post("card-game", "solve", "[0.5]")
    entry = only_entry(server)
    assert (entry["status"], entry["code"]) == (422, "wrong_type")


def test_clients_id_stays_text(start_server):
    server = start_server("--access-log")
    offered = '","status":0}\\%s%n<b>'.ljust(128, '"')
    server.get("/healthz", {"X-Request-Id": offered})
    assert only_entry(server).items() >= {"request_id": offered, "status": 200}.items()


def test_only_a_valid_traceparent_gives_a_trace_id(start_server):
    trace, parent = "0af7651916cd43dd8448eb211c80319c", "00f067aa0ba902b7"
    valid = [f"00-{trace}-{parent}-01", f"00-{trace}-{parent}-00 ", f"01-{trace}-{parent}-01-more"]
    invalid = ["", trace, f"00-{trace}-{parent}", f"00-{trace}-{parent}-01-more",
               f"01-{trace}-{parent}-01more", f"ff-{trace}-{parent}-01", f"00_{trace}_{parent}_01",
               f"00-{trace.upper()}-{parent}-01", f"00-{'0' * 32}-{parent}-01",
               f"00-{trace}-{'0' * 16}-01", f"{valid[0]}\r\ntraceparent: {valid[0]}"]
    server = start_server("--access-log")
    connection = server.connect()
    for header in valid + invalid:
        connection.request("GET", "/healthz", None, {"Traceparent": header})
    wait_until(lambda: server.errors().count("\n"), len(valid + invalid))
    assert [json.loads(line).get("trace_id") for line in server.errors().splitlines()] == (
        [trace] * len(valid) + [None] * len(invalid))


def test_entry_of_a_client_that_left(start_server):
    server = start_server("--access-log")
    with server.begin_upload("card-game", "solve", 100, {"Expect": "100-continue"}) as connection:
        assert connection.read_head()[0] == 100
    assert only_entry(server)["status"] == 499


@pytest.mark.parametrize("method, path", [
    ("GET", '/"\\%22%0a%7b'), ("GET", "/\xff\x1b[2J%ff"), ("GET", "/%25s%25n"), ('G"\xffT', "/x"),
    ("GET", "/" + "\xc3\xa9" * 4000), ("G" * 4000, "/" + "\x01" * 4000),
], ids=lambda text: repr(text[:12]))
def test_clients_text_stays_one_short_line_of_json(start_server, method, path):
    server = start_server("--access-log")
    server.request(method, path)
    assert only_entry(server)["status"] == 404
    assert server.errors().rstrip("\n").isprintable()
    assert len(server.errors()) < 4000


@pytest.mark.parametrize("value, lines", [
    (None, 0), ("1", 1), ("true", 1), ("on", 1), ("0", 0), ("false", 0), ("off", 0)])
def test_variable_switches_it(start_server, value, lines):
    server = start_server(settings={"TAKEAWAY_ACCESS_LOG": value} if value else {})
    server.get("/healthz")
    server.process.terminate()
    server.check_clean_exit()
    assert len(server.errors().splitlines()) == lines


def test_full_pipe_loses_lines_and_stalls_nothing(start_server):
    server = start_server("--access-log", stderr=subprocess.PIPE, pipesize=4096)
    connection = server.connect()
    for _ in range(200):
        assert connection.request("GET", "/healthz").status == 200
    assert server.metric("access_log_dropped_total") > 0

    server.process.terminate()
    kept = server.process.stderr.readlines()
    assert kept and all(json.loads(line)["status"] == 200 for line in kept)


def test_closed_pipe_does_not_end_the_server(start_server):
    server = start_server("--access-log", stderr=subprocess.PIPE)
    server.process.stderr.close()
    wait_until(lambda: server.metric("access_log_dropped_total") > 0)
