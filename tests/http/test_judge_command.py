"""What only `takeaway judge` has: files, no limits but memory, and progress."""

import os
import pty
import resource
import select
import subprocess
from contextlib import contextmanager

import pytest

from harness import jobs, program
from harness.program import PATIENCE

SAMPLE = b"5\n1\n3\n1\n7\n2\n"


def test_named_file(tmp_path):
    file = tmp_path / "input.txt"
    file.write_bytes(SAMPLE)
    result = program.run("judge", "coin-game", file)
    assert (result.returncode, result.stdout, result.stderr) == (0, "9\n", "")


def test_dash_is_standard_input():
    assert program.run("judge", "coin-game", "-", stdin=SAMPLE).stdout == "9\n"


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_unreadable_file_is_named(tmp_path, name):
    result = program.run("judge", "coin-game", tmp_path / name)
    assert (result.returncode, result.stdout) == (1, "")
    assert str(tmp_path / name) in result.stderr


def test_output_that_cannot_be_written_is_a_failure():
    with open("/dev/full", "wb") as full:
        result = program.run("judge", "coin-game", stdin=SAMPLE, stdout=full)
    assert result.returncode == 1
    assert result.stderr


def test_unknown_game_says_where_the_known_ones_are():
    result = program.run("judge", "chess")
    assert result.returncode == 2
    assert '"takeaway games" and "takeaway problems"' in result.stderr


@pytest.mark.parametrize("arguments, words", [
    ([], "usage"),
    (["card-game", "--margin"], '"--margin"'),
    (["card-game", "-x"], '"-x"'),
    (["card-game", "a", "b"], '"b"'),
    (["card-game", "--layout"], "--layout needs a value"),
    (["card-game", "--layout", "columns"], "counted, cases, rows, values, lists"),
    (["nim", "--print", "score"], "one of: winner"),
    (["cses-1097", "--print", "margin"], "judge its game, card-game"),
    (["card-game", "--strict"], "strict needs a problem"),
    (["cess-1097"], 'Did you mean "cses-1097"'),
    (["stacks-game"], "takeaway problems"),
    (["subtraction-game"], "--takes"),
], ids=str)
def test_bad_usage_is_named(arguments, words):
    result = program.run("judge", *arguments, stdin=SAMPLE)
    assert (result.returncode, result.stdout) == (2, "")
    assert words in result.stderr


def test_options_go_anywhere_and_two_dashes_end_them(tmp_path):
    (tmp_path / "--file").write_bytes(SAMPLE)
    result = program.run("judge", "--print=margin", "coin-game", "--", "--file", cwd=tmp_path)
    assert result.stdout == "4\n"


def test_settings_of_the_server_do_not_bind_it():
    tight = {"TAKEAWAY_MAX_BODY": "1K", "TAKEAWAY_MAX_MEMORY": "1M", "TAKEAWAY_TIMEOUT": "0.001"}
    result = program.run("judge", "card-game", stdin=jobs.ones(1_000_000), settings=tight)
    assert result.stdout == "500000\n"


@pytest.mark.plain_build
@pytest.mark.parametrize("file", [jobs.dear_row(100_000), jobs.ones(20_000_000)],
                         ids=["to solve", "to read"])
def test_too_little_memory_is_a_failure_with_a_message(file):
    def limit_memory():
        resource.setrlimit(resource.RLIMIT_AS, (100 * jobs.MIB, 100 * jobs.MIB))

    result = program.run("judge", "coin-game", stdin=file, preexec_fn=limit_memory)
    assert (result.returncode, result.stdout) == (1, "")
    assert "memory" in result.stderr


def euler_477_pieces(count):
    """The sequence soon enters a cycle, whose text is made once and repeated."""
    index_of, value = {}, 0
    while value not in index_of and len(index_of) < count:
        index_of[value] = len(index_of)
        value = (value * value + 45) % 1_000_000_007
    cards = [b"%d\n" % card for card in index_of]
    cycle = cards[index_of.get(value, 0):]
    repeats, rest = divmod(count - len(cards), len(cycle))
    return [b"%d\n" % count, b"".join(cards), *[b"".join(cycle)] * repeats, *cycle[:rest]]


@contextmanager
def judging(game, **options):
    with program.start("judge", game, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                       **options) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("count, score", [
    (10**4, 2495838522951),
    pytest.param(10**8, 25044905874565165, marks=pytest.mark.large),
])
def test_project_euler_477(count, score):
    with judging("card-game") as process:
        process.stdin.writelines(euler_477_pieces(count))
        assert process.communicate(timeout=PATIENCE)[0] == b"%d\n" % score
        assert process.returncode == 0


def feed_until_there_is_progress(process, terminal):
    """Returns how many cases that took."""
    for pieces in range(1, 20 * PATIENCE):
        process.stdin.write(b"[7]\n" * 20_000)
        process.stdin.flush()
        if select.select([terminal], [], [], 0.05)[0]:
            return 20_000 * pieces
    raise AssertionError("no progress was shown")


def test_long_run_shows_progress_on_a_terminal():
    terminal, its_other_end = pty.openpty()
    with open(terminal, "rb", buffering=0) as screen:
        with judging("card-game", stderr=its_other_end) as process:
            os.close(its_other_end)
            cases = feed_until_there_is_progress(process, screen)
            assert b"\r" in screen.read(4096)
            assert process.communicate(timeout=PATIENCE)[0] == b"7\n" * cases
            assert process.returncode == 0
