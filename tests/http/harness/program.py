"""Where the program under test is, and how to run it."""

import os
import re
import subprocess
import time
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]

# Seconds to wait for anything that should happen. Only a failing test waits this long.
PATIENCE = 60

# Runs a command as the first process of a container. It needs user namespaces, or root.
AS_PID_1 = ["unshare", *(["--map-root-user"] if os.geteuid() else []), "--pid", "--fork"]

SANITIZER_REPORT = re.compile(r"\w+Sanitizer|runtime error:")


def built_file(variable, default):
    path = Path(os.environ.get(variable, ROOT / default)).resolve()
    assert path.is_file(), f"{path} is missing: build it, or name another file in {variable}"
    return path


@cache
def binary():
    return built_file("TAKEAWAY_BINARY", "build/takeaway")


def environment(**settings):
    """The caller's settings are dropped, and no test can reach or take the default port."""
    inherited = {name: value for name, value in os.environ.items()
                 if not name.startswith("TAKEAWAY_")}
    return {**inherited, "TAKEAWAY_LISTEN": "127.0.0.1:0", **settings}


def check_no_sanitizer_report(text):
    assert not SANITIZER_REPORT.search(text), text


def start(*arguments, settings=None, **options):
    return subprocess.Popen([binary(), *map(str, arguments)],
                            env=environment(**settings or {}), **options)


def run(*arguments, stdin=b"", settings=None, stdout=subprocess.PIPE, **options):
    """Runs the command to its end. What it prints must be UTF-8."""
    result = subprocess.run([binary(), *map(str, arguments)], env=environment(**settings or {}),
                            input=stdin, stdout=stdout, stderr=subprocess.PIPE, timeout=PATIENCE,
                            **options)
    result.stdout, result.stderr = (result.stdout or b"").decode(), result.stderr.decode()
    check_no_sanitizer_report(result.stderr)
    return result


def wait_until(observe, expected=True, patience=PATIENCE):
    start = time.monotonic()
    while (seen := observe()) != expected:
        waited = time.monotonic() - start
        assert waited < patience, f"waited for {expected}, but still see {seen}"
        # Each look costs the server's time too, so a long wait takes few.
        time.sleep(min(0.001 + waited / 10, 0.05))
