"""Problem files: a user's own gets all that a built-in one does, and a faulty one is explained."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from harness import program, reference, specification
from harness.judging import Refusal, judge_as_a_command, lines, reading
from harness.problems import PROBLEMS, take

SCHEMA = Draft202012Validator(specification.closed({"$ref": "#/components/schemas/ProblemFile"}))


def between(least, most, **conditions):
    return {"min": least, "max": most, **conditions}


COINS = {
    "name": "Triple Coins", "game": "row-game", "members": {"max_take": 3, "factor": 3},
    "cases": "counted", "input": ["N", "values[N]"],
    "bounds": {"cases": between(1, 4), "N": between(2, 8, total=20), "values": between(1, 99)},
    "output": "Case #{case}: {score}"}


def problem(game, input, output, members=None, **bounds):
    return {"game": game, "members": members or {}, "input": input, "bounds": bounds,
            "output": output}


def row(count=between(1, 6), values=between(1, 9), output="{score}"):
    return problem("card-game", ["N", "values[N]"], output, N=count, values=values)


def changed(file=COINS, **members):
    return {name: value for name, value in {**file, **members}.items() if value is not None}


def bounded(**bounds):
    return changed(bounds=changed(COINS["bounds"], **bounds))


@pytest.fixture
def save(tmp_path):
    def write(file):
        path = tmp_path / "problem.json"
        path.write_bytes(file if isinstance(file, bytes) else json.dumps(file, indent=1).encode())
        return path

    return write


def generated(name, directory, *flags):
    result = program.run("generate", name, directory, *flags)
    assert (result.returncode, result.stderr) == (0, "")
    texts = [file.read_text() for file in sorted(directory.iterdir())]
    return list(zip(texts[::2], texts[1::2], strict=True))


def check(path, script, *flags):
    result = program.run("check", path, "--json", "--time-limit", program.PATIENCE, *flags, "--",
                         "sh", "-c", script, program.binary(), path)
    return json.loads(result.stdout)


def coin_rows(text):
    numbers = map(int, text.split())
    return [take(numbers, next(numbers)) for _ in range(next(numbers))]


def coin_answers(text):
    scores = (reference.solve("row-game", {"values": values, **COINS["members"]})["score"]
              for values in coin_rows(text))
    return lines(f"Case #{case}: {score}" for case, score in enumerate(scores, 1))


def test_generated_cases_reach_the_bounds_and_are_answered_rightly(save, tmp_path):
    cases = generated(save(COINS), tmp_path / "tests")
    inputs = [coin_rows(text) for text, _ in cases]
    rows = [values for each in inputs for values in each]
    assert (min(map(len, inputs)), max(map(len, inputs))) == (1, 4)
    assert (min(map(len, rows)), max(map(len, rows))) == (2, 8)
    assert (min(map(min, rows)), max(map(max, rows))) == (1, 99)
    assert max(sum(map(len, each)) for each in inputs) <= 20
    assert [output for _, output in cases] == [coin_answers(text) for text, _ in cases]


def test_check_accepts_a_right_program_and_shrinks_for_a_wrong_one(save, tmp_path):
    path, other = save(COINS), tmp_path / "other.json"
    assert check(path, "$0 judge $1 --strict", "--cases", 9) == {"verdict": "accepted", "cases": 9}
    other.write_text(json.dumps(changed(members={"max_take": 3})))
    finding = check(path, f"$0 judge {other}")
    assert finding["verdict"] == "wrong_answer"
    assert finding["expected"] == coin_answers(finding["input"]) != finding["got"]
    assert len(coin_rows(finding["input"])) == 1


LIMITS = problem("nim", ["N min_take max_take", "values[N]"], "{winner} {nim_value}",
                 N=between(1, 4), min_take=between(1, "max_take"), max_take=between(1, 6),
                 values=between(0, 20))
PIECES = problem("card-game", ["A", "values[A] values", "B", "values[B]:column", "values[2]"],
                 "{score} {second_player_score} {margin} {winner}",
                 A=between(0, 3), B=between(1, 3), values=between(-5, 5))
PILES = problem("stacks-game", ["A B C", "stacks[A]", "rows[B]", "stacks[C]"], "{margin}",
                A=between(1, 3), B=between(1, 3), C=between(1, "A"), stacks=between(1, 9),
                rows=between(1, 9))
FUNCTION = changed(
    problem("subtraction-game", ["values", "takes[K]"], {"first": "true", "second": "false"},
            values=between(5, 30), K=between(1, 3), takes=between(1, "values", ascending=True)),
    function={"name": "canWin", "returns": "bool"})
LIMITED_FUNCTION = changed(
    problem("coin-game", ["max_take", "values[N]"], "{move}", max_take=between(1, 3),
            N=between(1, 7), values=between(-9, 9)),
    function={"name": "opening", "returns": "int"})
TO_A_ZERO = changed(problem("wythoff-game", ["values values"], {"first": "{case}+", "second": "-"},
                            cases=between(1, 3), values=between(0, 5)), cases="until-zero")
TO_THE_END = changed(problem("stone-game-vi", ["N second_values[N]", "values[N]"],
                             {"first": "é {margin}", "second": "no", "tie": "%s"},
                             cases=between(2, 3), N=between(1, 3), values=between(1, 5),
                             second_values=between(6, 9)), cases="until-end")
CONDITIONS = row(between(2, 6, even=True), between(1, 9, distinct=True, includes=4, odd_sum=True))
CAPPED = row(between(2, 6), between(-9, 9, max_sum=20))
COLUMN = problem("card-game", ["N", "values[N]:column", "M", "values[M]"], "{score}",
                 N=between(0, 2), M=between(0, 2), values=between(1, 9))

# A file, the shape of every input that is generated for it, and one input with its output.
FORMS = {
    "members": (LIMITS, r"\d \d \d\n[\d ]+\n", "2 2 3\n4 1\n", "first 2\n"),
    "pieces": (PIECES, r"\d\n.+\n\d\n(-?\d\n){1,3}-?\d -?\d\n", "1\n1 5\n1\n-2\n3 4\n",
               "3 8 -5 second\n"),
    "piles": (PILES, r"\d \d \d\n([\d ]+\n){3}", "2 1 1\n1 9\n2\n4\n", "-6\n"),
    "function": (FUNCTION, r"\d+\n\[[\d,]+\]\n", "7\n[1, 3, 4]\n", "false\n"),
    "number first": (LIMITED_FUNCTION, r"\d\n\[[-\d,]+\]\n", "3\n[1,2,3,-9]\n", "3\n"),
    "until-zero": (TO_A_ZERO, r"((?!0 0)\d \d\n){1,3}0 0\n", "1 2\n0 3\n0 0\n", "-\n2+\n"),
    "until-end": (TO_THE_END, r"(\d( [6-9])+\n[1-5 ]+\n){2,3}", "1 6\n2\n2 6 6\n1 1\n",
                  "é 2\nno\n"),
    "conditions": (CONDITIONS, r"[246]\n[\d ]*4[\d ]*\n", "2\n4 1\n", "4\n"),
    "max_sum": (CAPPED, r"[2-6]\n[-\d ]+\n", "3\n9 -9 2\n", "0\n"),
    "empty lists": (COLUMN, r"\d\n(\d\n){0,2}\d\n[\d ]*\n", "0\n0\n\n", "0\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_form_is_read_and_written(save, tmp_path, form):
    file, shape, text, output = FORMS[form]
    SCHEMA.validate(file)
    path = save(file)
    assert judge_as_a_command(path, text.encode(), strict="true") == (output, "")
    for text, output in generated(path, tmp_path / "tests"):
        assert re.fullmatch(shape, text), text
        assert judge_as_a_command(path, text.encode(), strict="true") == (output, "")


@pytest.mark.parametrize("form", FORMS)
def test_shrinking_keeps_to_the_form(save, form):
    path = save(FORMS[form][0])
    finding = check(path, 'input=$(cat); [ ${#input} -lt 8 ] && echo "$input" | $0 judge $1',
                    "--cases", 20)
    assert finding["verdict"] == "runtime_error" and len(finding["input"]) < 20
    assert re.fullmatch(FORMS[form][1], finding["input"])
    assert judge_as_a_command(path, finding["input"].encode(), strict="true") == (
        finding["expected"], "")


def test_rules_of_the_greatest_length_are_kept_whole(save, tmp_path):
    def divisor_game(length):
        rule = "\nn -> n - k for k in range(1, n) if n % k == 0"
        return save(problem("heap-game", ["values"], {"first": "true", "second": "false"},
                            {"rules": '# "take" a divisor'.ljust(length - len(rule), ".") + rule},
                            values=between(1, 60)))

    path = divisor_game(4000)
    for text, output in generated(path, tmp_path / "tests"):
        assert output == ("true\n" if int(text) % 2 == 0 else "false\n")
        assert judge_as_a_command(path, text.encode(), strict="true") == (output, "")
    result = program.run("judge", divisor_game(4001), stdin=b"2\n")
    assert result.returncode == 2 and "rules" in result.stderr


def test_generated_lists_meet_their_conditions(save, tmp_path):
    for text, _ in generated(save(CONDITIONS), tmp_path / "tests", "--cases", 200):
        count, *values = map(int, text.split())
        assert (count % 2, sum(values) % 2, len(set(values)), 4 in values) == (0, 1, count, True)


@pytest.mark.parametrize("file, text, line, words", [
    (COINS, "5\n" + "2\n1 1\n" * 5, 10, ["cases", "at most 4"]),
    (TO_THE_END, "1 6\n1\n", 1, ["cases", "at least 2"]),
    (COINS, "2\n2\n1 1\n1\n1\n", 4, ["N", "2"]),
    (COINS, "1\n9\n" + "1 " * 8 + "1\n", 2, ["N", "8"]),
    (COINS, "1\n2\n1 100\n", 3, ["values", "99"]),
    (COINS, "1\n2\n0 1\n", 3, ["values", "1"]),
    (COINS, "3\n" + "7\n1 1 1 1 1 1 1\n" * 3, 6, ["N", "20"]),
    (CONDITIONS, "3\n1 2 4\n", 1, ["even"]),
    (CONDITIONS, "4\n1 2 2 4\n", 2, ["distinct"]),
    (CONDITIONS, "2\n1 2\n", 2, ["include", "4"]),
    (CONDITIONS, "2\n2 4\n", 2, ["odd"]),
    (CAPPED, "3\n9 -9 3\n", 2, ["values", "sum", "20"]),
    (FUNCTION, "9\n[2,2]\n", 2, ["takes", "greater"]),
    (FUNCTION, "9\n[2,10]\n", 2, ["takes", "9"]),
    (PILES, "1 1 2\n1\n1\n1 1\n", 1, ["C", "1"]),
], ids=lambda value: repr(value) if isinstance(value, str) else "")
def test_strict_names_the_line_and_the_bound(save, file, text, line, words):
    path = save(file)
    assert isinstance(judge_as_a_command(path, text.encode()).verdict, str)
    result = judge_as_a_command(path, text.encode(), strict="true")
    assert result.verdict == Refusal(line)
    assert all(word in result.message.partition(":")[2] for word in words), result.message


@pytest.mark.parametrize("name, text, line, words", [
    *(("usaco-game1", f"2\n{word} 5\n", 2, f'a plain integer, but found "{word}"')
      for word in ["1e2", '"7"', "+1", "002", "3.0", "-0", "-07"]),
    ("usaco-game1", "2\r\n7 5\r\n", 1, "CR"),
    ("usaco-game1", "2\n7  5\n", 2, "a space"),
    ("usaco-game1", "2\n7\t5\n", 2, "a tab"),
    ("usaco-game1", "2\n7\u00a05\n", 2, "a space"),
    ("usaco-game1", " 2\n7 5\n", 1, "a space"),
    ("usaco-game1", "2\n7 5 \n", 2, "a line end"),
    ("usaco-game1", "2\n7 5", 2, "a line end, but the input ends"),
    ("usaco-game1", "2\n7\n5\n", 2, "another number"),
    ("usaco-game1", "2 7 5\n", 1, "a line end"),
    ("usaco-game1", "2\n\n7 5\n", 2, "a line end"),
    ("usaco-game1", "2\n7 5\n\n", 3, "the end of the input"),
    ("usaco-game1", "2\n7 5\n\x1a", 3, "the end of the input"),
    ("usaco-game1", "\ufeff2\n7 5\n", 1, "byte-order mark"),
    ("usaco-game1", "2\n7 5\n".encode("utf-16-le"), 1, "UTF-16"),
    ("usaco-game1", "Input:\n2\n7 5\n", 1, "Input"),
    ("boj-5945", "2\n7 5\n", 2, "a line end"),
    ("boj-11062", "1 1\n5\n", 1, "a line end"),
    ("uva-10891", "1\n5\n", 2, "closing line of 0"),
    ("uva-10891", "1\n5\n0", 3, "a line end"),
    ("uva-12484", "2\n7 5\n0\n", 3, "a line end"),
    ("leetcode-292", "n = 4\n", 1, "n ="),
    ("leetcode-486", "{7,5}\n", 1, "a [list]"),
    ("leetcode-486", "[7,\n5]\n", 1, "a line end"),
    ("leetcode-486", "[7,5.0]\n", 1, "plain integer"),
    ("leetcode-486", "[7,5]\n[1]\n", 2, "the end of the input"),
    ("leetcode-1686", "[7,5], [1,2]\n", 1, "a line end"),
], ids=repr)
def test_strict_refuses_what_a_contestant_cannot_rely_on(server, name, text, line, words):
    assert isinstance(reading(server, name, text).verdict, str)
    result = reading(server, name, text, strict="true")
    assert result.verdict == Refusal(line) and words in result.message


@pytest.mark.parametrize("name, start, gap, end", [
    ("cses-1097", "3000\n", " ", "\n"), ("boj-5945", "3000\n", "\n", "\n"),
    ("leetcode-1406", "[", ",", "]\n")], ids=["row", "column", "list"])
def test_strict_finds_a_fault_deep_in_a_long_list(server, name, start, gap, end):
    def verdict(word):
        words = ["987"] * 1500 + [word] + ["987"] * 1499
        return reading(server, name, start + gap.join(words) + end, strict="true").verdict

    assert isinstance(verdict("5"), str)
    line = 1 + (start + gap * 1500).count("\n")
    for word in ["05", "-0", "+5", "5.0", "  5", "\t5", "5 ", "5\r", "\n5", ""]:
        assert verdict(word) == Refusal(line), word


@pytest.mark.parametrize("name, text, is_valid", [
    ("spoj-twends", "2 999999 1\n0\n", True), ("spoj-twends", "2 999999 2\n0\n", False),
    ("uva-10404", "2 2 1 3\n", True),
    ("gfg-optimal-strategy", "[1,2]\n", True), ("gfg-optimal-strategy", "[1,2,3]\n", False)])
def test_bounds_are_those_of_the_statement(server, name, text, is_valid):
    assert isinstance(reading(server, name, text, strict="true").verdict, str) == is_valid


def test_strict_over_http(server):
    assert reading(server, "boj-6000", "1\n7\n", strict="false") == ("7\n", "")
    assert reading(server, "boj-6000", "1\n7\n", strict="true").verdict == Refusal(1)
    assert reading(server, "boj-6000", "5\n" + "1\n" * 5, strict="true") == ("3\n", "")


# A file, and what its message must hold: the place, then the cause or the fix.
FAULTS = [
    (b'{\n"game": "nim",\n}', ["line 3"]),
    (b"", ["The text is empty", '{"game":']),
    (b'{"game": "nim"', ["The text may have been cut short"]),
    (b"{} {}", ["column 4", "the end of the text"]),
    (b"[" * 40, ["nested", 'such as {"game":']),
    (b"---\r\ngame: nim\r\n", ["YAML"]),
    ([COINS], ["object"]),
    (changed(game=None), ["game"]),
    (changed(game="row-gam"), ["line 3", '"row-gam"', "takeaway games", 'mean "row-game"']),
    (changed(name=5), ["name", "string"]),
    (changed(ouput="x"), ["ouput", "this object", '"output"']),
    (changed(members={"max_tak": 3}), ["max_tak", "this object", '"max_take"']),
    (changed(members={"factor": 1001}), ["factor", "1000"]),
    (changed(members={"values": [1]}), ["values"]),
    (changed(members={"history": []}), ["history"]),
    (changed(members={"takes": [2]}), ["takes", "1"]),
    (changed(game="subtraction-game", members=None, output="{winner}"), ["needs takes"]),
    (changed(cases="many"), ["cases", "until-zero"]),
    (changed(input=None), ["input"]),
    (changed(input=[]), ["input"]),
    (changed(input="N values[N]"), ["input"]),
    (changed(input=["N", "value[N]"]), ["line 11", '"value[N]"', "values[N]"]),
    (changed(input=["values[N]", "N"]), ["input", "N"]),
    (changed(input=["N N", "values[N]"]), ["input", "N"]),
    (changed(input=["N", "values[N"]), ["input", "values[N"]),
    (changed(input=["N", "values[N]:row"]), ["input", "column"]),
    (changed(input=["N", "values[N]", "max_take"]), ["max_take"]),
    (changed(input=["N", "values[N]", "extra[2]"]), ["input", "extra"]),
    (changed(input=["N", "values[N]", "both_ends"]), ["input", "both_ends"]),
    (changed(input=["A B C D E F G H I J K L N", "values[N]"]), ["input is too long", "12 names"]),
    (bounded(N=None), ["bounds", "N"]),
    (bounded(cases=None), ["bounds", "cases"]),
    (bounded(M=between(1, 2)), ["bounds", "M"]),
    (bounded(N={"min": 1}), ["N", "max"]),
    (bounded(N=between(5, 4)), ["N", "5", "4"]),
    (bounded(N=between(1, 1.5)), ["N", "max"]),
    (bounded(N=between(-1, 4)), ["N"]),
    (bounded(N=between(1, "K")), ["N", "K"]),
    (bounded(N=between(1, 5001)), ["5001", "5000", "count"]),
    (bounded(N=between(3, 3, even=True)), ["N", "even"]),
    (bounded(N=between(5, 8, total=4)), ["N", "total"]),
    (bounded(cases=between(3, 4), N=between(7, 8, total=20)), ["total of N", "fewest cases"]),
    (bounded(N=between(1, 8, distinct=True)), ["N", "distinct"]),
    (bounded(values=between(1, 9, even=True)), ["values", "even"]),
    (bounded(N=between(4, 8), values=between(1, 3, distinct=True)), ["values", "distinct"]),
    (bounded(values=between(1, 3, includes=4)), ["values", "include 4"]),
    (bounded(values=between(2, 2, odd_sum=True)), ["values", "odd"]),
    (bounded(values=between(1, 2**60)), ["values", "sum"]),
    (bounded(values=between(1, 9, max_sum=0)), ["bounds.values.max_sum", "at least 1"]),
    (bounded(values=between(5, 9, max_sum=9)), ["max_sum", "shortest list"]),
    (bounded(N=between(1, 9, max_sum=9)), ["bounds.N", "max_sum"]),
    (json.dumps(COINS).replace('"cases"', '"game": "nim", "cases"', 1).encode(), ["game", "twice"]),
    (changed(LIMITS, bounds={**LIMITS["bounds"], "values": between(-1, 5)}), ["values", "0"]),
    (changed(LIMITS, bounds={**LIMITS["bounds"], "max_take": between(1, "min_take")}), ["_take"]),
    (problem("heap-game", ["values"], "{winner}", {"rules": "n -> n / 2"}, values=between(1, 9)),
     ["line 3: in members.rules", "column 8", "//"]),
    (changed(output=None), ["output"]),
    (changed(output="{scor}"), ["output", "score"]),
    (changed(output="{score"), ["output", "{score"]),
    (changed(output="{nim_value}"), ["output", "nim_value"]),
    (changed(output="{move}"), ["output", "move"]),
    (changed(output="{letters}"), ["output", "letters"]),
    (changed(output={"first": "A", "second": "B"}), ["output", "tie"]),
    (changed(LIMITS, members={"misere": True}), ["output", "{nim_value}"]),
    (changed(FUNCTION, function={"name": "f", "returns": "float"}), ["returns", "long"]),
    (changed(FUNCTION, function={"name": "f();", "returns": "bool"}), ["name"]),
    (changed(files={"input": "../in", "output": "out"}), ["files", "folder"]),
    (changed(files={"input": "in"}), ["files", "output"]),
]


@pytest.mark.parametrize("file, words", FAULTS)
def test_faulty_file_is_refused_with_its_place_and_cause(save, file, words):
    result = program.run("judge", save(file), stdin=b"1\n2\n1 2\n")
    assert (result.returncode, result.stdout) == (2, "")
    message = result.stderr.partition("problem.json")[2]
    assert message and all(word in message for word in words), result.stderr


def test_faulty_or_missing_file_stops_every_command_before_any_work(save, tmp_path):
    for path, cause in (save(bounded(N=None)), "bounds"), (tmp_path / "no.json", "No such file"):
        for arguments in (["generate", path, "tests"], ["check", path, "--", "touch", "ran"]):
            result = program.run(*arguments, cwd=tmp_path)
            assert result.returncode == 2 and cause in result.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["problem.json"]


def nim_with(members=None, **bounds):
    return changed(LIMITS, members=members or {}, output="{winner}",
                   bounds={**LIMITS["bounds"], **bounds})


@pytest.mark.parametrize("file", [
    nim_with(min_take=between(1, 3), max_take=between(2, 100)),
    nim_with(min_take=between(10**9, 2 * 10**9), max_take=between(1, 10**9)),
    nim_with({"misere": True}, min_take=between(1, 10**9)),
    problem("row-game", ["K takes[K]", "N values[N]"], "{score}", K=between(1, 3),
            takes=between(1, 10**9), N=between(1, 9), values=between(1, 9)),
    problem("stone-game-ii", ["max_take N", "values[N]"], "{score}", max_take=between(1, 99),
            N=between(1, 9), values=between(1, 9)),
    problem("heap-game", ["N", "values[N]"], "{winner}", {"rules": "(x, y) -> (x - 1, y - 2)"},
            N=between(1, 9), values=between(0, 9)),
    row(between(1, 99), between(5, 999, distinct=True, max_sum=200)),
    changed(problem("card-game", ["K N", "values[K] values[N]"], "{score}", cases=between(2, 9),
                    K=between(1, 50), N=between("K", 50, total=60), values=between(1, 9)),
            cases="counted"),
    changed(problem("heap-game", ["N", "values[N]"], "{winner}", {"rules": "(x, y) -> (x - 1, y)"},
                    cases=between(3, 9), N=between(0, 8, total=9), values=between(0, 9)),
            cases="until-zero"),
], ids=lambda file: file["game"])
def test_only_legal_cases_are_drawn_whatever_the_seed(save, tmp_path, file):
    path = save(file)
    for seed in range(10):
        tests = generated(path, tmp_path / str(seed), "--seed", seed, "--cases", 40)
    for text, output in tests[::3]:
        assert judge_as_a_command(path, text.encode(), strict="true") == (output, "")


@pytest.mark.parametrize("file, words", [
    (nim_with(min_take=between(7, 9)), ["no legal case", "from 1 to max_take"]),
    (problem("row-game", ["N", "values[N]"], "{score}",
             {"max_take": 2, "factor": 2, "never_shrinks": True},
             N=between(1, 2000), values=between(1, 9)), ["largest", "1000"]),
    (bounded(cases=between(1, 10**5), N=between(1, 999)), ["100000000", "40000000", "total"]),
], ids=["none", "too long a case", "too long an input"])
def test_bounds_that_tests_cannot_meet_are_refused_with_their_line(save, tmp_path, file, words):
    path = save(file)
    line = path.read_text().partition('"bounds"')[0].count("\n") + 1
    result = program.run("generate", path.name, "tests", cwd=tmp_path)
    assert result.returncode == 2 and not (tmp_path / "tests").exists()
    assert all(word in result.stderr for word in [f"problem.json: line {line}: ", *words])


@pytest.mark.large
def test_largest_input_has_the_most_cases_of_the_most_values(save, tmp_path):
    file = changed(row(between(1, 10_000)), cases="counted")
    file["bounds"]["cases"] = between(1, 1000)
    text, _ = generated(save(file), tmp_path / "tests", "--cases", 2)[-1]
    count, *cases = text.splitlines()
    assert (count, cases[::2]) == ("1000", ["10000"] * 1000)


def test_bound_on_a_sum_is_reached_by_one_value_and_by_many(tmp_path):
    rows = [list(map(int, line.split()))[1:] for text, _ in generated("spoj-twends", tmp_path)
            for line in text.splitlines()[:-1]]
    assert max(map(sum, rows)) == 10**6
    assert {2, 1000} <= {len(row) for row in rows if sum(row) == 10**6}
    assert any(len(set(row)) > 100 for row in rows)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("is_escaped", [False, True])
def test_file_as_an_editor_saves_it(save, encoding, line_end, is_escaped):
    text = json.dumps(row(output='"점수" \\ {score}'), indent=2, ensure_ascii=is_escaped)
    path = save(text.replace("\n", line_end).encode(encoding))
    assert judge_as_a_command(path, b"2\n1 5\n") == ('"점수" \\ 5\n', "")


def test_server_opens_no_file(start_server, save):
    path = save(COINS)
    assert start_server(cwd=path.parent).get(f"/v1/problems/{path.name}").code == "unknown_problem"


@pytest.mark.parametrize("name", PROBLEMS)
def test_copy_of_a_built_in_file_is_the_same_problem(server, save, tmp_path, name):
    text = program.run("problems", name).stdout
    assert text == (program.ROOT / f"api/contest/problems/files/{name}.json").read_text()
    assert server.get(f"/v1/problems/{name}").answer == json.loads(text)
    path = save(text.encode())
    cases = generated(path, tmp_path / "copy", "--cases", 1)
    assert cases == generated(name, tmp_path / "own", "--cases", 1)
    for text, output in cases:
        assert judge_as_a_command(path, text.encode(), strict="true") == (output, "")
