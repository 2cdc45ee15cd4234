"""`takeaway check` accepts right programs, catches wrong ones, and outlives unruly ones."""

import json
import os
import pty
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from harness import checking, program
from harness.checking import save, state_of
from harness.problems import rows_within_bounds
from harness.program import PATIENCE

# The problem, the mistake, and the most values that the shrunk input may have.
WRONG_ANSWERS = [
    ("cses-1097", "greedy", 4),
    ("cses-1097", "parity", 6),
    ("cses-1097", "overflow", 6),
    ("boj-11062", "greedy", 6),
    ("boj-11062", "stale-table", 4),
    ("leetcode-486", "greedy", 6),
    ("leetcode-486", "tie", 2),
    ("leetcode-1406", "tie", 2),
    ("leetcode-1406", "positive", 4),
    ("leetcode-1406", "zero-infinity", 2),
    ("leetcode-1406", "small-infinity", 12),
    ("hackerrank-play-game", "overflow", 4),
    ("codeforces-731e", "positive", 2),
    ("codeforces-731e", "takes-one", 2),
    ("codeforces-731e", "small-infinity", 110_000),
    ("leetcode-1686", "greedy", 6),
    ("boj-11694", "special-case", 1),
    ("boj-11694", "parity", 2),
    ("boj-11694", "short", 2),
    ("cses-1098", "plain-nim", 2),
    ("cses-1098", "parity", 2),
    ("boj-9660", "overflow", 1),
    ("atcoder-dp-k", "greedy", 3),
    ("poj-1067", "few-digits", 2),
    ("poj-1067", "double", 2),
]


@pytest.fixture(scope="module")
def solutions(tmp_path_factory):
    path = tmp_path_factory.mktemp("check") / "solutions"
    subprocess.run(["gcc", "-O2", "-o", path, Path(__file__).with_name("solutions.c")], check=True)
    return path


def check(problem, *command, flags=(), **options):
    return checking.check(problem, *flags, "--", *command, **options)


def check_script(script, **options):
    return check("boj-9655", "sh", "-c", script, **options)


@pytest.mark.large
@pytest.mark.parametrize("problem", dict.fromkeys(each[0] for each in WRONG_ANSWERS))
def test_right_program_is_accepted(solutions, problem):
    assert check(problem, solutions, problem) == {"verdict": "accepted", "cases": 300}


@pytest.mark.parametrize("problem, mistake, most_values", [
    pytest.param(*each, marks=[pytest.mark.large] * (each[2] > 1000)) for each in WRONG_ANSWERS])
def test_mistake_is_caught_and_its_input_shrunk(solutions, problem, mistake, most_values):
    finding = check(problem, solutions, problem, mistake)
    assert finding["verdict"] == "wrong_answer"
    assert sum(map(len, rows_within_bounds(problem, finding["input"]))) <= most_values
    data = finding["input"].encode()
    assert program.run("judge", problem, stdin=data).stdout == finding["expected"]
    again = subprocess.run([solutions, problem, mistake], input=data, capture_output=True)
    assert again.stdout.decode() == finding["got"] != finding["expected"]


@pytest.mark.parametrize("problem", ["cses-1097", "leetcode-1406"])
def test_small_array_is_shrunk_to_the_size_that_breaks_it(solutions, problem):
    finding = check(problem, solutions, problem, "small-array")
    assert finding["verdict"] == "runtime_error"
    assert rows_within_bounds(problem, finding["input"]) == [[0] * 1001]


@pytest.mark.parametrize("problem, mistake", [("cses-1097", "no-memo"), ("boj-9660", "linear")])
def test_slow_method_passes_the_time_limit(solutions, problem, mistake):
    finding = check(problem, solutions, problem, mistake, flags=["--cases", 2], time_limit=0.2)
    assert finding["verdict"] == "time_limit"
    rows_within_bounds(problem, finding["input"])


@pytest.mark.large
@pytest.mark.parametrize("problem", ["atcoder-tdpc-b", "luogu-p3210", "leetcode-877", "cses-1729",
                                     "uva-10891", "uva-12484", "boj-6000", "leetcode-1686"])
def test_shrinking_keeps_to_the_conditions_of_the_task(tmp_path, problem):
    # After a crash, a wrong answer does as well as a right one, and is quicker.
    fails_on_long_input = """input=$(cat); [ ${#input} -lt 24 ] || { : > crashed; exit 1; }
                             [ -e crashed ] || echo "$input" | $0 judge $1"""
    finding = check(problem, "sh", "-c", fails_on_long_input, program.binary(), problem,
                    flags=["--cases", 2], cwd=tmp_path)
    assert finding["verdict"] == "runtime_error"
    assert 24 < len(finding["input"]) < 34
    rows_within_bounds(problem, finding["input"])


def test_report_for_a_person(solutions):
    result = program.run("check", "leetcode-486", "--time-limit", PATIENCE, "--", solutions,
                         "leetcode-486", "tie")
    assert result.stdout.splitlines() == [
        "Wrong answer on case 1.", "Input:", "[0]", "Expected:", "true", "Got:", "False",
        "Best line:", "turn  player  move  gain  first  second  what is left",
        "   1  first   left     0      0       0  nothing",
        "First moves:", "move  gain  first ends with  second ends with  loss",
        "left     0                0                 0     0  best"]
    result = program.run("check", "boj-9660", "--cases", 1, "--time-limit", PATIENCE, "--",
                         solutions, "boj-9660")
    assert (result.returncode, result.stdout) == (0, "Accepted on 1 case.\n")


@pytest.mark.parametrize("script, words", [
    ("echo oops >&2; exit 3", ["Runtime error on case 1: exit status 3.", "Standard error:\noops"]),
    ("kill -SEGV $$", ["signal 11", "Got: nothing"]),
    ("yes > $OUTPUT_PATH", ["printed too much"]),
    ("yes", ["printed too much", "--json shows more"]),
    (r"printf '\033[2J\377'", ["Got:\n\\u001b[2J\ufffd\n"]),
    ("seq 100000 >&2", ["error:\n1\n2\n", "bytes left out", "\n100000\n"]),
    (r"printf 'SK\302\240\357\273\277'", ["Got:\nSK\\u00a0\\ufeff\n"]),
])
def test_report_says_how_the_program_ended(script, words):
    result = program.run("check", "boj-9655", "--time-limit", PATIENCE, "--", "sh", "-c", script)
    assert result.returncode == 1
    assert all(each in result.stdout for each in words), result.stdout
    assert len(result.stdout) < 5000
    assert ("Best line" in result.stdout) == script.startswith("printf")


@pytest.mark.parametrize("script, words", [
    ("sleep 600", "s of CPU time but slept or waited for longer, and --time-limit is 0.1 s.\n"),
    ("while :; do :; done", "s of CPU time, and --time-limit is 0.1 s.\n")])
def test_report_of_a_timeout_shows_the_cpu_time(script, words):
    result = program.run("check", "leetcode-877", "--time-limit", 0.1, "--", "sh", "-c", script)
    assert result.stdout.startswith("Time limit exceeded on case 1: it used 0.")
    assert words in result.stdout and "Best line" not in result.stdout


HOLDS_100_MB = "x = b'1' * 100_000_000; print(True)"


@pytest.mark.parametrize("command", [
    [sys.executable, "-c", HOLDS_100_MB],
    ["sh", "-c", f'{sys.executable} -c "{HOLDS_100_MB}; import time; time.sleep(600)"; true'],
], ids=["ends at once", "child stays"])
def test_program_that_takes_too_much_memory(command):
    result = program.run("check", "leetcode-877", "--time-limit", PATIENCE, "--memory-limit", "64M",
                         "--", *command)
    assert result.returncode == 1
    assert re.match(r"Memory limit exceeded on case 1: it reached \d+M, and --memory-limit is 64M",
                    result.stdout)


def test_memory_limit_is_1g_of_resident_memory():
    reserves = "import mmap; m = mmap.mmap(-1, 2 << 30); " + HOLDS_100_MB
    assert check("leetcode-877", sys.executable, "-c", reserves,
                 flags=["--cases", 1])["verdict"] == "accepted"
    assert "(default: 1G)" in program.run("check", "--help").stdout


def test_check_s_own_memory_is_not_counted():
    finding = check("leetcode-877", "echo", "true", flags=["--cases", 2, "--memory-limit", "2M"])
    assert finding["verdict"] == "accepted"


def many_heaps(folder, fewest):
    """A problem whose answer is the heap's parity, and whose inputs have up to 5,000 heaps."""
    return save(folder, "heaps.json", json.dumps({
        "game": "subtraction-game", "members": {"takes": [1]}, "cases": "counted",
        "input": ["values"], "output": {"first": "odd", "second": "even"},
        "bounds": {"cases": {"min": fewest, "max": 5000}, "values": {"min": 1, "max": 100000}}}))


def test_first_case_that_differs_is_tried_alone(tmp_path):
    script = f"""NR == 1 {{ print >> "{tmp_path}/counts"; next }}
                 {{ print $1 % 2 || $1 % 1000 == 634 ? "odd" : "even" }}"""
    finding = check(many_heaps(tmp_path, 1), "awk", script)
    assert re.fullmatch(r"1\n\d*634\n", finding["input"])
    failed, *attempts = (tmp_path / "counts").read_text().split()[finding["cases"] - 1:]
    assert int(failed) > 1 and set(attempts) == {"1"}


def test_report_shows_the_first_line_that_differs(tmp_path):
    script = 'NR > 1 { print NR == 2501 ? "neither" : $1 % 2 ? "odd" : "even" }'
    result = program.run("check", many_heaps(tmp_path, 4000), "--cases", 1, "--time-limit",
                         PATIENCE, "--", "awk", script)
    assert "\nLine 2500 of the output is the first that differs.\n" in result.stdout
    assert re.search(r"\nExpected:\n\.\.\. \(\d+ bytes left out\)\n(odd|even)\n", result.stdout)
    assert re.search(r"\nGot:\n\.\.\. \(\d+ bytes left out\)\nneither\n", result.stdout)


def test_timeout_must_happen_twice(tmp_path):
    script = f"mkdir {tmp_path}/ran && sleep 600; echo true"
    assert check("leetcode-877", "sh", "-c", script, flags=["--cases", 2],
                 time_limit=0.5)["verdict"] == "accepted"


def test_waiting_for_a_processor_is_not_counted(tmp_path):
    """At the lowest priority beside a busy loop, 10 ms of work take most of a second."""
    source = save(tmp_path, "slow.c", """#include <stdio.h>
        #include <time.h>
        int main() { while (clock() < CLOCKS_PER_SEC / 100) {} puts("true"); }""")
    subprocess.run(["gcc", "-o", tmp_path / "slow", source], check=True)
    on_one_core = ["taskset", "-c", str(min(os.sched_getaffinity(0)))]
    with subprocess.Popen([*on_one_core, "timeout", str(PATIENCE), "sh", "-c",
                           "while :; do :; done"]) as busy:
        try:
            finding = check("leetcode-877", *on_one_core, "nice", "-n", 19, tmp_path / "slow",
                            flags=["--cases", 1], time_limit=0.15)
        finally:
            busy.terminate()
    assert finding["verdict"] == "accepted"


@pytest.mark.parametrize("answer, verdict", [
    (r"\n  $a \r\n\n", "accepted"), ("$a", "accepted"), (r"\357\273\277$a", "accepted"),
    (r"$a $a\n", "wrong_answer"),
    (r"'$a'\n", "wrong_answer"), (r"${a%?} ${a#?}\n", "wrong_answer"), (r"$a\0\n", "wrong_answer"),
])
def test_output_is_compared_word_by_word(answer, verdict):
    script = f'read n; a=CY; [ $((n % 2)) = 0 ] || a=SK; printf "{answer}"'
    assert check_script(script, flags=["--cases", 5])["verdict"] == verdict


def test_any_output_is_valid_in_json():
    assert check_script(r"printf '\042\134\001\303\251\377\t'")["got"] == '"\\\x01\xe9\ufffd\t'


def test_program_that_reads_nothing_of_a_large_input():
    finding = check("leetcode-877", "echo", "true", flags=["--cases", 20])
    assert finding == {"verdict": "accepted", "cases": 20}


@pytest.mark.parametrize("script", ["sleep 600", "exec >&- 2>&-; sleep 600", "yes >&2",
                                    "kill -STOP $$"])
def test_program_that_hangs_is_stopped(script):
    assert check_script(script, time_limit=0.05)["verdict"] == "time_limit"


@pytest.mark.parametrize("start", ["", "setsid"])
def test_children_are_stopped_with_their_program(tmp_path, start):
    script = f"""cd {tmp_path}; {start} sh -c 'echo $$ > $PPID; exec sleep 600' &
                 until [ -s $$ ]; do sleep 0.01; done; echo true"""
    assert check("leetcode-877", "sh", "-c", script, flags=["--cases", 3])["verdict"] == "accepted"
    children = [int(file.read_text()) for file in tmp_path.iterdir()]
    assert list(map(state_of, children)) == ["Z"] * 3


def start_waiting_check(folder):
    """Its program has a child, which waits for a line in the file named go."""
    os.mkfifo(folder / "go")
    script = f"cd {folder}; sh -c 'echo $$ >> pid; read line < go'; echo true"
    process = program.start("check", "leetcode-877", "--cases", 1, "--time-limit", 600, "--",
                            "sh", "-c", script, process_group=0,
                            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    program.wait_until(lambda: (folder / "pid").exists() and "\n" in (folder / "pid").read_text())
    return process, int((folder / "pid").read_text())


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_program_ends_when_check_does(tmp_path, number):
    process, child = start_waiting_check(tmp_path)
    os.killpg(process.pid, number)
    assert process.wait(PATIENCE) == -number
    program.wait_until(lambda: state_of(child), "Z")


def test_program_pauses_while_check_is_suspended(tmp_path):
    process, child = start_waiting_check(tmp_path)
    with process:
        os.killpg(process.pid, signal.SIGSTOP)
        program.wait_until(lambda: state_of(child), "T")
        os.killpg(process.pid, signal.SIGCONT)
        (tmp_path / "go").write_text("\n")
    assert process.returncode == 0


def test_program_may_answer_in_output_path():
    script = 'echo thinking; echo true > "$OUTPUT_PATH"'
    assert check("leetcode-877", "sh", "-c", script, flags=["--cases", 2])["verdict"] == "accepted"


@pytest.mark.parametrize("command, text, mode, words", [
    ("sol.py", "print(1)", 0o644, ["Put ./ before it", "type sol.py in place of -- sol.py"]),
    ("./sol", "#!/bin/sh\n", 0o644, ["chmod +x"]),
    ("./sol", "#!/bin/sh\r\necho\r\n", 0o755, ["Windows line end (CRLF)"]),
    ("./sol", "#!/usr/bin/env sh\r\necho\r\n", 0o755, ["Windows line end (CRLF)"]),
    ("./sol", "#!/no/such/shell\n", 0o755, ["first line names no program"]),
    ("./sol.c", "int main() {}", 0o755, ["does not start with #!", "in place of -- ./sol.c"]),
])
def test_file_that_cannot_be_started_is_told_what_to_type(tmp_path, command, text, mode, words):
    save(tmp_path, command, text).chmod(mode)
    result = program.run("check", "leetcode-877", "--", command, cwd=tmp_path)
    assert result.returncode == 2 and all(each in result.stderr for each in words), result.stderr


@pytest.mark.parametrize("command", ["no-such-program", "/", "echo true"])
def test_command_that_cannot_be_started(command):
    result = program.run("check", "leetcode-877", "--", command)
    assert (result.returncode, result.stdout) == (2, "")
    assert f'cannot start "{command}"' in result.stderr


def test_options_after_the_dashes_are_the_program_s():
    assert check("leetcode-877", "sh", "-c", "echo true", "--help", "--json",
                 flags=["--cases", 1])["verdict"] == "accepted"


def test_progress_is_shown_on_a_terminal():
    terminal, its_other_end = pty.openpty()
    with open(terminal, "rb", buffering=0) as screen:
        with program.start("check", "leetcode-877", "--cases", 2, "--time-limit", PATIENCE, "--",
                           "sh", "-c", "sleep 0.5; echo true", stderr=its_other_end,
                           stdout=subprocess.PIPE) as process:
            assert process.communicate(timeout=PATIENCE)[0] == b"Accepted on 2 cases.\n"
        assert b"case 2 of 2" in screen.read(4096)
        os.close(its_other_end)
