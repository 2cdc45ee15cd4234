"""`takeaway check PROBLEM FILE`, whatever the language. tests/languages goes through all five."""

import json
import signal

import pytest

from harness import program
from harness.checking import check, save, state_of

RIGHT = "bool canWinNim(int n) { return n % 4; }"


def check_c(folder, source, cases=20, problem="leetcode-292", **options):
    return check(problem, save(folder, "a.c", source), "--cases", cases, **options)


def report_on(folder, source, name="a.c", problem="leetcode-292"):
    result = program.run("check", problem, save(folder, name, source), "--cases", 20,
                         "--time-limit", program.PATIENCE)
    assert (result.returncode, result.stderr) == (1, "")
    return result.stdout


def test_one_process_answers_every_case(tmp_path):
    source = f"""__attribute__((constructor)) void begin() {{
        fputs("+", fopen("{tmp_path}/starts", "a")); fflush(NULL); }} {RIGHT}"""
    assert check_c(tmp_path, source, 2000) == {"verdict": "accepted", "cases": 2000}
    assert (tmp_path / "starts").read_text() == "+"


def test_tiny_cases_follow_the_usual_ones(tmp_path):
    counts = "int calls; bool stoneGame(int *piles, int count) { return ++calls <= 305; }"
    finding = check("leetcode-877", save(tmp_path, "a.c", counts))
    assert finding["cases"] == 306 and len(json.loads(finding["input"])) <= 20
    assert check_c(tmp_path, counts, 305, "leetcode-877")["verdict"] == "accepted"


def test_large_arguments_arrive_whole(tmp_path):
    source = """int stoneGameVI(int *a, int count, int *b, int also) {
        int lead = 0, turn = 0;
        for (int sum = 200; sum > 1; sum--) for (int i = 0; i < also; i++)
            if (a[i] + b[i] == sum) lead += turn++ % 2 ? -b[i] : a[i];
        return count == 100000 ? 7 : (lead > 0) - (lead < 0); }"""
    right = source.replace("100000", "0")
    assert check_c(tmp_path, right, 2, "leetcode-1686")["verdict"] == "accepted"
    assert check_c(tmp_path, source, 2, "leetcode-1686", time_limit=0.2)["got"] == "7\n"


@pytest.mark.parametrize("later, verdict", [("return false", "wrong_answer"),
                                            ("abort()", "runtime_error"),
                                            ("for (;;)", "time_limit")])
def test_state_that_is_carried_over_is_named(tmp_path, later, verdict):
    source = f"int calls; bool canWinNim(int n) {{ if (calls++) {later}; return n % 4; }}"
    finding = check_c(tmp_path, source, time_limit=0.1)
    assert (finding["verdict"], finding["carries_state"]) == (verdict, True)
    if verdict == "wrong_answer":
        assert "state is carried over between calls" in report_on(tmp_path, source)


def test_fault_that_needs_no_state_is_shrunk_in_new_processes(tmp_path):
    source = """int failed; bool canWinNim(int n) {
        failed |= n > 1000; return failed ? n % 4 == 0 : n % 4; }"""
    finding = check_c(tmp_path, source)
    assert finding["input"] == "1001\n" and "carries_state" not in finding


def test_returned_string_is_exact(tmp_path):
    finding = check_c(tmp_path, 'char *stoneGameIII(int *a, int n) { return "alice"; }', 1,
                      "leetcode-1406")
    assert (finding["verdict"], finding["cases"]) == ("wrong_answer", 1)
    assert finding["input"] == "[0]\n"


def test_function_that_exits_or_crashes_on_loading(tmp_path):
    assert "did not return" in report_on(tmp_path, "bool canWinNim(int n) { exit(0); }")
    crashes = "__attribute__((constructor)) void begin() { abort(); }" + RIGHT
    assert check_c(tmp_path, crashes)["verdict"] == "runtime_error"


def test_compile_error(tmp_path):
    source = "\n\nbool canWinNim(int n) { return m; }"
    assert report_on(tmp_path, source).startswith("Compile error.\nThe compiler says:\n")
    finding = check_c(tmp_path, source)
    assert "a.c:3:" in finding.pop("errors") and finding.pop("cpu_seconds") > 0
    assert finding == {"verdict": "compile_error", "cases": 0}


def test_solution_to_another_problem_is_told_the_function_s_name(tmp_path):
    source = "class Solution:\n    def canWinNimII(self, n: List): pass"
    assert report_on(tmp_path, source, "a.py").splitlines() == [
        "Compile error.", "The file must be a whole program, or have:", "class Solution:",
        "    def canWinNim(self, values: int) -> bool:"]
    report = report_on(tmp_path, "int canWinNim(int n, int m) { return 1; } int main() {}")
    assert report.startswith("Wrong answer") and "or have:\nbool canWinNim(int values)\n" in report


@pytest.mark.parametrize("source, verdict", [("print(True)", "accepted"),
                                             ("def main(): print(True)\nmain()", "accepted"),
                                             ("print(False)", "wrong_answer"),
                                             ("1 / 0", "runtime_error")])
def test_program_that_reads_nothing_is_still_judged(tmp_path, source, verdict):
    assert check("leetcode-877", save(tmp_path, "a.py", source), "--cases", 2)["verdict"] == verdict


def test_function_is_held_to_the_memory_limit_but_may_leak(tmp_path):
    source = """char *volatile kept; bool canWinNim(int n) {
        memset(kept = malloc(SIZE << 20), 1, SIZE << 20); return n % 4; }"""
    for size, verdict in ("20", "accepted"), ("70", "memory_limit"):
        saved = save(tmp_path, "a.c", source.replace("SIZE", size))
        finding = check("leetcode-292", saved, "--cases", 10, "--memory-limit", "64M")
        assert finding["verdict"] == verdict


def test_main_that_was_not_run_is_named(tmp_path):
    source = "int step; bool canWinNim(int n) { return n % 4 * step; } int main() { step = 1; }"
    assert "Only canWinNim was called, and main was not." in report_on(tmp_path, source)


def test_older_name_beside_the_new_one(tmp_path):
    source = "bool canWinNim(int n, int m) { return n % m; }" + RIGHT.replace("can", "Can")
    assert check_c(tmp_path, source)["verdict"] == "accepted"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_source_as_editors_save_it(tmp_path, encoding):
    saved = save(tmp_path, "$(a) 'b'.C", f"// é\r\n{RIGHT}".encode(encoding))
    assert check("leetcode-292", saved, "--cases", 5)["verdict"] == "accepted"


def test_game_gives_a_source_file_its_request(tmp_path):
    source = """#include <stdio.h>
        int main() { long heap, sum = 0; scanf("{\\"values\\":");
            while (scanf("%*c%ld", &heap) == 1) sum ^= heap;
            puts(sum ? "first" : "second"); }"""
    assert check_c(tmp_path, source, problem="nim")["verdict"] == "accepted"


@pytest.mark.parametrize("arguments, words", [
    (["missing.py"], "missing.py: No such file"),
    (["empty.py"], "empty.py is empty"),
    (["binary.c"], "binary.c has a NUL byte"),
    (["a.rs"], "does not end in .py, .c, .cpp, .cc, .java or .js"),
    (["Makefile"], "type -- COMMAND in place of the file"),
    (["a.c", "--", "true"], 'unexpected argument "a.c"'),
    (["python3", "a.py"], "or -- COMMAND in place of FILE"),
])
def test_file_that_cannot_be_checked(tmp_path, arguments, words):
    save(tmp_path, "empty.py", "\ufeff")
    save(tmp_path, "binary.c", "int\0 main;")
    result = program.run("check", "leetcode-292", *arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "") and words in result.stderr


def test_scratch_folder_that_cannot_be_made(tmp_path):
    result = program.run("check", "leetcode-292", save(tmp_path, "a.c", RIGHT),
                         settings={"TMPDIR": str(tmp_path / "missing")})
    assert result.returncode == 2 and "Name another in TMPDIR" in result.stderr


def test_nothing_is_left_on_disk(tmp_path):
    source = save(tmp_path, "a.c", 'bool canWinNim(int n) { system("mkdir -p a/b"); return 1; }')
    check("leetcode-292", source.name, "--cases", 5, settings={"TMPDIR": "."}, cwd=tmp_path)
    assert list(tmp_path.iterdir()) == [source]


def test_nothing_is_left_when_check_is_killed(tmp_path):
    scratch, file = tmp_path / "scratch", tmp_path / "pid"
    scratch.mkdir()
    source = f'bool canWinNim(int n) {{ system("echo $$ > {file}; exec sleep 600"); }}'
    with program.start("check", "leetcode-292", save(tmp_path, "a.c", source), "--time-limit", 600,
                       settings={"TMPDIR": str(scratch)}) as process:
        program.wait_until(lambda: file.exists() and file.read_text().endswith("\n"))
        assert any(scratch.iterdir())
        process.send_signal(signal.SIGKILL)
    program.wait_until(lambda: any(scratch.iterdir()), False)
    assert state_of(int(file.read_text())) == "Z"
