"""--text: the same facts as the JSON, in words and columns."""

import json
import random
import re

import pytest

from harness import positions, program
from harness.catalogue import GAMES, each_game, games_with, position, replies


def text(*arguments, stdin=b""):
    result = program.run(*arguments, "--text", stdin=stdin)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.splitlines()


def words_and_numbers(value):
    """Of a JSON value, in order."""
    parts = value.values() if isinstance(value, dict) else value
    return ([word for part in parts for word in words_and_numbers(part)]
            if isinstance(value, (dict, list)) else [str(value)])


def check_same_facts(game, operation, request, listed):
    reply = replies(game, operation, [request])[0]
    lines = text(operation, game, stdin=json.dumps(request).encode())
    words = " ".join(lines[:lines.index("")] if "" in lines else lines)
    for name in {"winner", "score", "second_player_score", "nim_value", "reason"} & set(reply):
        assert str(reply[name]) in words
    rows = lines[lines.index("") + 2:] if "" in lines else []
    assert len(rows) == len(reply[listed])
    for row, entry in zip(rows, reply[listed]):
        if isinstance(entry, dict) and "optimal" in entry:
            hidden = {"optimal", "best_move"} if entry["optimal"] else {"optimal"}
            entry = {name: each for name, each in entry.items() if name not in hidden}
        found = iter(re.findall(r"-?\w+", row))
        assert all(word in found for word in words_and_numbers(entry)), (row, entry)
        assert row == row.rstrip()


@each_game(GAMES)
def test_line_has_the_facts_of_the_json(game):
    check_same_facts(game, "solve", {**position(game), "moves": True}, "moves")


@each_game(games_with("review"))
def test_analysis_and_review_have_the_facts_of_the_json(game):
    chance = random.Random(game)
    listed = "winning_moves" if GAMES[game]["scoring"] == "win" else "options"
    for length in (0, 2, 100):
        request = positions.played(chance, game, positions.short(chance, game), length)
        check_same_facts(game, "analyze", request, listed)
        check_same_facts(game, "review", request, "moves")


@each_game(games_with("table"))
def test_table_has_the_facts_of_the_json(game):
    request = GAMES[game]["table"]["example"]
    reply = replies(game, "table", [request])[0]
    lines = text("table", game, stdin=json.dumps(request).encode())
    rows = [[int(word) for word in line.split()] for line in lines[lines.index("") + 2:]]
    assert [value for row in rows for value in row[1:]] == reply["nim_values"]
    assert [row[0] for row in rows] == list(range(0, len(reply["nim_values"]), 10))
    assert any("period" in line for line in lines) == ("period" in reply)


def test_line_goes_on_from_the_history():
    assert text("solve", "card-game", 3, 9, 1, -200, "--history", "left", "--max-moves", 2) == [
        "With best play, first wins by 195: first scores 4 and second -191.",
        "",
        "turn  player  move  gain  first  second  what is left",
        "   2  second  left     9      3       9  1 -200",
        "   3  first   left     1      4       9  -200",
        "",
        "The game goes on. --max-moves sets how many moves are listed."]


@pytest.mark.parametrize("game, members, left", [
    ("circle-game", {"values": [1, 2, 3, 4], "history": [2]}, "4 1 2"),
    ("stone-game-viii", {"values": [1, 2, 3, 4], "history": [3]}, "6 4"),
    ("stone-game-ix", {"values": [1, 2, 3, 4], "history": [1]}, "1 3 4"),
    ("stacks-game", {"rows": [[1, 2]], "stacks": [[3], [4]],
                     "history": [{"pile": 1, "end": "left"}]}, "1 2 | | 4"),
    ("nim", {"values": [5, 7], "history": [{"heap": 1, "take": 3}]}, "5 4")])
def test_what_is_left(game, members, left):
    assert text("review", game, stdin=json.dumps(members).encode())[-1].endswith(f"  {left}")


@pytest.mark.parametrize("values", [[1] * 18, [10**14] * 5])
def test_what_is_left_is_shown_only_where_it_is_short(values):
    assert "what is left" not in text("review", "card-game", *values, "--history", "left")[-2]


def test_lead_is_exact_where_the_totals_pass_64_bits():
    values = [1] * 2500 + [2**52 - 5001] + [1] * 2500
    request = json.dumps({"values": values, "moves": True})
    margin = replies("stone-game-vii", "solve", [{"values": values}])[0]["margin"]
    assert text("solve", "stone-game-vii", stdin=request.encode())[-1].split()[-2] == str(margin)


def test_error_is_a_sentence_on_standard_error():
    result = program.run("solve", "coin-game", "--text", stdin=b"[4]\n[1,2.5]\n[1,1,2]\n")
    assert result.returncode == 1
    assert result.stderr == "takeaway: values[1] is 2.5, but every value must be an integer.\n"
    assert result.stdout.splitlines() == [
        "With best play, first wins by 4: first scores 4 and second 0.", "",
        "With best play, it is a tie: first scores 2 and second 2."]


def test_full_disk_is_reported():
    with open("/dev/full", "wb") as full:
        result = program.run("solve", "nim", 1, "--text", stdout=full)
    assert result.returncode == 1
    assert result.stderr.count("cannot write") == 1
