"""Runs a solution with a deep stack, as a program or as a function to call; see runner.h.

Usage: driver.py [SOURCE [FUNCTION [RETURNS ARGUMENT_COUNT]]]
"""

from __future__ import annotations

import os
import sys

MOST_DEPTH = 500_000

# LeetCode's solutions use these with no import. The built-in names come last, so that math's pow
# does not hide the usual one.
GIVEN_MODULES = ("typing", "string", "re", "collections", "heapq", "bisect", "copy", "math",
                 "random", "itertools", "functools", "operator", "sys", "json", "builtins")


def lift_limit_on_c_calls() -> None:
    """Python 3.12 and 3.13 allow a few thousand nested calls through C, such as those of `cache` or
    of `max` on a generator, and have no setting for it. In both, the count of those that are left
    is the int after the recursion limit in the thread's state."""
    from ctypes import c_int, c_void_p, pythonapi
    pythonapi.PyThreadState_Get.restype = c_void_p
    state = (c_int * 32).from_address(pythonapi.PyThreadState_Get())
    state[state[:].index(sys.getrecursionlimit()) + 1] = 10 * MOST_DEPTH


def allow_deep_calls(source: bytes) -> None:
    sys.setrecursionlimit(MOST_DEPTH)
    if sys.version_info[:2] not in ((3, 12), (3, 13)):
        return
    try:
        lift_limit_on_c_calls()
    except ImportError:  # it was built without ctypes, but `cache` can still be kept out of C
        sys.modules["_functools"] = type(sys)("_functools")
        sys.modules.pop("functools", None)
        return
    if b"threading" in source:  # a common way to get a large stack; each thread has its own count
        import threading

        def begin_thread(*_: object) -> None:
            sys.setprofile(None)
            lift_limit_on_c_calls()

        threading.setprofile(begin_thread)


def load(path: str, module_name: str, gives_modules: bool) -> dict[str, object]:
    with open(path, "rb") as file:
        source = file.read()
    allow_deep_calls(source)
    # The files beside it come last, so that a stray random.py does not hide the library's.
    sys.path[:] = [*sys.path[1:], os.path.realpath("takeaway/beside")]
    sys.argv = [path]
    module = sys.modules[module_name] = type(sys)(module_name)
    names = vars(module)
    names["__file__"] = os.path.join(sys.path[-1], path)
    if gives_modules:
        exec("".join(f"from {each} import *\n" for each in GIVEN_MODULES), names)
        exec(f"import {', '.join(GIVEN_MODULES)}", names)
    exec(compile(source, path, "exec", dont_inherit=True), names)
    return names


def has_method(solution: type, function: str, argument_count: int) -> bool:
    from inspect import signature
    method = getattr(solution(), function, None)
    if not callable(method):
        return False
    try:
        signature(method).bind(*range(argument_count))
    except TypeError:
        return False
    return True


def answer_calls(path: str, function: str, returns: str, argument_count: int) -> None:
    from json import loads
    solution = load(path, "__solution__", gives_modules=True).get("Solution")
    with open("/proc/self/fd/100", "rb") as calls, open("/proc/self/fd/101", "wb") as answers:
        if not isinstance(solution, type) or not has_method(solution, function, argument_count):
            answers.write(b"misfit")
            return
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


def main(words: list[str]) -> None:
    if not words:
        allow_deep_calls(b"")
        return
    try:
        if len(words) == 4:
            answer_calls(words[0], words[1], words[2], int(words[3]))
        else:
            load(words[0], "__main__", gives_modules=len(words) == 2)
    except Exception as error:
        sys.stdout.flush()
        show(error)
        sys.stderr.flush()
        os._exit(1)  # freeing a deep stack would take longer than the run did


main(sys.argv[1:])
