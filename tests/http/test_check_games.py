"""`takeaway check GAME` tells right services from wrong ones, and says what it found."""

import json
import os
import re
import shlex
import struct
import threading
from contextlib import contextmanager
from ctypes import c_int32
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import count

import pytest

from harness import checking, program, reference
from harness.catalogue import GAMES, each_game
from harness.services import TEXTBOOKS, Service


def check(game, *command, flags=()):
    return checking.check(game, *flags, "--", *command)


def report_on(game, *command, flags=()):
    return program.run("check", game, "--time-limit", program.PATIENCE, *flags, "--",
                       *command).stdout


ASKS = 'cd "$0"; read -r line; echo "$line" > requests; read line < replies; exec cat reply'


@contextmanager
def command_for(folder, answer):
    """A command that asks a function of this process, which costs less than starting Python."""
    pipes = [folder / "requests", folder / "replies"]
    for pipe in pipes:
        os.mkfifo(pipe)
    requests, replies = (open(os.open(pipe, os.O_RDWR), mode) for pipe, mode in zip(pipes, "rw"))

    def serve():
        while request := json.loads(requests.readline()):
            with open(folder / "reply", "w") as file:
                try:
                    json.dump(answer(request), file)
                finally:
                    file.flush()
                    print(file=replies, flush=True)

    thread = threading.Thread(target=serve, daemon=True)
    thread.start()
    with requests, replies:
        yield "sh", "-c", ASKS, folder
        pipes[0].write_text("null\n")
        thread.join()
    for pipe in pipes:
        pipe.unlink()


def with_each_number(value, change):
    if isinstance(value, dict):
        return {name: with_each_number(member, change) for name, member in value.items()}
    if isinstance(value, list):
        return [with_each_number(item, change) for item in value]
    return change(value) if isinstance(value, int) else value


def with_narrow_numbers(change):
    """In a game with points it is the total that does not fit, and elsewhere a heap."""
    def answer(service, request):
        if service.scoring == "win":
            return service.outcome(with_each_number(request, lambda heap: abs(change(heap))))
        return with_each_number(service.outcome(request), change)

    return answer


def reads_three_dozen(service, request):
    return service.outcome({name: [pile[:12] for pile in items] if name in ("rows", "stacks")
                            else items[:36] for name, items in request.items()})


def with_moves(change):
    """The change returns None where it can do no harm."""
    def answer(service, request):
        line = service.line(request)
        moves = change(line, service.textbook(request)) if line else None
        return service.outcome(request) | ({} if moves is None else {"moves": moves})

    return answer


def bare(line):
    return [move for move, _ in line]


def blunders_first(_, solved):
    step = next(solved.steps(solved.start, is_best=False), None)
    return step and [step[0], *bare(solved.line(step[1], 999))]


FAULTS = {
    "overflows 32 bits": with_narrow_numbers(lambda number: c_int32(number).value),
    "rounds through a float": with_narrow_numbers(
        lambda number: int(struct.unpack("f", struct.pack("f", number))[0])),
    "reads three dozen values": reads_three_dozen,
    "lists an illegal move": with_moves(
        lambda line, _: [*bare(line[:-1]), with_each_number(line[-1][0], lambda _: 10**12)
                         if not isinstance(line[-1][0], str) else "middle"]),
    "lists a move that is not optimal": with_moves(blunders_first),
    "cuts its moves short": with_moves(lambda line, _: bare(line[:-1])),
    "has a wrong gain": with_moves(
        lambda line, _: [*bare(line[:-1]), {"move": line[-1][0], "gain": line[-1][1] + 1}]),
}
# A game that is solved by a table has no large heaps, and some have only one or two.
HARMLESS = {
    "wythoff-game": ["reads three dozen values"],
    "stone-game-iv": ["overflows 32 bits", "rounds through a float", "reads three dozen values"],
    "grundy-game": ["overflows 32 bits", "rounds through a float"],
}


def assert_caught_at_once(folder, game, service, fault):
    asked = []

    def answer(request):
        if any(asked):
            return {"winner": "nobody"}  # which makes shrinking quick
        reply = FAULTS[fault](service, request)
        asked.append(reply != service.outcome(request))
        return reply

    with command_for(folder, answer) as command:
        finding = check(game, *command)
    assert (fault, finding["verdict"], finding["cases"]) == (fault, "wrong_answer", len(asked))
    assert asked[-1]


@pytest.mark.bulk
@pytest.mark.parametrize("game", TEXTBOOKS)
def test_with_no_options_only_a_right_service_passes(tmp_path, game):
    service = Service(game)
    numbers = count()

    def answer(request):
        """Lines are slow to find, so it lists only some. Every other one breaks ties as we do."""
        number = next(numbers)
        lists_moves = number < 30 or number % 29 == 0
        return service.outcome(request) | (
            {"moves": bare(service.line(request, rank=number % 2))} if lists_moves else {})

    with command_for(tmp_path, answer) as command:
        finding = check(game, *command)
    assert (finding["verdict"], finding["cases"]) == ("accepted", 300), finding
    assert finding["checked"][-1] == "moves"
    for fault in FAULTS:
        if fault not in HARMLESS.get(game, []) and not (
                fault == "has a wrong gain" and service.scoring == "win"):
            assert_caught_at_once(tmp_path, game, service, fault)


@each_game(GAMES)
def test_solve_is_accepted_with_its_moves(game):
    required = {"subtraction-game": ["--takes=1,3,4"], "octal-game": ["--code=0.77"],
                "heap-game": ["--rules=n -> n - k for k in range(1, n // 2 + 1)"]}.get(game, [])
    finding = check(game, program.binary(), "solve", game,
                    flags=["--cases", 10, "--moves", *required])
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


@pytest.mark.parametrize("answer", ["10", '{"score":10}'])
def test_moves_that_are_asked_for_must_be_given(answer):
    finding = check("card-game", "echo", answer, flags=[*THREE_FIVES, "--moves"])
    assert json.loads(finding["input"]) == {"values": [5, 5, 5], "moves": True}
    assert finding["verdict"] == "wrong_answer" and "moves" in finding["detail"]


def test_verdict_states_the_bounds_and_what_was_compared():
    answer = '{"winner":"first","score":10}'
    assert report_on("card-game", "echo", answer, flags=THREE_FIVES).splitlines() == [
        "Accepted on 1 case.", "Compared: score, winner.",
        "Bounds: --min-count 3 --max-count 3 --min-value 5 --max-value 5"]
    assert check("card-game", "echo", answer, flags=THREE_FIVES) == {
        "verdict": "accepted", "cases": 1, "checked": ["score", "winner"],
        "bounds": {"min_count": 3, "max_count": 3, "min_value": 5, "max_value": 5}}


@pytest.mark.parametrize("can_take, option", [
    (lambda values: min(values, default=0) >= 0, "--min-value"),
    (lambda values: max(values, default=0) <= 10_000, "--max-value"),
    (lambda values: len(values) <= 20, "--max-count"),
    (lambda values: False, None)])
def test_report_names_the_option_that_narrows_the_cases(tmp_path, can_take, option):
    service = Service("card-game")
    with command_for(tmp_path, lambda request: service.outcome(request)
                     if can_take(request["values"]) else {"score": 0.5}) as command:
        report = report_on("card-game", *command)
    assert report.startswith("Wrong answer")
    assert re.findall(r"narrow the cases with (--[\w-]+)", report) == ([option] if option else [])


class JsonOnlyService(BaseHTTPRequestHandler):
    """It plays greedily, and is broken at any other path than /solve and /cards."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        asked, answered = ("cards", "best") if self.path == "/cards" else ("values", "score")
        row, totals = request[asked], [0, 0]
        for turn in range(len(row)):
            totals[turn % 2] += row.pop(0 if row[0] >= row[-1] else -1)
        if self.path not in ("/solve", "/cards"):
            return self.send_error(500)
        if self.headers["Content-Type"] != "application/json":
            return self.send_error(415)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({answered: totals[0]}).encode())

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


def test_documented_wrapper_translates_both_ways(address):
    page = (program.ROOT / "docs/clients.md").read_text().replace("localhost:9000", address)
    wrapper = shlex.split(re.search(r"check card-game -- (.*)", page)[1])
    two_cards = ["--cases", 5, "--max-count", 2]  # where greedy play is best
    assert check("card-game", *wrapper, flags=two_cards)["verdict"] == "accepted"


def test_failed_request_is_a_failure_to_answer(address):
    report = report_on("card-game", *documented_curl(f"{address}/broken"))
    assert report.startswith("No answer on case 1: exit status 22.") and "error: 500" in report
    report = report_on("card-game", "curl", "-sd", "@-", f"{address}/solve")
    assert report.startswith("No answer on case 1") and "415" in report
