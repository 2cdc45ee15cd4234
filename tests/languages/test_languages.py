"""`takeaway check PROBLEM FILE` in each language, on programs as their authors write them."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from harness import program
from harness.checking import check, save

PASTED = {path.suffix: path for path in Path(__file__).parent.glob("[sS]olution.*")}
ENDINGS = [".py", ".c", ".cpp", ".java", ".js"]


def check_source(folder, problem, ending, source, cases=12):
    return check(problem, save(folder, f"my answer{ending}", source), "--cases", cases)


def assert_accepted(*arguments):
    finding = check_source(*arguments)
    assert finding["verdict"] == "accepted", finding


@pytest.mark.parametrize("ending", ENDINGS)
def test_pasted_function_that_prints_is_accepted(ending):
    assert check("leetcode-1140", PASTED[ending], "--cases", 60) == {
        "verdict": "accepted", "cases": 60}


@pytest.mark.parametrize("ending", ENDINGS)
def test_wrong_function_saved_on_windows_is_caught_and_shrunk(tmp_path, ending):
    forgets_limit = re.sub(r"(Math\.)?max\(x, m\)|x > m \? x : m", "m", PASTED[ending].read_text())
    saved = forgets_limit.replace("\n", "\r\n").encode("utf-8-sig")
    finding = check_source(tmp_path, "leetcode-1140", ending, saved, cases=60)
    piles = json.loads(finding["input"])
    assert finding["verdict"] == "wrong_answer" and len(piles) <= 8
    assert finding["errors"] == f"{len(piles)} piles\n"
    answer = program.run("judge", "leetcode-1140", stdin=finding["input"].encode()).stdout
    assert finding["expected"] == answer != finding["got"]


@pytest.mark.parametrize("ending", ENDINGS)
def test_compile_error_has_the_file_s_own_line(tmp_path, ending):
    lines = PASTED[ending].read_text().splitlines()
    number = next(n for n, line in enumerate(lines, 1) if re.search('piles(\\\\n)?["\']', line))
    lines[number - 1] += " )"
    finding = check_source(tmp_path, "leetcode-1140", ending, "\n".join(lines))
    assert finding["verdict"] == "compile_error"
    assert re.search(rf'your_file\{ending}(:|", line ){number}\b', finding["errors"]), finding


# One heap of up to 2^53-1, a list, and a limit, for a function that returns a string.
SHAPES = {
    "game": "subtraction-game", "input": ["values", "takes[M]"],
    "bounds": {"values": {"min": 2**53 - 99, "max": 2**53 - 1}, "M": {"min": 1, "max": 1},
               "takes": {"min": 1, "max": 9}},
    "output": {"first": "Ann wins", "second": "Ben wins"},
    "function": {"name": "winner", "returns": "string"},
}
WINNER = {
    ".py": """class Solution:
    def winner(self, heap, takes): return "Ann wins" if heap // takes[0] % 2 else "Ben wins"
""",
    ".c": """char *winner(long long heap, int *takes, int count) {
        return heap / takes[count - 1] % 2 ? "Ann wins" : "Ben wins"; }""",
    ".cc": """struct Solution { string winner(long long heap, vector<int>& takes) {
        return heap / takes.back() % 2 ? "Ann wins" : "Ben wins"; } };
        int main() { puts("a test of my own"); }""",
    ".java": """package my.jeux_ludiqués;
        import javafx.util.Pair;
        public final class Solution { static String winner(long heap, List<Integer> takes) {
            return heap / takes.get(0) % 2 == 1 ? "Ann wins" : "Ben wins"; } }""",
    ".js": """class Solution { winner(heap, takes) {
        return BigInt(heap) / BigInt(takes[0]) % 2n ? 'Ann wins' : 'Ben wins'; } }
        module.exports = Solution;""",
}


@pytest.mark.parametrize("ending", WINNER)
def test_function_of_a_problem_file(tmp_path, ending):
    assert_accepted(tmp_path, save(tmp_path, "shapes.json", json.dumps(SHAPES)), ending,
                    WINNER[ending])


# Each recurses 300,000 deep, and returns what its language takes for a truth value.
DEEP = {
    ".py": """class Solution:
    def CanWinNim(self, n):
        down = lambda left: left and 1 + down(left - 1)
        return (n + down(300000)) % 4
""",
    ".c": """int down(int left) { volatile char room[99] = {1};
            return left ? down(left - 1) + room[0] : 0; }
        bool CanWinNim(int n) { return (n % 4 + down(300000)) % 4; }""",
    ".java": """class Solution { int down(int left) { return left == 0 ? 0 : 1 + down(left - 1); }
        public boolean CanWinNim(int n) { return (n % 4 + down(300000)) % 4 > 0; } }""",
    ".js": """const down = (left) => left && 1 + down(left - 1);
        const CanWinNim = (n, unused) => (n + down(300000)) % 4;""",
}


@pytest.mark.parametrize("ending", DEEP)
def test_deep_function_under_an_older_name(tmp_path, ending):
    assert_accepted(tmp_path, "leetcode-292", ending, DEEP[ending], 5)


# Each recurses deeply, reads the problem's input file, and writes to the file named TARGET.
WHOLE = {
    ".py": """import os
down = lambda left: left and 1 + down(left - 1)
out = open(TARGET, "w+")
print("thinking")
out.write("SK" if (int(open("stones.in").read()) + down(300000)) % 2 else "CY")
""",
    ".c": """#include <stdio.h>
        #include <stdlib.h>
        int main() { int n; puts("thinking"); fflush(stdout);
        #ifndef ONLINE_JUDGE
            abort();
        #endif
            freopen("stones.in", "r", stdin); freopen(TARGET, "w", stdout);
            scanf("%d", &n); puts(n % 2 ? "SK" : "CY"); }""",
    ".cpp": """#include <fstream>
        int main() { int n; std::ifstream("stones.in") >> n;
            std::ofstream(TARGET) << (n % 2 ? "SK" : "CY"); }""",
    ".java": """import java.io.*;
        public class stones { static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }
        public static void main(String[] args) throws IOException {
            int n = new java.util.Scanner(new File("stones.in")).nextInt() + down(300000);
            try (Writer out = new FileWriter(TARGET)) {
                out.write(n % 2 > 0 ? "SK" : "CY"); } } }""",
    ".js": """const fs = require('fs'), down = (left) => left && 1 + down(left - 1);
        const out = fs.createWriteStream(TARGET);
        console.log('thinking');
        out.end((+fs.readFileSync('stones.in', 'utf8') + down(300000)) % 2 ? 'SK' : 'CY');""",
}
OUTPUT_PATH = {".py": 'os.environ["OUTPUT_PATH"]', ".c": 'getenv("OUTPUT_PATH")',
               ".cpp": 'getenv("OUTPUT_PATH")', ".java": 'System.getenv("OUTPUT_PATH")',
               ".js": "process.env.OUTPUT_PATH"}


@pytest.mark.parametrize("is_usaco", [True, False])
@pytest.mark.parametrize("ending", ENDINGS)
def test_whole_program_with_its_judge_s_files(tmp_path, ending, is_usaco):
    problem = json.loads(program.run("problems", "boj-9655").stdout)
    problem["files"] = {"input": "stones.in", "output": "stones.out"}
    source = WHOLE[ending].replace("TARGET", '"stones.out"' if is_usaco else OUTPUT_PATH[ending])
    assert_accepted(tmp_path, save(tmp_path, "stones.json", json.dumps(problem)), ending, source, 4)


# The name of the problem's function belongs to a helper of another shape.
HELPED = {
    ".py": """def canWinNim(n, most): return n % (most + 1) > 0
print(canWinNim(int(input()), 3))""",
    ".c": """#include <stdio.h>
        int canWinNim(int *n) { return *n % 4; }
        int main() { int n; scanf("%d", &n); puts(canWinNim(&n) ? "true" : "false"); }""",
    ".cpp": """#include <iostream>
        bool canWinNim(int n) { return n % 4; }
        int main() { int n; std::cin >> n; std::cout << std::boolalpha << canWinNim(n); }""",
    ".java": """public class Main { static boolean canWinNim(int n) { return n % 4 > 0; }
        public static void main(String[] args) {
            System.out.println(canWinNim(new java.util.Scanner(System.in).nextInt())); } }""",
    ".js": """function canWinNim(n, most) { return n % (most + 1) > 0; }
        console.log(canWinNim(+require('fs').readFileSync(0, 'utf8'), 3));""",
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_whole_program_for_a_problem_with_a_function(tmp_path, ending):
    assert_accepted(tmp_path, "leetcode-292", ending, HELPED[ending], 5)


@pytest.mark.parametrize("ending, source, words", [
    (".py", "class Solution:\n    def canWinNim(self, n): return n // 0",
     r'Traceback.*\n  File "your_file.py", line 2.*\n(.*\n)*ZeroDivisionError'),
    (".cpp", "struct Solution { bool canWinNim(int n) { return vector<int>().at(n); } };",
     "terminate called .*out_of_range"),
    (".java", """class Solution { boolean canWinNim(int n) { return down(2000); }
        boolean down(int n) { return 1 / n > 9 || down(n - 1); } }""",
     r"Exception in thread .*ArithmeticException.*\n\tat Solution.down\(your_file.java:2\)"),
    (".js", "\nvar canWinNim = (n) => n.missing();", r"your_file.js:2\n(.*\n)*TypeError"),
])
def test_crash_is_reported_with_its_cause(tmp_path, ending, source, words):
    finding = check_source(tmp_path, "leetcode-292", ending, source)
    assert finding["verdict"] == "runtime_error"
    assert re.match(words, finding["errors"]), finding


@pytest.mark.parametrize("ending, source, got", [
    (".py", "class Solution:\n    def canWinNim(self, n): pass", "None\n"),
    (".js", "function canWinNim(n) {}", "undefined\n"),
])
def test_function_that_returns_nothing(tmp_path, ending, source, got):
    assert check_source(tmp_path, "leetcode-292", ending, source)["got"] == got


@pytest.mark.parametrize("ending, tool", zip(ENDINGS, ["python3", "gcc", "g++", "javac", "node"]))
def test_missing_tool_is_named(ending, tool):
    result = program.run("check", "leetcode-1140", PASTED[ending], settings={"PATH": "/nowhere"})
    assert (result.returncode, result.stdout) == (2, "")
    assert f"{tool} is not on the PATH. Install " in result.stderr


@pytest.mark.parametrize("ending, tool", [(".py", "python3"), (".c", "gcc"), (".java", "java"),
                                          (".java", "javac"), (".js", "node")])
def test_broken_tool_is_not_the_file_s_fault(tmp_path, ending, tool):
    save(tmp_path, tool, "#!/bin/sh\necho out of order >&2; exit 1").chmod(0o755)
    result = program.run("check", "leetcode-1140", PASTED[ending],
                         settings={"PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert (result.returncode, result.stdout) == (2, "")
    assert f"{tool} fails even without your file. It says: out of order" in result.stderr


SIGNATURES = {
    ".py": "class Solution:\n    def maximumAmount(self, values: List[int]) -> int:",
    ".c": "int maximumAmount(int* values, int valuesSize)",
    ".cpp": "class Solution {\npublic:\n    int maximumAmount(vector<int>& values)",
    ".java": "class Solution {\n    public int maximumAmount(int[] values)",
    ".js": "function maximumAmount(values)",
}
# As GeeksforGeeks had it once, under either name.
OLDER = {
    ".py": "# the input\nclass Solution:\n    def NAME(self, n, arr: List[int]): return 0",
    ".c": "long NAME(int n, int *arr) { return 0; }",
    ".cpp": "class Solution { public: long long NAME(int n, int arr[]) { return 0; } };",
    ".java": "class Solution { static long NAME(int n, int[] arr) { return 0; } }",
    ".js": "// read this\nclass Solution { NAME(n, arr) { return arr[0]; } }",
}


@pytest.mark.parametrize("ending, name", [*((ending, "maximumAmount") for ending in ENDINGS),
                                          (".py", "optimalStrategyOfGame"),
                                          (".c", "optimalStrategyOfGame")])
def test_file_without_the_function_is_given_its_signature(tmp_path, ending, name):
    source = OLDER[ending].replace("NAME", name)
    finding = check_source(tmp_path, "gfg-optimal-strategy", ending, source, 1)
    assert finding["verdict"] == "compile_error"
    assert finding["errors"] == f"The file must be a whole program, or have:\n{SIGNATURES[ending]}"


@pytest.mark.parametrize("ending", ENDINGS)
def test_function_alone_is_told_that_the_problem_needs_a_program(tmp_path, ending):
    finding = check_source(tmp_path, "hackerrank-play-game", ending, OLDER[ending], 1)
    assert finding["verdict"] == "compile_error"
    assert finding["detail"].startswith("This problem needs a whole program")


# A helper in a file named solution, a function that uses it, and a whole program that does.
BESIDE = {
    ".py": ("def wins(n): return n % 4 > 0",
            "from solution import wins\nclass Solution:\n    canWinNim = staticmethod(wins)",
            "import solution, random\nprint(solution.wins(int(input())))"),
    ".c": ("int wins(int n) { return n % 4; }",
           '#include "solution.c"\nbool canWinNim(int n) { return wins(n); }',
           """#include "solution.c"
              int main() { int n; scanf("%d", &n); puts(wins(n) ? "true" : "false"); }"""),
    ".java": ("class solution { static boolean wins(int n) { return n % 4 > 0; } }",
              "class Solution { boolean canWinNim(int n) { return solution.wins(n); } }",
              """class A { public static void main(String[] words) { System.out.println(
                  solution.wins(new java.util.Scanner(System.in).nextInt())); } }"""),
    ".js": ("exports.wins = (n) => n % 4 > 0;",
            "const canWinNim = require('./solution').wins;",
            """if (require.main === module) {
                 console.log(require('./solution.js').wins(require('fs').readFileSync(0))); }"""),
}


@pytest.mark.parametrize("user", [1, 2], ids=["function", "program"])
@pytest.mark.parametrize("ending", BESIDE)
def test_file_may_use_one_beside_it(tmp_path, ending, user):
    folder = tmp_path / "my 'own': folder"
    folder.mkdir()
    save(folder, f"solution{ending}", BESIDE[ending][0])
    save(folder, "random.py", "raise SystemExit('only for practice')")
    source = save(folder, f"main{ending}", BESIDE[ending][user])
    assert check("leetcode-292", source, "--cases", 3)["verdict"] == "accepted"
    assert len(list(folder.iterdir())) == 3


def test_package_above_the_scratch_folder_is_not_heeded(tmp_path):
    save(tmp_path, "package.json", '{"type":"module"}')
    assert check("leetcode-1140", PASTED[".js"], "--cases", 3,
                 settings={"TMPDIR": str(tmp_path)})["verdict"] == "accepted"


def test_javascript_program_may_be_a_module(tmp_path):
    save(tmp_path, "rule.mjs", "export const wins = (n) => n % 4 > 0;")
    assert_accepted(tmp_path, "leetcode-292", ".js", """import {readFileSync} from 'fs';
        import {wins} from './rule.mjs'; console.log(wins(readFileSync(0)));""", 3)


def test_program_that_only_an_older_standard_allows(tmp_path):
    assert_accepted(tmp_path, "boj-9655", ".cpp", """#include <iostream>
        using namespace std;
        int size;
        int main() { cin >> size; cout << (size % 2 ? "SK" : "CY"); }""", 3)


def test_garbage_does_not_count_against_java(tmp_path):
    source = """class Solution { static int[] kept; boolean canWinNim(int n) {
        for (int i = 0; i < 2000; i++) kept = new int[100000];
        return n % 4 > 0; } }"""
    assert check("leetcode-292", save(tmp_path, "a.java", source), "--cases", 2, "--memory-limit",
                 "128M")["verdict"] == "accepted"


def run_with_mount(mount, *arguments, **settings):
    """In a namespace of its own, which ends with it."""
    return subprocess.run(
        ["unshare", "--map-root-user", "--mount", "sh", "-c", f'mount {mount} && exec "$@"', "sh",
         program.binary(), *arguments],
        env=program.environment(**settings), capture_output=True, text=True)


def test_scratch_folder_that_is_mounted_noexec(tmp_path):
    result = run_with_mount(f"-t tmpfs -o noexec none {tmp_path}", "check", "leetcode-1140",
                            PASTED[".c"], TMPDIR=str(tmp_path))
    assert (result.returncode, result.stdout) == (2, "")
    assert "mounted noexec. Name another folder in TMPDIR." in result.stderr


def test_machine_without_proc():
    result = run_with_mount("-t tmpfs none /proc", "check", "leetcode-1140", PASTED[".c"])
    assert (result.returncode, result.stdout) == (2, "") and "needs /proc" in result.stderr
