"""solve, analyze, review, table and games on the command line."""

import json
import os
import pty
import subprocess

import pytest

from harness import program

GAMES = json.loads(program.run("games", "--json").stdout)["games"]
EXAMPLES = [(game["id"], operation, {**game["example"], **extra})
            for game in GAMES for operation, extra in [
                ("solve", {"moves": True}), ("analyze", {}), ("review", {"history": []})]
            if operation in game["operations"]]
EXAMPLES += [(game["id"], "table", game["table"]["example"]) for game in GAMES if "table" in game]
every_example = pytest.mark.parametrize(
    "game, operation, body", EXAMPLES, ids=[f"{game}-{name}" for game, name, _ in EXAMPLES])


def printed(result):
    assert result.stderr == ""
    return list(map(json.loads, result.stdout.splitlines()))


def scores(result):
    return [line.get("score", line.get("code")) for line in printed(result)]


def as_flag(name, value):
    is_flat = isinstance(value, list) and not any(isinstance(each, list) for each in value)
    text = ",".join(map(str, value)) if is_flat else json.dumps(value).strip('"')
    return ["--" + name.replace("_", "-"), *([] if value is True else [text])]


@every_example
def test_prints_the_body_of_the_route(server, game, operation, body):
    expected = server.post(game, operation, body).body.decode()
    flags = [word for name, value in body.items() for word in as_flag(name, value)]
    for result in (program.run(operation, game, stdin=json.dumps(body).encode()),
                   program.run(operation, game, *flags)):
        assert (result.returncode, result.stdout, result.stderr) == (0, expected, "")


@pytest.mark.parametrize("arguments, body", [
    ("solve card-game 1 2 5 2 --moves", {"values": [1, 2, 5, 2], "moves": True}),
    ("solve card-game --moves -3 +5 007 1e1", {"values": [-3, 5, 7, 10], "moves": True}),
    ("solve card-game 1 2 --moves=false", [1, 2]),
    ("solve coin-game 1 2 3 --max-take 1 --max_take=3", {"values": [1, 2, 3], "max_take": 3}),
    ("solve card-game 1 2 3 --max-moves 2", {"values": [1, 2, 3], "max_moves": 2}),
    ("review card-game 1 2 5 --history left,right",
     {"values": [1, 2, 5], "history": ["left", "right"]}),
    ("review wythoff-game 3 5 --history [[1,1]]", {"values": [3, 5], "history": [[1, 1]]}),
    ("solve stone-game-vi 1 2 --second-values -4,3", {"values": [1, 2], "second_values": [-4, 3]}),
    ("solve block-game 999999999999999999", {"length": "999999999999999999"}),
    ("solve subtraction-game 1000000000000 --takes 1,3,4",
     {"values": [10**12], "takes": [1, 3, 4]}),
    ("solve subtraction-game 9 --takes 01,+3 --max-moves 02",
     {"values": [9], "takes": [1, 3], "max_moves": 2}),
    ("solve card-game 1 2.5", [1, 2.5]),
    ("solve nim 1 -2", [1, -2]),
    ("solve coin-game 1 --max-take many", {"values": [1], "max_take": "many"}),
    ('solve card-game 1 --history l"e\\ft', {"values": [1], "history": ['l"e\\ft']}),
    ("review card-game 1", {"values": [1]}),
])
def test_numbers_and_flags_are_a_request(server, arguments, body):
    operation, game, *_ = arguments.split()
    reply = server.post(game, operation, body)
    result = program.run(*arguments.split(), stdin=b"[this is not read]")
    assert (result.returncode, result.stdout) == (reply.status != 200, reply.body.decode())


@pytest.mark.parametrize("text, expected", [
    ("[1,2]\n[3]\n", [2, 3]),
    ('[1,2][3] {"values":[4]}', [2, 3, 4]),
    ('{\n "values":\n[\n1,\n2\n]\n}\r\n\r\n\ufeff[3]', [2, 3]),
    ("[1.5]\n[3]", ["wrong_type", 3]),
    ('{"]":"}\\""}\n[3]', ["unknown_member", 3]),
    ('{"values":[1,2}\n[3]', ["invalid_json", 3]),
    ('{"values":[1,2\n{"values":[3]}', ["invalid_json", 3]),
    ('{"values":[1],\n{"values":[3]}', ["invalid_json", 3]),
    ('{"values":[1,\n{"values":[3]}\n{"values":[4]}\n', ["invalid_json", 3, 4]),
    ('{"values":\n[3]\n', ["invalid_json", 3]),
    ('{"values\n[3]', ["invalid_json", 3]),
    ("1 2 5 2\n7\n]\n[3]", ["invalid_json", "wrong_type", "invalid_json", 3]),
    ("[" * 100 + "\n[3]", ["invalid_json", 3]),
    ("[3]\n[1,", [3, "invalid_json"]),
    pytest.param("[1]\n" * 30_000 + "[" + "1," * 99_999 + "1]", [1] * 30_000 + [50_000], id="long"),
])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_stream_goes_on_after_a_refusal(text, expected, encoding):
    result = program.run("solve", "card-game", stdin=text.encode(encoding))
    assert scores(result) == expected
    assert result.returncode == any(isinstance(each, str) for each in expected)


@pytest.mark.parametrize("text", [b"", b" \n", " \n".encode("utf-16")])
def test_no_request_is_a_failure(text):
    result = program.run("solve", "subtraction-game", "--takes", 1, stdin=text)
    assert (result.returncode, result.stdout) == (1, "")
    assert "no request" in result.stderr


@pytest.mark.parametrize("command", ["solve", "judge"])
def test_waiting_at_a_terminal_is_said(command):
    keyboard, terminal = pty.openpty()
    with program.start(command, "nim", stdin=terminal, stderr=subprocess.PIPE) as solver:
        said = solver.stderr.readline()
        os.write(keyboard, b"\x04\x04\x04")
    os.close(keyboard)
    os.close(terminal)
    assert b"Ctrl-D" in said


@pytest.mark.parametrize("arguments, pointer", [
    (["heap-game", 5, "--rules", os.fsdecode(b"n -> n \xd7 0")], "/rules"),
    (["card-game", "--values", "1," + "[" * 32 + "]" * 32], "/values")])
def test_a_flag_that_cannot_become_json_is_refused(arguments, pointer):
    (problem,) = printed(program.run("solve", *arguments))
    assert (problem["code"], problem["pointer"]) == ("wrong_type", pointer)


def test_table_needs_no_up_to():
    (table,) = printed(program.run("table", "subtraction-game", "--takes", "1,3,4"))
    assert (len(table["nim_values"]), table["period"]) == (101, 7)


def test_flags_supply_what_a_request_leaves_out():
    requests = b'[1,2,3] {"values":[1,2,3],"max_take":2} {"values":[1,2,3],"max_take":null} {}'
    result = program.run("analyze", "coin-game", "--max-take", 3, "--values", 9, stdin=requests)
    assert [(line["max_take"], line["remaining"]) for line in printed(result)] == [
        (3, 3), (2, 3), (3, 3), (3, 1)]


def test_each_request_is_answered_before_the_next_is_read():
    with program.start("solve", "card-game", stdin=subprocess.PIPE,
                       stdout=subprocess.PIPE) as solver:
        for request, member, value in [(b"[]", "score", 0), (b"[1.5]", "code", "wrong_type"),
                                       (b'\n{"values":\n[7]}', "score", 7)]:
            solver.stdin.write(request)
            solver.stdin.flush()
            assert json.loads(solver.stdout.readline())[member] == value
    assert solver.returncode == 1


def test_flags_that_are_a_whole_request_do_not_wait_for_a_terminal():
    keyboard, terminal = pty.openpty()
    with program.start("table", "subtraction-game", "--takes", 1, "--up-to", 2, stdin=terminal,
                       stdout=subprocess.PIPE) as solver:
        try:
            output, _ = solver.communicate(timeout=program.PATIENCE)
        finally:
            os.close(keyboard)
            os.close(terminal)
    assert json.loads(output)["nim_values"] == [0, 1, 0]


@pytest.mark.parametrize("arguments, named", [
    ("solve", "GAME"), ("solve --moves", "GAME"), ("solve crad-game 1", "card-game"),
    ("analyze block-game 5", "solve"), ("table nim", "table"),
    ("solve card-game 1 --max-take 2", "--max-take"), ("analyze card-game 1 --moves", "--moves"),
    ("solve nim 1 --colour", "--misere"), ("solve nim 1 -x", "-x"),
    ("solve coin-game 1 --max-take", "--max-take"), ("solve card-game 1,000", "1,000"),
    ("solve card-game cards.json", "cards.json"), ("solve card-game 1 --values 2", "--values"),
    ("solve block-game 1 2", "length"), ("solve stacks-game 1 2", "standard input"),
    ("table subtraction-game 8", "standard input"), ("games --all", "--all"), ("games nim", "nim"),
    ("slove nim", "solve"),
])
def test_misuse_is_named(arguments, named):
    result = program.run(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert named in result.stderr


def test_output_that_cannot_be_written():
    with open("/dev/full", "wb") as full:
        result = program.run("solve", "card-game", stdin=b"[1][2]", stdout=full)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1


def test_input_that_cannot_be_read(tmp_path):
    folder = os.open(tmp_path, os.O_RDONLY)
    with program.start("solve", "card-game", stdin=folder, stderr=subprocess.PIPE) as solver:
        os.close(folder)
        assert b"standard input" in solver.stderr.read()
    assert solver.returncode == 1


def test_games_lists_the_catalogue(server):
    assert server.get("/v1/games").answer["games"] == GAMES
    assert [line.split(None, 1) for line in program.run("games").stdout.splitlines()] == [
        [game["id"], game["name"]] for game in GAMES]
