"""Running other programs."""

import subprocess
from pathlib import Path

# Seconds. Some commands install a compiler, then build and test the project.
PATIENCE_FOR_BUILDS = 1200


def attempt(*command, stdin="", **options):
    return subprocess.run(list(map(str, command)), input=stdin, capture_output=True, text=True,
                          timeout=PATIENCE_FOR_BUILDS, **options)


def run(*command, **options):
    """Returns the standard output of a command that must succeed."""
    result = attempt(*command, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def family(pid):
    yield pid
    for child in attempt("pgrep", "--parent", pid).stdout.split():
        yield from family(int(child))


def server_started_by(process):
    """The server's own process id, as launchers such as make pass no signal on."""
    server, = (pid for pid in family(process.pid)
               if Path(f"/proc/{pid}/comm").read_text() in ("takeaway\n", "qemu-aarch64\n"))
    return server
