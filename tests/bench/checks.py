"""`takeaway check` on a function, against the same function in a new process for each case."""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from harness import program
from measure import interleave, require
from tables import duration, target, times

SOLUTIONS = program.ROOT / "tests/languages"

# What a user would otherwise write around the class. Its prints go to standard error.
PYTHON_PROGRAM = """import json, sys
from functools import cache
from itertools import accumulate
from typing import List
%s
out, sys.stdout = sys.stdout, sys.stderr
print(Solution().stoneGameII(json.loads(input())), file=out)
"""
JAVA_PROGRAM = """import java.util.*;
%s
class Pair<K, V> extends AbstractMap.SimpleEntry<K, V> { Pair(K k, V v) { super(k, v); } }
public class Main { public static void main(String[] args) throws Exception {
    String line = new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine();
    String[] words = line.substring(1, line.length() - 1).split(",");
    int[] piles = new int[words.length];
    for (int i = 0; i < piles.length; i++) piles[i] = Integer.parseInt(words[i]);
    java.io.PrintStream out = System.out;
    System.setOut(System.err);
    out.println(new Solution().stoneGameII(piles));
} }
"""


def time_check(*arguments):
    start = time.perf_counter()
    with program.start("check", "leetcode-1140", "--cases", 300, *arguments,
                       settings={"PATH": f"{Path(sys.executable).parent}:/usr/bin"},
                       stdout=subprocess.PIPE) as process:
        report = process.stdout.read()
    require(report == b"Accepted on 300 cases.\n", report)
    return time.perf_counter() - start


def function_against_programs():
    """Building the function is timed, and building the Java program is not."""
    with tempfile.TemporaryDirectory() as folder:
        python, java = Path(folder, "main.py"), Path(folder, "Main.java")
        python.write_text(PYTHON_PROGRAM % (SOLUTIONS / "solution.py").read_text())
        java.write_text(JAVA_PROGRAM % (SOLUTIONS / "Solution.java").read_text())
        subprocess.run(["javac", java], check=True)
        for language, file, command in [("Python", "solution.py", [sys.executable, python]),
                                        ("Java", "Solution.java", ["java", "-cp", folder, "Main"])]:
            ours, base = interleave(partial(time_check, SOLUTIONS / file),
                                    partial(time_check, "--", *command), rounds=2)
            target(f"`check` of a {language} function, 300 cases, against a process for each",
                   duration(ours), duration(base), times(base / ours), "5x", base / ours >= 5)
