"""A few telling programs on the toolchains that languages.mk installs beside Debian's."""

import os
from pathlib import Path

import pytest

from harness import program
from harness.checking import check, save
from test_languages import ENDINGS, OLDER, PASTED

OLDEST, NEWEST = "oldest-toolchains", "newest-toolchains"
TOOLS = {".py": "python3", ".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node"}


def settings_for(toolchains, source):
    folder = Path(os.environ["TOOLCHAINS"], toolchains, "bin")
    assert (folder / TOOLS[source.suffix]).exists()
    return {"PATH": f"{folder}:{os.environ['PATH']}"}


def verdict_with(toolchains, problem, source, cases=3):
    finding = check(problem, source, "--cases", cases, settings=settings_for(toolchains, source))
    print(finding)
    return finding["verdict"]


@pytest.mark.parametrize("toolchains", [OLDEST, NEWEST])
@pytest.mark.parametrize("ending", ENDINGS)
def test_pasted_function(toolchains, ending):
    assert verdict_with(toolchains, "leetcode-1140", PASTED[ending]) == "accepted"


# The largest input of three makes each go 50,000 deep, through `cache` and a generator.
CACHED = """class Solution:
    def stoneGameIII(self, values):
        @cache
        def lead(i):
            ends = range(i + 1, min(i + 3, len(values)) + 1)
            return max((sum(values[i:end]) - lead(end) for end in ends), default=0)
        return "Tie" if lead(0) == 0 else "Alice" if lead(0) > 0 else "Bob"
"""
THREADED = """import functools, threading
down = functools.cache(lambda left: left and 1 + down(left - 1))
threading.stack_size(1 << 27)
threading.Thread(target=lambda: print("SK" if (int(input()) + down(50000)) % 2 else "CY")).start()
"""
OLD_C = """#include <stdio.h>
    typedef int bool;
    odd(n) { return n % 2; }
    main() { int n; scanf("%d", &n); bool wins = odd(abs(n)); puts(wins ? "SK" : "CY"); }"""
NEW_C = """#include <stdio.h>
    int main() { int n; scanf("%d", &n); bool wins = n % 2; puts(wins ? "SK" : "CY"); }"""
DEDUCING_THIS = """struct Solution { bool canWinNim(int n) {
    auto wins = [](this auto&& wins, int left) -> bool { return left > 3 ? wins(left % 4) : left; };
    return wins(n); } };"""


@pytest.mark.parametrize("toolchains, problem, name, source", [
    ("python-3.13", "leetcode-1406", "cached.py", CACHED),
    (NEWEST, "leetcode-1406", "cached.py", CACHED),
    ("python-3.13", "boj-9655", "threaded.py", THREADED),
    (NEWEST, "boj-9655", "old.c", OLD_C),
    (NEWEST, "leetcode-292", "old.c", "typedef int bool; bool canWinNim(n) { return n % 4; }"),
    (NEWEST, "boj-9655", "new.c", NEW_C),
    (NEWEST, "leetcode-292", "new.cpp", DEDUCING_THIS),
    (NEWEST, "boj-9655", "compact-file.java",
     'void main() { IO.println(Integer.parseInt(IO.readln()) % 2 > 0 ? "SK" : "CY"); }'),
    (OLDEST, "boj-9655", "Main.java", """public class Main { public static void main(String[] a) {
        int n = new java.util.Scanner(System.in).nextInt();
        System.out.println(n % 2 > 0 ? "SK" : "CY"); } }"""),
], ids=lambda value: value[:20])
def test_right_program(tmp_path, toolchains, problem, name, source):
    assert verdict_with(toolchains, problem, save(tmp_path, name, source)) == "accepted"


def test_lenient_c_still_calls_no_function_of_another_shape(tmp_path):
    source = save(tmp_path, "a.c", OLDER[".c"].replace("NAME", "maximumAmount"))
    assert verdict_with(NEWEST, "gfg-optimal-strategy", source) == "compile_error"


def test_compiler_that_is_too_old_is_named(tmp_path):
    source = save(tmp_path, "a.cpp", DEDUCING_THIS)
    result = program.run("check", "leetcode-292", source, settings=settings_for(OLDEST, source))
    assert (result.returncode, result.stdout) == (2, "")
    assert "too old for some of C++23" in result.stderr and "g++ 14" in result.stderr
