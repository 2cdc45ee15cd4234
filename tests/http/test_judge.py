"""Judge files, which the route and the command must read alike."""

import codecs

import pytest
from hypothesis import given, settings, strategies

from harness import jobs, reference
from harness.judging import Refusal, judge_over_http, lines, reading
from harness.strategies import rows

TWO_CASES = "2\n4\n1 2 5 2\n3\n3 9 1\n"


def judge(server, game, file, **options):
    """The scores as text, or a Refusal."""
    return reading(server, game, file, **options).verdict


def counted(row):
    return f"{len(row)}\n{' '.join(map(str, row))}\n"


@pytest.mark.parametrize("game", reference.ROW_GAMES)
@settings(max_examples=8)
@given(cases=strategies.lists(rows.filter(bool), min_size=1, max_size=4))
def test_every_layout_agrees_with_minimax(server, game, cases):
    scores = [reference.score(game, row) for row in cases]
    assert judge(server, game, counted(cases[0])) == lines(scores[:1])
    assert judge(server, game, lines([len(cases[0]), *cases[0]])) == lines(scores[:1])
    assert judge(server, game, f"{len(cases)}\n" + "".join(map(counted, cases)),
                 layout="cases") == lines(scores)
    assert judge(server, game, lines(cases)) == lines(scores)


def test_block_game_has_one_case_a_number(server):
    lengths = [0, 3, 7, 10, 10**18 - 1, 2**63 - 1]
    assert judge(server, "block-game", "0 3\n" + lines(lengths[2:])) == lines(
        map(reference.block_score, lengths))


@pytest.mark.parametrize("file", [
    TWO_CASES.rstrip(),
    TWO_CASES.replace("\n", "\r\n"),
    TWO_CASES.replace("\n", "\r"),
    TWO_CASES.replace("\n", " \n\n"),
    TWO_CASES.replace(" ", "\t"),
    TWO_CASES.replace("5 ", "+5\n  "),
    "\n\n" + TWO_CASES,
    codecs.BOM_UTF8 + TWO_CASES.encode(),
    codecs.BOM_UTF16_LE + TWO_CASES.replace("\n", "\r\n").encode("utf-16-le"),
    codecs.BOM_UTF16_BE + TWO_CASES.encode("utf-16-be"),
    "[1,2,5,2][3,9,1]",
    " [ 1, 2,\r\n 5, 2 ]\r\n\r\n[3, 9, 1]",
])
def test_file_as_people_save_it(server, file):
    assert judge(server, "card-game", file) == "6\n4\n"


@pytest.mark.parametrize("file", [TWO_CASES.replace(" ", "\n"), TWO_CASES.replace("\n", " ")])
def test_cases_whose_lines_tell_nothing_need_their_layout(server, file):
    assert judge(server, "card-game", file) == Refusal(1)
    assert judge(server, "card-game", file, layout="cases") == "6\n4\n"


@pytest.mark.parametrize("file, scores", [
    ("0\n", [0]),
    ("[]\n[ ]\n[-4]", [0, 0, -4]),
    ("2\n1\n5\n", [5]),
    ("2\n1 5\n", [5]),
    ("4\n1 2\n5 2\n", [6]),
    ("1\n007\n", [7]),
    (f"2\n{2**60} {-2**60}\n", [2**60]),
    (f"[{-2**61}] [{2**61}]", [-2**61, 2**61]),
])
def test_edge_of_a_layout(server, file, scores):
    assert judge(server, "card-game", file) == lines(scores)


@pytest.mark.parametrize("file, line", [
    ("", 1),
    ("4", 1),
    ("4\n1 2 5", 2),
    ("4\n1 2 5 2 9", 2),
    ("0\n5", 2),
    ("-1\n5", 1),
    ("99999999999999999999\n5", 1),
    ("3\n2\n1 2", 3),
    ("2\n4\n1 2 5 2", 3),
    ("2\n4\n1 2 5 2\n3\n3 9", 5),
    ("2\n4\n1 2 5 2\n0\n", 4),
    ("2\n4\n1 2 5 2\n-3\n3 9 1\n", 4),
    (TWO_CASES + "\n7\n", 7),
    ("3\n1\nx\n3\n", 3),
    ("3\r\n1\r\nx\r\n3\r\n", 3),
    ("3\r1\rx\r3\r", 3),
    ("3\n1\nx\n3\n".encode("utf-16"), 3),
    ("2\n1 2.5\n", 2),
    ("2\n1 1e-3\n", 2),
    ("2\n1 1e19\n", 2),
    ("2\n1 2.000\n", 2),
    ("2\n1 2.\n", 2),
    ("2\n1\n\x1a\n2\n", 3),
    ("2\n1,2\n", 2),
    ("2\n1-2\n", 2),
    ("2\n1 -\n", 2),
    ("2\n1 −2\n", 2),
    ("2\n1 2\0\n", 2),
    (b"2\n1 \xff\n", 2),
    ("2\n1 [2]\n", 2),
    ("1\n" + "9" * 5000, 2),
    (f"2\n{2**61} 1", 2),
    (f"1\n{-2**63}", 2),
    (f"[1]\n[{2**61},-1]", 2),
    ("1\n5".encode("utf-16")[:-1], 2),
    ("[1,2", 1),
    ("[1,", 1),
    ("[1]\n[1,]", 2),
    ("[1]\n[,1]", 2),
    ("[1]\n[1 2]", 2),
    ("[1]\n7", 2),
    ("[[1]", 1),
    ("[[1],2]", 1),
    ("[[[1]]]", 1),
    ("[1}", 1),
    ("{1]", 1),
    ("[1],[2]", 1),
    ("n = 4", 1),
    ("nums = [1]\nOutput: 1\n", 2),
    ("1,2\n,3,4\n", 2),
    ("1,2\n3,,4\n", 2),
    ("1,2\n3,4 5\n", 2),
    ("1,2\n3 4,5\n", 2),
    (",,\n", 1),
    ('{"values":[1]}', 1),
], ids=lambda value: repr(value)[:40])
def test_bad_file_is_refused_with_its_line_and_no_score(server, file, line):
    assert judge(server, "card-game", file) == Refusal(line)


@pytest.mark.parametrize("file, line", [
    ("", 1), ("10\n-1\n", 2), (f"10\n\n{2**63}\n", 3), ("10\n1.5\n", 2), ("[10]", 1)])
def test_bad_block_file(server, file, line):
    assert judge(server, "block-game", file) == Refusal(line)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_numbers_and_lines_that_straddle_the_read_buffers(server, encoding):
    values = range(10**6, 10**6 + 30_000)
    file = f"{len(values)}\r\n" + "".join(f"1\r\n{value}\r\n" for value in values)
    assert judge(server, "stone-game-iii", file.encode(encoding), layout="cases") == lines(values)
    assert judge(server, "stone-game-iii", (file + "x").encode(encoding)) == Refusal(60_002)


def test_file_cut_at_any_byte_is_never_taken_for_the_whole(server):
    whole = TWO_CASES.rstrip().encode()
    verdicts = {whole[:length]: judge_over_http(server, "card-game", whole[:length]).verdict
                for length in range(len(whole))}
    accepted = {file: each for file, each in verdicts.items() if not isinstance(each, Refusal)}
    assert accepted == {b"2\n4\n1": "4\n", b"2\n4\n1 ": "4\n"}  # one case: the cards 4 and 1


@pytest.mark.parametrize("gap", [" ", "\n", "\r\n", "\r", " \n", "\n\n", "\t \t", " \n\n\n"],
                         ids=repr)
def test_fault_deep_in_a_long_row_has_its_line(server, gap):
    values = [(index * 7919) % 10**(index % 9 + 1) for index in range(5000)]
    line_ends = len((gap + ".").splitlines()) - 1
    for place in (777, 4096, 4999):
        row = [*values[:place], -1, *values[place + 1:]]
        file = f"{len(row)}\n" + gap.join(map(str, row))
        assert judge(server, "nim", file) == Refusal(2 + place * line_ends)
        assert judge(server, "nim", "[" + f",{gap}".join(map(str, row)) + "]") == Refusal(
            1 + place * line_ends)


def test_many_cases_keep_their_order_on_several_cores(server):
    cases = [[size] * size for size in [*range(1, 30)] * 300 + [20_000, 2, 50_000] * 9]
    file = f"{len(cases)}\n" + "".join(map(counted, cases))
    assert judge(server, "card-game", file) == lines(
        (len(row) + 1) // 2 * row[0] for row in cases)


def test_memory_refusal_counts_the_numbers(start_server):
    count = 1_000_000
    file = b"%d\n" % count + b"1 " * count
    reply = start_server("--max-memory", "8M").post("card-game", "judge", file)
    assert jobs.bytes_needed(reply) > 8 * count
