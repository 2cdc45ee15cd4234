"""How requests and replies are framed on a connection."""

import socket

import pytest

from harness import jobs
from harness.client import chunk, head
from harness.jobs import INLINE, SMALL_SCORE
from harness.server import route

SOLVE = route(INLINE.game, INLINE.operation)
WITH_LENGTH = head("POST", SOLVE, {"Content-Length": len(INLINE.body)}) + INLINE.body
CHUNKED = (head("POST", SOLVE, {"Transfer-Encoding": "chunked"})
           + chunk(INLINE.body[:4]) + chunk(INLINE.body[4:]) + chunk(b""))

both_framings = pytest.mark.parametrize("message", [WITH_LENGTH, CHUNKED], ids=["sized", "chunked"])


@both_framings
def test_request_sent_a_byte_at_a_time(server, message):
    connection = server.connect()
    connection.expect("POST", SOLVE)
    for index in range(len(message)):
        assert not connection.is_readable(0.001)
        connection.write(message[index:index + 1])
    assert connection.receive().answer["score"] == SMALL_SCORE


@both_framings
def test_request_cut_at_any_byte_gets_no_answer_and_leaves_nothing_behind(server, message):
    for length in range(len(message) - len("\r\n")):
        with server.connect() as connection:
            connection.write(message[:length])
            connection.socket.shutdown(socket.SHUT_WR)
            assert not connection.read_until_closed().startswith(b"HTTP/1.1 200"), length
    server.wait_until_idle()


def test_large_body_in_chunks(server):
    body = jobs.ones(1_000_001)
    connection = server.begin_upload("card-game", "solve", None)
    for start in range(0, len(body), 7001):
        connection.write(chunk(body[start:start + 7001]))
    connection.write(chunk(b""))
    assert connection.receive().answer["score"] == 500_001


def test_pipelined_requests_are_answered_in_order(server):
    connection = server.connect()
    for value in range(12):
        connection.send("POST", SOLVE, f"[{value}]" + " " * (jobs.MAX_INLINE_BODY * (value % 2)))
    assert [connection.receive().answer["score"] for _ in range(12)] == list(range(12))


def test_connection_outlives_ordinary_refusals(server):
    connection = server.connect()
    for method, target, body, status in [
        ("GET", "/healthz", None, 200),
        ("GET", "/healthz", "ignored", 200),
        ("POST", "/nowhere", "[1]", 404),
        ("PUT", SOLVE, "[1]", 405),
        ("POST", SOLVE, None, 400),
        ("POST", SOLVE, "[0.5]", 422),
        ("POST", SOLVE, "[1]", 200),
    ]:
        assert connection.request(method, target, body).status == status


def test_upload_waits_for_100_continue(server):
    connection = server.begin_upload("card-game", "solve", 3, {"Expect": "100-continue"})
    assert connection.read_head() == (100, {})
    connection.write(b"[7]")
    assert connection.receive().answer["score"] == 7


REFUSED_BY_THE_HEAD = [
    ("/nowhere", {}, 404),
    ("/healthz", {}, 405),
    (SOLVE + "?moves=true", {}, 400),
    (SOLVE, {"Content-Encoding": "gzip"}, 415),
    (SOLVE, {"Content-Type": "multipart/form-data"}, 415),
    (SOLVE, {"Content-Length": 1 << 40}, 413),
]


@pytest.mark.parametrize("waits", [True, False], ids=["waiting", "not waiting"])
@pytest.mark.parametrize("target, headers, status", REFUSED_BY_THE_HEAD, ids=str)
def test_refusal_takes_the_place_of_100_continue(server, target, headers, status, waits):
    body = b" " * (20 * jobs.MIB)
    connection = server.connect()
    connection.send_head("POST", target,
                         {"Content-Length": len(body), "Expect": "100-Continue", **headers})
    if not waits:
        connection.write(body)
    reply = connection.receive()
    assert (reply.status, reply.headers["connection"]) == (status, "close")
    assert ("allow" in reply.headers) == (status == 405)
    assert connection.read_until_closed() == b""


@pytest.mark.parametrize("expectation", [{}, {"Expect": "100-continue"}], ids=str)
def test_only_a_refused_encoding_names_the_one_that_is_read(server, expectation):
    encoded = server.post(*INLINE, {"Content-Encoding": "gzip", **expectation})
    multipart = server.post(*INLINE, {"Content-Type": "multipart/form-data", **expectation})
    assert (encoded.status, encoded.headers["accept-encoding"]) == (415, "identity")
    assert (multipart.status, multipart.headers.get("accept-encoding")) == (415, None)


def headers_of_16_kb(name, count, piece):
    """The request's line and its other headers make up the rest."""
    size = (16 * jobs.KIB - 120) // count - len(name) - len("00: \r\n")
    return {f"{name}{number or ''}": (piece * size)[:size].strip() for number in range(count)}


@pytest.mark.parametrize("headers", [
    headers_of_16_kb("Cookie", 1, "x"),
    headers_of_16_kb("Cookie", 1, "a=" + "b" * 86 + "; "),
    headers_of_16_kb("Authorization", 1, "x"),
    headers_of_16_kb("X-Forwarded", 100, "x"),
    *({"Cookie": "id=" + "x" * size} for size in range(3000, 16_000, 3000)),
], ids=lambda headers: f"{len(headers)} of {len(str(headers))}")
def test_16_kb_of_headers_cookies_included(server, headers):
    connection = server.connect()
    for job in (INLINE, jobs.long_reply(30_000), INLINE):
        assert connection.request("POST", SOLVE, job.body, headers).status == 200


@pytest.mark.parametrize("target, path", [
    ("http://x/healthz", "/healthz"), ("HTTPS://x:8080/healthz?a=/b", "/healthz"),
    ("http://x", "/"), ("http://x?a=/b", "/"), ("http://x/v1/games", "/v1/games")])
def test_target_may_be_a_whole_url(server, target, path):
    connection = server.connect()
    connection.expect("GET", path)
    connection.write(head("GET", target, {}))
    assert connection.receive().answer == server.get(path).answer


def has_library_0_9(server):
    """Only 1.0 refuses this by itself, in HTML."""
    connection = server.connect()
    connection.write(b"GET /healthz HTTP/1.1\r\n\r\n")
    return b"bad_request" in connection.read_until_closed()


def test_cookies_count_as_lines_only_for_library_1_0(server):
    def status(count):
        connection = server.connect()
        connection.write(head("GET", "/healthz", {"Cookie": "; ".join(["name=value"] * count)}))
        return connection.read_head()[0]

    assert status(100) == 200
    assert status(900) == (200 if has_library_0_9(server) else 431)


@pytest.mark.parametrize("header", [
    b"Content-Length : %d", b"Content-Length\t: %d", b"Content-Length: %d\r\n 0",
    b"Content-Length: %d\r\nHost: other", b"Content-Length: %d\0", b"Content-Length: %d\x000",
    b"Content-Length: %d\0\r\nA: b", b"A: b\0Content-Length: %d", b"A: \0Content-Length: %d",
    b"A: b\r\n\0Content-Length: %d", b"A: b\rContent-Length: %d", b"A\rContent-Length: %d",
    b"Content-Length: %d\r\nA: b\r", b"Content-Length: %d\r\nA(b): c",
    b"Content-Length: %d\r\n: b",
], ids=repr)
def test_faulty_header_gets_400_and_its_body_is_not_taken_for_a_request(server, header):
    body = head("GET", "/healthz", {})
    connection = server.connect()
    connection.write(head("GET", "/healthz", {})[:-2] + header % len(body) + b"\r\n\r\n" + body)
    reply = connection.read_until_closed()
    assert reply.startswith(b"HTTP/1.1 400") and b"HTTP/1.1 200" not in reply


@pytest.mark.parametrize("line", [b"GET\0x /healthz", b"GET /healthz\0x", b"GET /healthz?a\0"])
def test_nul_in_the_request_line_is_refused(server, line):
    connection = server.connect()
    connection.write(line + b" HTTP/1.1\r\nHost: x\r\n\r\n")
    assert connection.read_until_closed()[:12] in (b"HTTP/1.1 400", b"")


@pytest.mark.parametrize("host, status", [
    *((host, 200) for host in ["", "a", "a_b-c.example.:80", "a:", "1.2.3.4", "[::1]", "[::1]:80",
                               "[fe80::1%25eth0]", "a%20b", "a:80 \t"]),
    *((host, 400) for host in ["a b/c", "a b", "a/c", "u@a", "a:b", "a:1:2", "::1", "[::1",
                               "[::1]a", "a?b", "a#b", "<a>", "\xe9", "http://a"])])
def test_host_is_a_name_and_a_port(server, host, status):
    connection = server.connect()
    connection.write(f"GET /healthz HTTP/1.1\r\nHost: {host}\r\n\r\n".encode("latin-1"))
    assert connection.read_head()[0] == status


def test_spaces_around_a_value_and_empty_values_are_no_fault(server):
    connection = server.connect()
    connection.expect("GET", "/healthz")
    connection.write(b"\r\nGET /healthz?a=%20&b HTTP/1.1\r\n"
                     b"Host:x\r\nA:\r\nB: \t b \t\r\nC:  \r\n\r\n")
    assert connection.receive().status == 200


def test_space_after_chunked_is_read_or_named(server):
    connection = server.connect()
    connection.expect("POST", SOLVE)
    connection.write(CHUNKED.replace(b"chunked", b"chunked "))
    reply = connection.receive()
    if has_library_0_9(server):
        assert 'a space after "chunked"' in reply.detail
    else:
        assert reply.answer["score"] == SMALL_SCORE


@pytest.mark.parametrize("rest", [b"\tc", b" c\r\nD: e"])
def test_folded_value_is_refused_or_joined(server, rest):
    connection = server.connect()
    connection.write(head("GET", "/healthz", {"A": "b"})[:-2] + rest + b"\r\n\r\n")
    assert connection.read_head()[0] == (400 if has_library_0_9(server) else 200)


def test_lines_may_end_in_a_bare_line_feed(server):
    connection = server.connect()
    connection.write(b"GET /healthz HTTP/1.1\nHost: x\n\n")
    assert connection.read_head()[0] == 200


def test_folded_line_does_not_become_part_of_a_name(server):
    connection = server.connect()
    connection.write(head("POST", SOLVE, {"Content-": "3\r\n Length"}) + b"[7]")
    assert connection.read_head()[0] == 400


def test_chunked_http_1_0_connection_is_closed(server):
    connection = server.connect()
    connection.write(CHUNKED.replace(b"/1.1\r\n", b"/1.0\r\nConnection: keep-alive\r\n")
                     + WITH_LENGTH)
    assert connection.read_until_closed().count(b"\r\nDate: ") == 1


def test_long_reply_is_chunked(server):
    reply = server.post(*jobs.long_reply(50_000))
    assert reply.headers["transfer-encoding"] == "chunked"
    assert [turn["player"] for turn in reply.answer["moves"]] == ["first", "second"] * 25_000


def test_long_reply_reaches_an_http_1_0_client(server):
    body = jobs.long_reply(50_000).body
    connection = server.connect()
    connection.expect("POST", SOLVE)
    connection.write(head("POST", SOLVE, {"Content-Length": len(body)}).replace(b"/1.1", b"/1.0"))
    connection.write(body)
    assert len(connection.receive().answer["moves"]) == 50_000


@pytest.mark.parametrize("encodings", ["identity", "", "Identity \t", ",", "identity, ,identity"])
def test_identity_is_no_content_encoding(server, encodings):
    assert server.post(*INLINE, {"Content-Encoding": encodings}).answer["score"] == SMALL_SCORE


def test_encoding_is_found_anywhere_in_a_list(server):
    assert '"br"' in server.post(*INLINE, {"Content-Encoding": "identity, br ,"}).detail


@pytest.mark.parametrize("headers", [
    {"Content-Length": 3, "content-length": 4},
    {"Content-Length": 3, "Transfer-Encoding": "chunked"},
    {"Transfer-Encoding": "chunked", "transfer-encoding": "chunked"},
    {"Transfer-Encoding": "gzip"},
    {"Transfer-Encoding": "gzip, chunked"},
], ids=str)
def test_ambiguous_framing_is_refused_and_the_connection_closed(server, headers):
    connection = server.connect()
    connection.send_head("POST", SOLVE, headers)
    reply = connection.receive()
    assert (reply.code, reply.headers["connection"].lower()) == ("bad_request", "close")


def test_host_is_required(server):
    connection = server.connect()
    connection.expect("GET", "/healthz")
    connection.write(b"GET /healthz HTTP/1.1\r\n\r\n")
    assert connection.receive().code == "bad_request"


@pytest.mark.parametrize("message", [
    b"nonsense\r\n\r\n",
    head("POST", SOLVE, {"Content-Length": "three"}),
    head("POST", SOLVE, {"Content-Length": "9" * 30}),
    head("POST", SOLVE, {"Transfer-Encoding": "chunked"}) + b"zz\r\n",
    head("GET", "/healthz", {"Cookie": "x" * 100_000}),
], ids=["request line", "length", "huge length", "chunk", "long header"])
def test_broken_http_ends_only_its_own_connection(server, message):
    connection = server.connect()
    connection.write(message)
    reply = connection.read_until_closed()
    assert reply == b"" or reply.startswith(b"HTTP/1.1 4")
    assert server.post(*INLINE).answer["score"] == SMALL_SCORE
    server.wait_until_idle()
