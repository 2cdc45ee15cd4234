"""`takeaway check GAME` tells right services from wrong ones, and says what it found."""

import json
import re
import shlex
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from harness import checking, program, reference
from harness.catalogue import GAMES, each_game


def check(game, *command, flags=()):
    return checking.check(game, *flags, "--", *command)


def report_on(game, *command, flags=()):
    return program.run("check", game, "--time-limit", program.PATIENCE, *flags, "--",
                       *command).stdout


@each_game(GAMES)
def test_solve_is_accepted(game):
    required = {"subtraction-game": ["--takes=1,3,4"], "octal-game": ["--code=0.77"],
                "heap-game": ["--rules=n -> n - k for k in range(1, n // 2 + 1)"]}.get(game, [])
    finding = check(game, program.binary(), "solve", game,
                    flags=["--cases", 10, *required])
    assert (finding["verdict"], finding["cases"]) == ("accepted", 10)


THREE_FIVES = ["--cases", 1, "--min-count", 3, "--max-count", 3, "--min-value", 5, "--max-value", 5]


@pytest.mark.parametrize("answer, headline", [
    ("10", "Accepted"),
    ("5", "Accepted"),
    ("first", "Accepted"),
    ("11", "Wrong answer"),
    ("tie", "Wrong answer"),
    ('{"score":10}', "Accepted"),
    ('{\n "winner": "first",\n "margin": 5, "took": [1.5]\n}', "Accepted"),
    ('{"score":10,"nim_value":3}', "Accepted"),
    ('{"score":10,"moves":["right","left","left"]}', "Accepted"),
    ('{"score":10,"moves":[{"player":"first","move":99,"gain":0}]}', "Wrong answer"),
    ('{"score":10,"second_player_score":6}', "Wrong answer"),
    ('{"score":10,"winner":"tie"}', "Wrong answer"),
    ('{"nim_value":3}', "No answer"),
    ('{"error":"Unsupported Media Type"}', "No answer"),
    ("<h1>500 Internal Server Error</h1>", "No answer"),
    ('{"score":10', "No answer"),
    ('{"score":10},"reply":{"score":10}', "No answer"),
    ("", "No answer"),
])
def test_answer_is_bare_or_json(answer, headline):
    assert report_on("card-game", "echo", answer, flags=THREE_FIVES).startswith(headline)


def test_bare_answer_of_a_win_game_is_the_winner():
    one_heap = ["--cases", 5, "--min-count", 1, "--max-count", 1, "--min-value", 1]
    assert check("nim", "echo", "first", flags=one_heap)["verdict"] == "accepted"
    assert check("nim", "echo", "first", flags=[*one_heap, "--misere"])["input"] == (
        '{"values":[1],"misere":true}\n')


def test_verdict_states_the_bounds_and_what_was_compared():
    answer = '{"winner":"first","score":10}'
    assert report_on("card-game", "echo", answer, flags=THREE_FIVES).splitlines() == [
        "Accepted on 1 case.", "Compared: score, winner.",
        "Bounds: --min-count 3 --max-count 3 --min-value 5 --max-value 5"]
    assert check("card-game", "echo", answer, flags=THREE_FIVES) == {
        "verdict": "accepted", "cases": 1, "checked": ["score", "winner"],
        "bounds": {"min_count": 3, "max_count": 3, "min_value": 5, "max_value": 5}}


class JsonOnlyService(BaseHTTPRequestHandler):
    """It plays greedily, and is broken at any other path than /solve."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        row, totals = request["values"], [0, 0]
        for turn in range(len(row)):
            totals[turn % 2] += row.pop(0 if row[0] >= row[-1] else -1)
        if self.headers["Content-Type"] != "application/json" or self.path != "/solve":
            return self.send_error(415 if self.path == "/solve" else 500)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"score": totals[0]}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def address(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), JsonOnlyService) as service:
        threading.Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        yield f"127.0.0.1:{service.server_port}"
        service.shutdown()


def documented_curl(url):
    page = (program.ROOT / "docs/checking.md").read_text()
    return [*shlex.split(re.search(r"-- (curl .*) localhost:9000/solve", page)[1]), url]


def test_documented_line_finds_a_small_request_that_a_service_gets_wrong(address):
    finding = check("card-game", *documented_curl(f"{address}/solve"))
    request = json.loads(finding["input"])
    assert finding["verdict"] == "wrong_answer" and len(request["values"]) <= 6
    assert json.loads(finding["expected"]) == reference.solve("card-game", request)
    assert json.loads(finding["got"])["score"] != reference.score("card-game", request["values"])


def test_failed_request_is_a_failure_to_answer(address):
    report = report_on("card-game", *documented_curl(f"{address}/broken"))
    assert report.startswith("No answer on case 1: exit status 22.") and "error: 500" in report
    report = report_on("card-game", "curl", "-sd", "@-", f"{address}/solve")
    assert report.startswith("No answer on case 1") and "415" in report
