"""Runs solution.py with a deep stack, as a program or as a function to call; see runner.h.

Usage: driver.py [FUNCTION [RETURNS ARGUMENT_COUNT]]
"""

from __future__ import annotations

import os
import sys

# LeetCode's solutions use these with no import. The built-in names come last, so that math's pow
# does not hide the usual one.
GIVEN_MODULES = ("typing", "string", "re", "collections", "heapq", "bisect", "copy", "math",
                 "random", "itertools", "functools", "operator", "sys", "json", "builtins")


def load(module_name: str, gives_modules: bool) -> dict[str, object]:
    module = sys.modules[module_name] = type(sys)(module_name)
    names = vars(module)
    names["__file__"] = "solution.py"
    if gives_modules:
        exec("".join(f"from {each} import *\n" for each in GIVEN_MODULES), names)
        exec(f"import {', '.join(GIVEN_MODULES)}", names)
    with open("solution.py", "rb") as source:
        code = compile(source.read(), "solution.py", "exec", dont_inherit=True)
    exec(code, names)
    return names


def answer_calls(function: str, returns: str, argument_count: int) -> None:
    from json import loads
    solution = load("solution", gives_modules=True).get("Solution")
    if not isinstance(solution, type) or not hasattr(solution, function):
        sys.exit(f"There is no class Solution with {function}.")
    with open("/dev/fd/100", "rb") as calls, open("/dev/fd/101", "wb") as answers:
        answer = ""
        while True:
            sys.stdout.flush()
            answers.write(answer.encode(errors="replace") + b"\0")
            answers.flush()
            arguments = [loads(calls.readline()) for _ in range(argument_count)]
            result = getattr(solution(), function)(*arguments)
            is_truth = returns == "bool" and isinstance(result, int)
            answer = f"{str(bool(result)).lower() if is_truth else result}\n"


def show(error: Exception) -> None:
    """With only the solution's last frames, since all those of a deep stack would take seconds."""
    from collections import deque
    from traceback import print_exception
    frames = error.__traceback__
    last = deque([frames], maxlen=20)
    while frames is not None and frames.tb_next is not None:
        if frames.tb_frame.f_globals is globals():
            last.clear()
        frames = frames.tb_next
        last.append(frames)
    print_exception(type(error), error, last[0])


def main() -> None:
    words = sys.argv[1:]
    sys.argv = ["solution.py"]
    sys.setrecursionlimit(500_000)
    try:
        if len(words) == 3:
            answer_calls(words[0], words[1], int(words[2]))
        else:
            load("__main__", gives_modules=bool(words))
    except Exception as error:
        sys.stdout.flush()
        show(error)
        sys.stderr.flush()
        os._exit(1)  # freeing a deep stack would take longer than the run did


main()
