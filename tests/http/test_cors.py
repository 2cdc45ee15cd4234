"""--cors-origin."""

import pytest

from harness import jobs

ORIGIN = "https://tutor.example"
FROM_THE_ORIGIN = {"Origin": ORIGIN}
ALLOW_ORIGIN = "access-control-allow-origin"
SOLVE = "/v1/games/card-game/solve"
PREFLIGHT = {**FROM_THE_ORIGIN, "Access-Control-Request-Method": "POST",
             "Access-Control-Request-Headers": "content-type"}

one_origin_or_any = pytest.mark.parametrize("allowed", [ORIGIN, "*"])


def test_no_origin_is_allowed_by_default(server):
    preflight = server.request("OPTIONS", SOLVE, headers=PREFLIGHT)
    assert preflight.code == "method_not_allowed"
    assert ALLOW_ORIGIN not in preflight.headers
    assert ALLOW_ORIGIN not in server.post(*jobs.INLINE, FROM_THE_ORIGIN).headers


@one_origin_or_any
def test_preflight(start_server, allowed):
    reply = start_server("--cors-origin", allowed).request("OPTIONS", SOLVE, headers=PREFLIGHT)
    assert (reply.status, reply.headers[ALLOW_ORIGIN]) == (204, allowed)
    assert "POST" in reply.headers["access-control-allow-methods"]
    assert {"content-type", "x-request-id", "traceparent"} <= set(
        reply.headers["access-control-allow-headers"].lower().split(", "))


def test_preflight_lets_a_page_read_that_its_route_is_wrong(start_server):
    server = start_server("--cors-origin", ORIGIN)
    assert server.request("OPTIONS", "/v1/games/chess/solve", headers=PREFLIGHT).status == 204


@one_origin_or_any
def test_replies_and_errors(start_server, allowed):
    server = start_server("--cors-origin", allowed, "--max-body", "64K", "--timeout", 1)
    oversized = server.begin_upload("card-game", "solve", None, FROM_THE_ORIGIN)
    oversized.write(b"20000\r\n" + b" " * 0x20000)
    replies = [
        server.get("/v1/games", FROM_THE_ORIGIN),
        server.post(*jobs.ON_A_WORKER, FROM_THE_ORIGIN),
        server.get("/nowhere", FROM_THE_ORIGIN),
        server.post("card-game", "solve", "[0.5]", FROM_THE_ORIGIN),
        oversized.receive(),
        server.begin_upload("card-game", "solve", jobs.MIB, FROM_THE_ORIGIN).receive(),
        server.begin_upload("card-game", "solve", 9, FROM_THE_ORIGIN).receive(),
    ]
    assert [(reply.status, reply.headers.get(ALLOW_ORIGIN)) for reply in replies] == [
        (status, allowed) for status in (200, 200, 404, 422, 413, 413, 408)]


def test_page_may_read_our_headers(start_server):
    reply = start_server("--cors-origin", ORIGIN).post(*jobs.INLINE, FROM_THE_ORIGIN)
    exposed = reply.headers["access-control-expose-headers"].lower().split(", ")
    assert {"server-timing", "retry-after", "x-request-id"} <= set(exposed)


def test_another_origin_is_not_echoed(start_server):
    server = start_server("--cors-origin", ORIGIN)
    reply = server.post(*jobs.INLINE, {"Origin": "https://other.example"})
    assert reply.headers.get(ALLOW_ORIGIN) in (None, ORIGIN)


@pytest.mark.parametrize("given, sent", [
    ("https://Example.com:443", "https://example.com"),
    ("HTTP://example.com:80", "http://example.com"),
    ("http://example.com:443", "http://example.com:443"),
    ("https://example.com:80", "https://example.com:80"),
    ("http://localhost:03000", "http://localhost:3000"),
    ("http://[::A]:80", "http://[::a]"),
])
def test_origin_is_sent_as_a_browser_writes_it(start_server, given, sent):
    assert start_server("--cors-origin", given).get("/healthz").headers[ALLOW_ORIGIN] == sent
