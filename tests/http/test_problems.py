"""The published problems: their list, their judges, and the cases that are generated for them."""

import fcntl
import hashlib
import json
import os
import resource
import signal

import pytest

from harness import catalogue, program
from harness.judging import Refusal, judge_over_http, reading
from harness.problems import PROBLEMS, rows_within_bounds


def generate(server, name, body):
    return server.request("POST", f"/v1/problems/{name}/generate", body)


def test_list_of_problems(server):
    listed = server.get("/v1/problems").answer["problems"]
    assert [(each["id"], each["game"], each["members"]) for each in listed] == [
        (name, problem.game, problem.members) for name, problem in sorted(PROBLEMS.items())]
    assert json.loads(program.run("problems", "--json").stdout)["problems"] == listed
    assert [line.split(maxsplit=1) for line in program.run("problems").stdout.splitlines()] == [
        [each["id"], each["name"]] for each in listed]


def is_small(problem, rows):
    values = [value for row in rows for value in row]
    if catalogue.GAMES[problem.game]["picture"] == "heaps":
        return len(values) <= 6 and sum(values) <= 24
    return len(values) <= 9 and (problem.game != "block-game" or values[0] < 1000)


@pytest.mark.parametrize("name", [
    pytest.param(name, marks=[pytest.mark.large] * (problem.counts[1] * problem.most_rows >= 10**5))
    for name, problem in PROBLEMS.items()])
def test_default_suite_keeps_its_promises(server, name):
    problem = PROBLEMS[name]
    reply = generate(server, name, b"").answer
    assert (reply["problem"], len(reply["cases"])) == (name, 20)
    inputs = [rows_within_bounds(name, case["input"]) for case in reply["cases"]]
    rows = [row for each in inputs for row in each]
    assert (min(map(len, rows)), max(map(len, rows))) == problem.counts
    assert (min(map(min, rows)), max(map(max, rows))) == problem.values
    assert max(map(len, inputs)) == problem.most_rows
    assert len({case["input"] for case in reply["cases"]}) == 20

    is_one_heap = "subtraction" in problem.game and problem.most_rows <= 2 and name != "boj-16877"
    sizes = [each[0][0] if is_one_heap else sum(map(len, each)) for each in inputs]
    assert sizes == sorted(sizes)
    assert sum(len(case["input"]) < 5000 for case in reply["cases"]) > 10

    answers = {word for case in reply["cases"] for word in case["output"].split()}
    if name == "leetcode-1406":
        assert answers == {"Alice", "Bob", "Tie"}
    elif name == "leetcode-1686":
        assert answers == {"1", "0", "-1"}
    else:
        assert len(answers) > 1 or name == "leetcode-877"

    small = [(each, case) for each, case in zip(inputs, reply["cases"]) if is_small(problem, each)]
    assert small
    for each, case in small:
        assert case["output"] == problem.answer(each), case["input"]
    for case in reply["cases"]:
        assert judge_over_http(server, name, case["input"]) == (case["output"], "")


@pytest.mark.parametrize("name", [name for name, problem in PROBLEMS.items()
                                  if problem.counts[1] <= 2000
                                  and name not in ("cses-1729", "cses-2207")])
def test_long_suite_is_within_bounds(server, name):
    cases = generate(server, name, {"seed": 7, "cases": 300}).answer["cases"]
    has_few_inputs = name == "hackerrank-game-of-stones"  # only 100 have one case
    assert len({case["input"] for case in cases}) > (150 if has_few_inputs else 290)
    for case in cases:
        rows_within_bounds(name, case["input"])


@pytest.mark.parametrize("name, loss", [
    ("boj-11868", "cubelover"), ("boj-11694", "cubelover"), ("cses-1099", "second"),
    ("leetcode-1510", "false"), ("leetcode-292", "false"), ("poj-1067", "0")])
def test_suite_has_a_loss_on_large_heaps_though_chance_gives_none(server, name, loss):
    rows = [rows_within_bounds(name, case["input"])[0]
            for case in generate(server, name, {}).answer["cases"] if case["output"] == loss + "\n"]
    assert any(len(set(row)) >= min(len(row), 50) and max(row) > PROBLEMS[name].values[1] // 100
               for row in rows)


@pytest.mark.parametrize("seed", range(5))
def test_suite_has_a_tie_and_rows_that_beat_greed_and_parity(server, seed):
    def greedy_margin(row):
        return 0 if not row else max(row[0], row[-1]) - greedy_margin(
            row[1:] if row[0] >= row[-1] else row[:-1])

    cases = [(rows_within_bounds("atcoder-dp-l", case["input"])[0], int(case["output"]))
             for case in generate(server, "atcoder-dp-l", {"seed": seed}).answer["cases"]]
    assert any(margin == 0 and len(row) < 10 for row, margin in cases)
    assert any(margin not in (greedy_margin(row), abs(sum(row[::2]) - sum(row[1::2])))
               for row, margin in cases if len(row) < 10)


def test_seed_gives_the_same_bytes_on_every_machine(server):
    reply = generate(server, "cses-1097", {"seed": 2**53 - 1, "cases": 100})
    assert hashlib.sha256(reply.body).hexdigest()[:16] == "dc82655e8d2d9e16"
    assert generate(server, "cses-1097", {"seed": 0, "cases": 100}).body != reply.body
    assert generate(server, "cses-1097", {"seed": None}).body == generate(
        server, "cses-1097", {"seed": 1, "cases": 20}).body


@pytest.mark.parametrize("body, fault", [
    ({"cases": 0}, ("out_of_range", "/cases")),
    ({"cases": 1001}, ("out_of_range", "/cases")),
    ({"seed": -1}, ("out_of_range", "/seed")),
    ({"seed": "1"}, ("wrong_type", "/seed")),
    ({"count": 5}, ("unknown_member", "/count")),
    ([5], ("wrong_type", "")),
    (b"{", ("invalid_json", None)),
], ids=str)
def test_bad_request_to_generate(server, body, fault):
    assert generate(server, "cses-1097", body).fault == fault


def test_paths_that_lead_nowhere(server):
    def post(path):
        return server.request("POST", f"/v1/{path}", "{}")

    assert post("problems/leetcode-140/judge").code == "unknown_problem"
    assert 'Did you mean "leetcode-1406"' in post("problems/letcode-1406/generate").detail
    assert post("problems/card-game/judge").code == "unknown_problem"
    assert '"boj-6000"' in post("problems/coin-game/judge").detail
    assert post("problems/cses-1097/check").code == "not_found"
    assert post("problems/cses-1097").code == "not_found"
    assert server.get("/v1/problems/cses-1").code == "unknown_problem"
    assert post("problems/cses-1097/solve").code == "unsupported_operation"
    assert post("games/card-game/read").code == "unsupported_operation"
    assert server.get("/v1/problems/cses-1097/judge").code == "method_not_allowed"


@pytest.mark.parametrize("command", ["problems", "judge", "solve"])
@pytest.mark.parametrize("name", [
    "leetcode-1024", "leetcode-140", "cses-1079", "cses-1", "boj-9661", "1024", "atcoder-dp-m",
    "codeforces-381b", "atcoder-abc297-f", "leetcode-divisor-game",
    "https://leetcode.com/problems/divisor-game", "https://cses.fi/problemset/task/10970",
    "https://usaco.training/usacoprob2?S=ride"])
def test_another_problem_is_never_suggested(command, name):
    result = program.run(command, name)
    assert result.returncode == 2 and "Did you mean" not in result.stderr


def test_problem_that_only_a_game_is_known_as_suggests_no_other():
    assert program.run("problems", "leetcode-1025").stderr == (
        'takeaway: There is no problem "leetcode-1025".\n')


@pytest.mark.parametrize("name, meant", [
    ("1406", "leetcode-1406"), ("LeetCode 877", "leetcode-877"), ("removal-game", "cses-1097"),
    ("Codeforces 381A", "codeforces-381a"), ("atcoder_dp_l", "atcoder-dp-l"),
    ("stone-game-vii", "leetcode-1690")])
def test_problem_is_suggested_by_its_number_or_title(name, meant):
    assert f'"{meant}"' in program.run("problems", name).stderr


def test_every_problem_is_found_by_its_address(server):
    for each in server.get("/v1/problems").answer["problems"]:
        assert json.loads(program.run("problems", each["url"]).stdout)["name"] == each["name"]


@pytest.mark.parametrize("address", [
    "leetcode.com/problems/stone-game-iii", "http://www.LeetCode.com/problems/stone-game-iii/",
    "https://leetcode.com/problems/stone-game-iii/description/?envType=list&envId=" + "x" * 99])
def test_address_as_a_browser_shows_it_names_the_problem(address):
    assert program.run("judge", address, stdin=b"[1,2,3,7]\n").stdout == "Bob\n"


@pytest.mark.parametrize("name, file, answers", [
    ("leetcode-1406", "Input: stoneValue = [1,2,3,7]\n[1,2,3,-9] [1,2,3,6]", "Bob\nAlice\nTie\n"),
    ("leetcode-1686", "a = [1,3], b = [2,1]\n[1,2]\n[3,1]\n[[1],[1]]", "1\n0\n1\n"),
    ("leetcode-292", "Input: n = 4\nn=5\n8", "false\ntrue\nfalse\n"),
    ("atcoder-dp-l", "3\n10\n100 10\n", "-80\n"),
    ("atcoder-dp-l", f"1 {-10**15}", f"{-10**15}\n"),
    ("usaco-game1", "0", "0 0\n"),
    ("uva-10891", "2 1 -5\n1\n3\n", "6\n3\n"),
    ("boj-11062", "1 2 5 2", "5\n"),
    ("atcoder-tdpc-b", "0 2\n\n1 9\n", "1\n"),
    ("luogu-p3210", "5\n9 1 0 0 2\n", "11 1\n"),
    ("cses-1729", "3 2\n2 7\n", "LWW\n"),
    ("atcoder-dp-k", f"1 {10**15}\n1\n", "Second\n"),
    ("poj-1067", "0 0 1\n2", "0\n0\n"),
    ("boj-2862", "0\n", "none\n"),
    ("poj-3922", "2 8 1\n12 1\n", "Case 1: lose\nCase 2: 4\n"),
    ("uva-10404", "3 3 9 1 1\n2 1 1", "Stan wins\nOllie wins\n"),
    ("atcoder-abc297-g", "2 2 3\n1 5\n", "Second\n"),
    ("codeforces-381a", "3\n2 9 2\n", "4 9\n"),
], ids=repr)
def test_input_as_its_task_has_it_or_beyond_its_bounds(server, name, file, answers):
    assert reading(server, name, file) == (answers, "")


@pytest.mark.parametrize("name, file, line, words", [
    ("cses-1097", "[1,2]\n", 1, "expected an integer"),
    ("cses-1097", "1\n2\n1 2\n", 3, "the end of the input"),
    ("cses-1097", "2\n1,2\n", 2, "white space"),
    ("leetcode-486", "2\n1 2\n", 1, "a [list]"),
    ("leetcode-1686", "[1,2]\n[3]\n", 2, "one length"),
    ("leetcode-1686", "[1,2]\n", 1, "the next [list]"),
    ("leetcode-292", "4\n-4\n", 2, "from 0 to"),
    ("leetcode-1510", "10000001\n", 1, "to 10000000"),
    ("boj-9655", "4\n5\n", 2, "after 1 case,"),
    ("poj-1067", "1 2\n3\n", 2, "2 values in case 2"),
    ("uva-10891", "1 5\n0\n1 5\n", 3, "and a size of 0"),
    ("atcoder-tdpc-b", "1\n", 1, "a count"),
    ("atcoder-dp-k", "1 5\n0\n", 2, "from 1 to"),
    ("atcoder-dp-k", "0 5\n", None, "takes has 0"),
    ("atcoder-dp-k", "1 -5\n1\n", 1, "from 0 to"),
    ("cses-1729", "1000001 1\n1\n", 1, "to 1000000"),
    ("luogu-p3210", "2\n1 2\n", None, "needs a 0"),
], ids=repr)
def test_input_that_is_not_the_task_s_is_refused_and_nothing_guessed(server, name, file, line,
                                                                     words):
    result = reading(server, name, file)
    assert (result.verdict, result.layouts) == (Refusal(line), [])
    assert words in result.message


@pytest.mark.parametrize("name", PROBLEMS)
def test_read_gives_each_case_as_a_request(server, name):
    problem = PROBLEMS[name]
    for seed in range(2):
        (case,) = generate(server, name, {"cases": 1, "seed": seed}).answer["cases"]
        reply = server.request("POST", f"/v1/problems/{name}/read", {"input": case["input"]}).answer
        assert reply["problem"] == name
        assert [each["output"].rstrip("\n") for each in reply["cases"]] == (
            case["output"].splitlines())
        rows = problem.rows(case["input"])
        operations = {each["operation"] for each in reply["cases"]}
        assert operations == {"table" if name == "cses-1729" else "solve"}
        if name == "cses-1729":
            assert server.post(problem.game, "table", reply["cases"][0]["request"]).answer == (
                server.post(problem.game, "table", {"up_to": rows[0][0], "takes": rows[1]}).answer)
            continue
        expected = ([{"length": str(rows[0][0])}] if problem.game == "block-game"
                    else problem.requests(rows))
        for each, request in zip(reply["cases"], expected, strict=True):
            request.pop("max_moves", None)
            assert server.post(problem.game, "solve", each["request"]).answer == (
                server.post(problem.game, "solve", request).answer)


@pytest.mark.parametrize("body, fault", [
    ({}, ("missing_member", "/input")),
    ({"input": 5}, ("wrong_type", "/input")),
    ({"input": "1 1", "strict": 1}, ("unknown_member", "/strict")),
    ({"input": "2\n1\n"}, ("invalid_text", None)),
    (b"1\n1\n", ("invalid_json", None)),
], ids=str)
def test_bad_request_to_read(server, body, fault):
    assert server.request("POST", "/v1/problems/cses-1097/read", body).fault == fault


@pytest.mark.parametrize("count, first", [(3, "01"), (20, "01"), (100, "001")])
def test_command_writes_what_the_route_gives(server, tmp_path, count, first):
    directory = tmp_path / "new" / "tests"
    result = program.run("generate", "boj-11062", directory, "--seed", 5, f"--cases={count}")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    files = sorted(directory.iterdir())
    assert [file.name for file in files[:2]] == [f"{first}.in", f"{first}.out"]
    assert [file.read_text() for file in files] == [
        text for case in generate(server, "boj-11062", {"seed": 5, "cases": count}).answer["cases"]
        for text in (case["input"], case["output"])]


def test_command_writes_nothing_if_a_file_exists(tmp_path):
    (tmp_path / "20.out").write_text("mine")
    result = program.run("generate", "cses-1097", tmp_path)
    assert result.returncode == 1 and "20.out" in result.stderr
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("20.out", "mine")]


def test_command_leaves_nothing_if_a_write_fails(tmp_path):
    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))

    result = program.run("generate", "cses-1730", tmp_path, preexec_fn=limit_files)
    assert result.returncode == 1 and "too large" in result.stderr
    assert not list(tmp_path.iterdir())


def test_command_names_why_it_cannot_make_the_directory(tmp_path):
    (tmp_path / "file").write_text("")
    result = program.run("generate", "boj-9655", tmp_path / "file" / "a" / "b")
    assert result.returncode == 1 and "Not a directory" in result.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_interrupted_command_leaves_only_whole_cases(tmp_path, number):
    whole, cut = tmp_path / "whole", tmp_path / "cut"
    cut.mkdir()
    watched = os.open(cut, os.O_RDONLY)

    def interrupt_at_the_first_file():
        """The kernel sends the signal as the command creates the first case's input."""
        signal.signal(number, signal.SIG_DFL)
        fcntl.fcntl(watched, fcntl.F_SETSIG, number)
        fcntl.fcntl(watched, fcntl.F_NOTIFY, fcntl.DN_CREATE)

    result = program.run("generate", "leetcode-486", cut, pass_fds=[watched],
                         preexec_fn=interrupt_at_the_first_file)
    os.close(watched)
    program.run("generate", "leetcode-486", whole)
    assert (result.returncode, {file.name: file.read_text() for file in cut.iterdir()}) == (
        -number, {name: (whole / name).read_text() for name in ("01.in", "01.out")})


@pytest.mark.parametrize("arguments, words", [
    (["generate", "cses-1097"], "usage"),
    (["generate", "cses-1097", ""], "empty"),
    (["generate", "zzz", "tests"], '"zzz"'),
    (["generate", "cses-1097", "tests", "--cases", "1001"], "from 1 to 1000"),
    (["generate", "cses-1097", "tests", "--seed", "x"], "--seed"),
    (["generate", "cses-1097", "tests", "--json"], '"--json"'),
    (["problems", "--all"], '"--all"'),
    (["problems", "--json=2"], "true or false"),
    (["check", "cses-1097"], "usage"),
    (["check", "cses-1097", "--"], "usage"),
    (["check", "cses-1097", "./solution"], "-- COMMAND"),
    (["check", "cses-1097", "--time-limit", "0", "--", "true"], "--time-limit"),
    (["check", "cses-1097", "--time-limit", "1x", "--", "true"], "--time-limit"),
], ids=str)
def test_bad_usage_is_named(tmp_path, arguments, words):
    result = program.run(*arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert words in result.stderr
    assert not list(tmp_path.iterdir())
