"""X-Request-Id."""

import re

import pytest

from harness import jobs
from harness.client import chunk, head

NEW_ID = re.compile("[0-9a-f]{32}")


@pytest.mark.parametrize("headers", [{"X-Request-Id": "order-7"}, {}], ids=["given", "made"])
def test_every_kind_of_reply_has_one(start_server, headers):
    server = start_server("--cors-origin", "*", "--max-body", "256K", "--timeout", "1s")
    late = server.begin_upload("card-game", "solve", 9, headers)
    oversized = server.begin_upload("card-game", "solve", None, headers)
    oversized.write(chunk(b" " * 300_000))
    badly_framed = server.connect()
    badly_framed.expect("GET", "/")
    badly_framed.write(head("GET", "/", headers).replace(b"localhost", b"a:b"))
    replies = [
        server.post(*jobs.INLINE, headers),
        server.post(*jobs.long_reply(5000), headers),
        server.get("/", headers),
        server.request("HEAD", "/healthz", None, headers),
        server.request("OPTIONS", "/v1", None, headers),
        server.get("/nowhere", headers),
        badly_framed.receive(),
        server.begin_upload("chess", "solve", 9, {"Expect": "100-continue", **headers}).receive(),
        server.begin_upload("card-game", "solve", jobs.MIB, headers).receive(),
        oversized.receive(),
        late.receive(),
    ]
    assert [reply.status for reply in replies] == [200] * 4 + [204, 404, 400, 404, 413, 413, 408]
    ids = [reply.headers["x-request-id"] for reply in replies]
    if headers:
        assert set(ids) == {"order-7"}
    else:
        assert all(map(NEW_ID.fullmatch, ids)) and len(set(ids)) == len(ids)


@pytest.mark.parametrize("offered", ["1", "x" * 128, "".join(map(chr, range(33, 127))), "%s%n \t"])
def test_clients_own_comes_back(server, offered):
    reply = server.get("/healthz", {"x-request-id": offered})
    assert reply.headers["x-request-id"] == offered.strip()


@pytest.mark.parametrize("offered", [
    "", "x" * 129, "two words", "a\tb", "\xe9", "a\x1b[2J", "a\x7f", "a\r\nX-Request-Id: b"])
def test_any_other_is_replaced(server, offered):
    reply = server.get("/healthz", {"X-Request-Id": offered})
    assert reply.status == 200 and NEW_ID.fullmatch(reply.headers["x-request-id"])


def test_ids_differ_between_requests_and_between_servers(start_server):
    ids = []
    for connection in start_server().connect(), start_server().connect():
        connection.request("GET", "/healthz", None, {"X-Request-Id": "x" * 100})
        ids += [connection.request("GET", "/healthz").headers["x-request-id"] for _ in range(100)]
    assert all(map(NEW_ID.fullmatch, ids)) and len(set(ids)) == 200
