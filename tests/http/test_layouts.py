"""Judge files as people save them: what is read, what is ambiguous, and what a refusal advises."""

import pytest
from hypothesis import given, settings, strategies

from harness import catalogue, reference
from harness.judging import Refusal, judge_over_http, lines, reading
from harness.problems import outcome

GAME = "card-game"
LONG_ROW = [(index * 7919) % 1009 - 300 for index in range(3000)]


def scores(cases):
    return lines(reference.score(GAME, row) for row in cases)


def spaced(numbers, gap=" "):
    return gap.join(map(str, numbers))


@pytest.mark.parametrize("file, cases", [
    ("row = [6,1,8,3]\n", [[6, 1, 8, 3]]),
    ("Input: nums = [2, 9, 4]\n", [[2, 9, 4]]),
    ("Input:[2,9]\nrow_2=[4]\nnums =\n[]", [[2, 9], [4], []]),
    ("row = {5, 5, 7, 1}", [[5, 5, 7, 1]]),
    ("[[1,8,3],[4,6]]\n", [[1, 8, 3], [4, 6]]),
    ("{{1, 8},\n {}}\n[7]", [[1, 8], [], [7]]),
    ("7,2,9,4\n1,6,1\n", [[7, 2, 9, 4], [1, 6, 1]]),
    ("7,2,9,4\r\n,,,\r\n1,6,,\r\n", [[7, 2, 9, 4], [1, 6]]),
    ("7;2;9;4\r\n;;;\r\n1; 6;;\r\n", [[7, 2, 9, 4], [1, 6]]),
    ("1;200\n2;500\n", [[1, 200], [2, 500]]),
    ('"7","-2","9.0"\n"1",6\n', [[7, -2, 9], [1, 6]]),
    ('"1","200"\n', [[1, 200]]),
    ('"8";"+3"', [[8, 3]]),
    ("Input\nnums =\n[2,9]\nStdout\n[5]\n[6]\nOutput\n9\nExpected\n9\n", [[2, 9]]),
    ("input = [2,9]\nInput: [3]\noutput = [4]", [[2, 9], [3], [4]]),
    ("Input: [2,9]\nOutput: 9\nrow = [4]\nOutput:\n\n4\n[5]", [[2, 9], [4], [5]]),
    ("Input: [2] Output: 2 Explanation: 1 card.Example 2:Input: [3]", [[2], [3]]),
    ("1, 200\n2, 500\n", [[1, 200], [2, 500]]),
    ("1,200\n2000,500\n", [[1, 200], [2000, 500]]),
    ("1,-20\n", [[1, -20]]),
    ("4\n2 -6 5 9\n2\n8 3\n", [[2, -6, 5, 9], [8, 3]]),
    ("4\n6 -9 -20 3\n3\n1 2 4\n0\n", [[6, -9, -20, 3], [1, 2, 4]]),
    ("4 5 1 9 2\n2 7 7\n0\n", [[5, 1, 9, 2], [7, 7]]),
    ("4\n1e3 5.0 -2.50E+1 5000.000\n", [[1000, 5, -25, 5000]]),
    ("3\r\n4 8 1\r\n\x1a", [[4, 8, 1]]),
    ("3\n4 8 1\x1a\x1a\n", [[4, 8, 1]]),
    ("4\n4 5 1 3\n", [[4, 5, 1, 3]]),
    ("2\n2\n8 3\n1\n5\n", [[8, 3], [5]]),
    ("Input:\n4\n4 5 1 3\n\nOutput:\n8\n", [[4, 5, 1, 3]]),
    ("Sample Input 1\n2\n2\n8 3\n1\n7\nSample Output 1\n8\n7\n", [[8, 3], [7]]),
    ("Input: 7,2,9\nOutput: 11\n", [[7, 2, 9]]),
], ids=repr)
def test_file_is_read_with_no_layout(server, file, cases):
    assert reading(server, GAME, file) == (scores(cases), "")


@pytest.mark.parametrize("file, readings", [
    ("1 2 5 2\n", {"cases": [[5, 2]], "rows": [[1, 2, 5, 2]]}),
    ("3 1 9 4\n", {"counted": [[1, 9, 4]], "rows": [[3, 1, 9, 4]]}),
    ("Input: 1 7", {"counted": [[7]], "rows": [[1, 7]]}),
    ("2\n2 6 1 3\n5 5 3\n", {"cases": [[6, 1], [5, 5, 3]], "rows": [[2], [2, 6, 1, 3], [5, 5, 3]]}),
    ("1\n2\n5\n2\n", {"cases": [[5, 2]], "values": [[1, 2, 5, 2]]}),
    ("2\n1 -5\n2\n3 4\n", {"cases": [[-5], [3, 4]], "counted": [[1, -5], [3, 4]]}),
], ids=repr)
def test_ambiguous_file_is_refused_with_both_readings(server, file, readings):
    result = reading(server, GAME, file)
    assert (result.verdict, result.layouts[:2]) == (Refusal(1), list(readings))
    assert "more than one way" in result.message
    for layout, cases in readings.items():
        assert reading(server, GAME, file, layout=layout) == (scores(cases), "")


@pytest.mark.parametrize("file, line, layout, cases", [
    ("9 14 2 6\n", 1, "rows", [[9, 14, 2, 6]]),
    ("-9 14\n2 6\n", 1, "rows", [[-9, 14], [2, 6]]),
    ("9\n14\n2\n6\n", 4, "values", [[9, 14, 2, 6]]),
    ("5\n1 2 3\n", 2, "rows", [[5], [1, 2, 3]]),
    ("2 5 7\n2 1 9\n", 2, "counted", [[5, 7], [1, 9]]),
    ("1\n4\n2\n5 6\n", 4, "counted", [[4], [5, 6]]),
    ("3\n7\n8 9\n", 3, "counted", [[7, 8, 9]]),
    ("2\n2\n8 3\n0\n", 4, "cases", [[8, 3], []]),
    ("3\n1,2,3\n", 2, "counted", [[1, 2, 3]]),
    ("3,,\n1,2,3\n", 1, "counted", [[1, 2, 3]]),
    ("1,200\n-2,500\n", 1, "rows", [[1, 200], [-2, 500]]),
], ids=repr)
def test_refusal_names_the_layout_that_reads_the_file(server, file, line, layout, cases):
    result = reading(server, GAME, file)
    assert (result.verdict, result.layouts[0]) == (Refusal(line), layout)
    assert reading(server, GAME, file, layout=layout) == (scores(cases), "")


@pytest.mark.parametrize("file, given, line, layout", [
    ("[1,2]\n", "rows", 1, "lists"),
    ("\n7 1 2\n", "lists", 2, "rows"),
    ("2\n1 5\n", "cases", 2, "counted"),
    ("1 5\n0\n1 5\n", "counted", 3, "rows"),
], ids=repr)
def test_wrong_layout_is_refused_and_the_right_one_named(server, file, given, line, layout):
    result = reading(server, GAME, file, layout=given)
    assert (result.verdict, result.layouts[0]) == (Refusal(line), layout)


@pytest.mark.parametrize("game, file", [
    (GAME, "1,000 2,500\n"), (GAME, f"2\n{2**61} 1\n"), ("nim", "2\n1 -1\n"), ("nim", "9 -1\n")])
def test_no_layout_is_named_where_none_would_do(server, game, file):
    result = reading(server, game, file)
    assert (type(result.verdict), result.layouts) == (Refusal, [])


@pytest.mark.parametrize("file, mend", [
    ("1,5;2,5\n", "decimal comma"), ("1;2\n3,5\n", "decimal comma"),
    ("1;2;" + "3," * 99 + "4\n", "decimal comma"), ("1," * 99 + "2;3\n", "decimal comma"),
    ("1 000;2\n", "semicolons or white space"), ("1;;2\n", "before each semicolon"),
    ("[1;2]", "no brackets"), ('"1,000","2"\n', "no separators"), ('"1 000"\n', "no separators"),
    ('1 "25\n', "no separators"), ('1 25"\n', "no separators"), ('"2.000",1', "without the point"),
    ("[1]\nExplanation: none\n[2]", '"Explanation:"'), ("7,\u22125\n", "minus sign"),
    ("1\n2.000\n", "without the point"), ('{"values":[1]}', "use solve"), ("1 1e19", "too large")])
def test_refusal_of_a_word_has_its_mend(server, file, mend):
    assert mend in reading(server, GAME, file).message


EXAMPLES = """Example 1:

Input: piles = [2,7,9]
Output: 9
Explanation: Alice takes 2 piles of the input [2,7,9], which leaves
[9]
piles = [9], for example 1: 2 + 7 = 9.

Example 2:

input: piles = [5]
Output: 5

Constraints:

1 <= piles.length <= 100
"""


@pytest.mark.parametrize("problem, file, output", [
    ("leetcode-1140", EXAMPLES, "9\n5\n"),
    ("leetcode-1140", EXAMPLES.replace("leaves", "leaves 1\n" * 20000), "9\n5\n"),
    ("leetcode-292", "Input\nn =\n4\nOutput\nExpected\n0\nInput\nn =\n9\n",
     "false\ntrue\n"),
    ("leetcode-1686", "Input: a = [1,3], b = [2,1]\nOutput: 1\nExplanation:\n3 > 2", "1\n"),
    ("leetcode-1686", "n = 2, a[] = {1,3}, b[] = {2,1}", "1\n"),
    ("cses-1097", "Example\nInput:\n4\n4 5 1 3\n\nOutput:\n8\n", "8\n"),
    ("poj-1067", "Sample Input\n2 1\n8 4\nSample Output\n0\n1\n", "0\n1\n"),
], ids=["examples", "long explanation", "result panel", "two lists", "two lists and a length",
        "a program's example", "an output of several lines"])
def test_only_the_inputs_of_pasted_examples_are_cases(server, problem, file, output):
    assert server.request("POST", f"/v1/problems/{problem}/judge", file).answer == output


@pytest.mark.parametrize("name", ["gfg-optimal-strategy", GAME])
@pytest.mark.parametrize("file, output", [
    ("Input: arr[] = [4, 9, 1, 2]", "11\n"),
    ("n = 4\narr[] = {4, 9, 1, 2}\n", "11\n"),
    ("Input : N = 4, A[ ] = {4,9,1,2}\nOutput : 11\n", "11\n"),
    ("arr[n]={4,9,1,2}, n=4\narr[2] = {1, 7}, size = 2", "11\n7\n"),
    ("Input:\narr[] = {4, 9, 1, 2}\nn = 4\nOutput: 11\n", "11\n"),
    ("n = 2\narr[] = {4, 9}\nn = 2\narr[] = {1, 7}\nn = 0\narr[] = {}", "9\n7\n0\n"),
    ("Examples:\n\nInput: arr[] = [4, 9]\nOutput: 9\nExplanation: Take arr[1] = 9.\n"
     "Input: arr[] = [1, 7]\nOutput: 7\n\nExpected Time Complexity: O(n*n)\n", "9\n7\n"),
], ids=repr)
def test_labels_and_lengths_of_a_site_s_examples(server, name, file, output):
    assert reading(server, name, file) == (output, "")


@pytest.mark.parametrize("file, line, words", [
    ("n = 3\narr[] = {4, 9}", 2, "3 values"), ("arr[] = {4, 9}, n = 1", 1, "1 value,"),
    ("n = 2\n{4, 9}\nn = 2\n{1, 2, 3}", 4, "the list has 3"), ("n = -1\n{4}", 1, "a [list]"),
    ("piles = [4, 9], k = 2", 1, "comma"), ("k = 2\npiles = [4, 9]", 1, "a [list]"),
    ("{4, 9}\nn = 3", 2, "a [list]"), ("{4, 9}\nn =", 2, "ends"), ("{4, 9}\nInput:", 2, "ends"),
    ("Input:\n1\n5\nOutput:\n5\nInput:\n1\n7\n", 6, '"Input:"')], ids=repr)
def test_number_that_is_not_the_list_s_length_is_never_passed_over(server, file, line, words):
    result = reading(server, GAME, file)
    assert result.verdict == Refusal(line) and words in result.message


def test_lines_of_an_explanation_are_counted(server):
    assert reading(server, GAME, EXAMPLES.replace("[5]", "[x]")).verdict == Refusal(11)


@settings(max_examples=300)
@given(file=strategies.lists(strategies.sampled_from(
    ["0 ", "1 ", "2 ", "3 ", "1\n", "2\n", "0\n", "-4\n", "2,", "100,", "1;"]),
    max_size=9).map("".join))
def test_every_layout_that_is_named_reads_the_file(server, file):
    for layout in judge_over_http(server, GAME, file).layouts:
        assert isinstance(judge_over_http(server, GAME, file, layout=layout).verdict, str)


WRITERS = {
    "counted": lambda cases: "".join(f"{len(row)} {spaced(row)}\n" for row in cases),
    "cases": lambda cases: f"{len(cases)} " + WRITERS["counted"](cases),
    "rows": lambda cases: lines(spaced(row, ", " if row[0] % 2 else " ") for row in cases),
    "lists": lambda cases: lines(cases),
}


@pytest.mark.parametrize("layout", WRITERS)
def test_long_rows_in_each_layout(server, layout):
    cases = [LONG_ROW, LONG_ROW[1:], [7], LONG_ROW[::-1], LONG_ROW[3:200]]
    expected = lines(server.post(GAME, "solve", row).answer["score"] for row in cases)
    assert reading(server, GAME, WRITERS[layout](cases), layout=layout) == (expected, "")


@pytest.mark.parametrize("gap", [" ", "\n", ",", ",\r\n"], ids=repr)
def test_values_are_one_case_over_any_lines(server, gap):
    expected = lines([server.post(GAME, "solve", LONG_ROW).answer["score"]])
    assert reading(server, GAME, spaced(LONG_ROW, gap), layout="values") == (expected, "")


@pytest.mark.parametrize("layout", ["counted", "cases"])
def test_file_of_no_cases_has_no_answers(server, layout):
    assert reading(server, GAME, "0\n", layout=layout) == ("", "")


def test_lengths_of_block_game(server):
    for file, layouts in ("2\n10\n20\n", ["rows", "cases"]), ("2 10 20\n", ["values", "cases"]):
        result = reading(server, "block-game", file)
        assert (result.verdict, result.layouts) == (Refusal(1), layouts)
    assert reading(server, "block-game", "2 10 20\n", layout="values") == ("0\n4\n8\n", "")
    assert reading(server, "block-game", "2\n10\n20\n", layout="cases") == ("4\n8\n", "")
    assert reading(server, "block-game", "2\n10\n20\n", layout="rows") == ("0\n4\n8\n", "")
    assert reading(server, "block-game", "0\n") == ("0\n", "")
    assert reading(server, "block-game", "7\n10 20\n", layout="rows").verdict == Refusal(2)
    assert reading(server, "block-game", "1,000\n").verdict == Refusal(1)


@catalogue.each_game(filter(catalogue.judges_any_row, catalogue.GAMES))
def test_print_chooses_among_what_the_outcome_has(server, game):
    cases = [[1, 2, 3, 7], [4, 4], [5, 1, 2]]
    outcomes = [outcome(game, {"values": row}) for row in cases]
    for name in ("score", "margin", "winner"):
        reply = server.request("POST", f"/v1/games/{game}/judge?print={name}", lines(cases))
        if name in outcomes[0]:
            assert reply.answer == lines(each[name] for each in outcomes)
        else:
            assert reply.code == "bad_request"


@pytest.mark.parametrize("target", [
    "games/card-game/judge?layout=columns", "games/card-game/judge?layout",
    "games/card-game/judge?print=", "games/card-game/judge?margin=1",
    "games/card-game/judge?layout=rows&layout=rows", "games/block-game/judge?layout=lists",
    "problems/cses-1097/judge?layout=rows", "problems/cses-1097/judge?x=1",
    "problems/cses-1097/generate?seed=1"])
def test_bad_parameter(server, target):
    assert server.request("POST", f"/v1/{target}", "1\n1\n").code == "bad_request"


def test_form_with_no_line_end_is_read_only_if_no_numbers_can_have_been_joined(server):
    def post(target, body):
        return server.request("POST", f"/v1/{target}/judge", body,
                              {"Content-Type": "application/x-www-form-urlencoded"})

    assert post("games/card-game", "piles = [1,2,5,2][3]").answer == "6\n3\n"
    assert post("problems/leetcode-292", "n = 4").answer == "false\n"
    assert "--data-binary" in post("games/card-game", "1,23,4").detail
    assert "--data-binary" in post("problems/leetcode-292", "45").detail
