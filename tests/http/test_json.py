"""JSON syntax: every form that is ordinary input, and what is refused."""

import codecs
import json

import pytest
from hypothesis import given, settings, strategies

from harness import reference

REQUEST = '{\n"values": [1, 2, 5, 2]\n}'
ANSWER = reference.solve("card-game", json.loads(REQUEST))


def solve(server, body, headers=None):
    return server.post("card-game", "solve", body, headers)


@pytest.mark.parametrize("body", [
    "[1,2,5,2]",
    " \t\r\n[ 1 ,\t2\n,\r5 , 2 ] \n\n",
    REQUEST.replace("\n", "\r\n\r\n"),
    REQUEST.replace("\n", "\r"),
    codecs.BOM_UTF8 + REQUEST.encode(),
    codecs.BOM_UTF16_LE + REQUEST.encode("utf-16-le"),
    codecs.BOM_UTF16_BE + REQUEST.encode("utf-16-be"),
    REQUEST.encode("utf-16-le"),
    REQUEST.encode("utf-16-be"),
    r'{"\u0076alu\u0065s":[1,2,5,2]}',
    '{"moves":false,"history":[],"values":[1,2,5,2]}',
    '{"values":[1,2,5,2],"history":null,"moves":null}',
])
def test_ordinary_form(server, body):
    assert solve(server, body).answer == ANSWER


def test_byte_order_mark_before_the_shortest_body(server):
    assert solve(server, codecs.BOM_UTF8 + b"[]").answer["score"] == 0


@pytest.mark.parametrize("media_type", [
    "application/json", "application/json; charset=utf-8", "application/x-www-form-urlencoded",
    "text/plain", "application/octet-stream"])
def test_route_decides_the_format(server, media_type):
    assert solve(server, REQUEST, {"Content-Type": media_type}).answer == ANSWER


@pytest.mark.parametrize("text, value", [
    ("-0", 0), ("0.0", 0), ("0e999999999999999999999", 0), ("12.0", 12), ("1e3", 1000),
    ("1E+3", 1000), ("-1.25e2", -125), ("1200e-2", 12), ("0.001e3", 1),
    ("1" + "0" * 40 + "e-40", 1), ("7." + "0" * 40, 7), ("2147483648", 2**31),
    ("1000000000000000", 10**15), ("5000000000000001", 5000000000000001),
    ("-9007199254740991", 1 - 2**53), ("9.007199254740991e15", 2**53 - 1),
])
def test_integer_is_read_and_written_exactly(server, text, value):
    assert solve(server, f"[{text}]").answer["score"] == value


def test_integers_of_every_width(server):
    values = [sign * (10**digits + step)
              for digits in range(16) for step in (-1, 0) for sign in (1, -1)]
    results = server.post("card-game", "batch", {"requests": [[each] for each in values]}).answer
    assert [entry["result"]["score"] for entry in results["results"]] == values


@pytest.mark.parametrize("text", [
    "1.5", "-0.1", "1.0000000000000000001", "1e-1", "125e-2", "1e-999999999999999999999"])
def test_fraction_is_not_rounded(server, text):
    assert solve(server, f"[1,{text}]").fault == ("wrong_type", "/values/1")


@pytest.mark.parametrize("text", [
    "9223372036854775808", "-9223372036854775809", "18446744073709551617", "1e19", "1e999",
    "1e999999999999999999999", "9" * 60])
def test_huge_integer_does_not_wrap(server, text):
    assert solve(server, f"[1,{text}]").code == "out_of_range"


@pytest.mark.parametrize("body", [
    b"", b" \n", codecs.BOM_UTF8,
    b"[01]", b"[-01]", b"[1.]", b"[.5]", b"[-.5]", b"[1.e2]", b"[+1]", b"[1e]", b"[1e+]", b"[-]",
    b"[0x10]", b"[1_000]", b"[NaN]", b"[Infinity]", b"[tru]", b"[True]", b"[None]", b"[nul]",
    b"[1 2]", b"[,1]", b"[1,,2]", b"[1;2]", b"[1}", b"(1,2)", b"[1] x", b"[1][2]", b"{}{}",
    b"[1]\0", b"[\0001]", b"[\x0c1]", b"[1,\xc2\xa02]", b"[\xe2\x88\x921]", b"[1,...]",
    b"{values:[1]}", b'{"values" [1]}', b'{"values"=[1]}', b'{"values":}', b'{"values":[1]]',
    b'{"values":[1] "moves":true}', b'{1:2}', b"values=1,2,3", b"@request.json",
    b'["\n"]', b'["\t"]', b'["\\x"]', b'["\\u12"]', b'["\\uZZZZ"]',
    b'["\xff"]', b'["\x80"]', b'["\xc3"]', b'["\xc0\xaf"]', b'["\xe0\x80\xaf"]',
    b'["\xed\xa0\x80"]', b'["\xf0\x80\x80\xaf"]', b'["\xf4\x90\x80\x80"]', b'["\xe2\x82',
    codecs.BOM_UTF16_LE + b"[\0001\0]",
    codecs.BOM_UTF16_LE + '["\ud800"]'.encode("utf-16-le", "surrogatepass"),
    codecs.BOM_UTF16_BE + '["\udc00"]'.encode("utf-16-be", "surrogatepass"),
    codecs.BOM_UTF16_BE + "[1]\ud800".encode("utf-16-be", "surrogatepass"),
])
def test_malformed(server, body):
    assert solve(server, body).code == "invalid_json"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_fault_has_its_line_and_column(server, line_end, encoding):
    body = line_end.join(["{", "", '  "values": [1, x]', "}"]).encode(encoding)
    assert "line 3, column 17" in solve(server, body).detail.lower()


def test_column_counts_characters(server):
    assert "line 1, column 7" in solve(server, '["é€",x]').detail.lower()


def test_body_cut_at_any_byte_is_malformed(server):
    body = '{"values":[1,-2.0e+1,300],"history":["l\\u0065ft"],"moves":true,"é😀":[null,false]}'
    for whole in (body.encode(), body.encode("utf-16")):
        for length in range(len(whole)):
            assert solve(server, whole[:length]).code == "invalid_json", whole[:length]


documents = strategies.recursive(
    strategies.none() | strategies.booleans() | strategies.integers() | strategies.text()
    | strategies.floats(allow_nan=False, allow_infinity=False),
    lambda inner: strategies.lists(inner) | strategies.dictionaries(
        strategies.sampled_from(["values", "history", "moves", "max_take", "other"]), inner),
    max_leaves=8)


@settings(max_examples=200)
@given(document=documents, escaped=strategies.booleans())
def test_any_json_is_answered_or_refused_for_its_content(server, document, escaped):
    reply = server.post("coin-game", "solve", json.dumps(document, ensure_ascii=escaped))
    assert reply.status in (200, 422), reply
