"""A server that some other command starts."""

import os
import re
import signal
import subprocess
import threading
from contextlib import contextmanager

from harness.program import PATIENCE
from shipping.commands import PATIENCE_FOR_BUILDS, server_started_by

ON_A_FREE_PORT = "--listen=127.0.0.1:0"


def read_address(process):
    watchdog = threading.Timer(PATIENCE_FOR_BUILDS, process.kill)
    watchdog.start()
    try:
        for line in process.stdout:
            print(line, end="")
            if match := re.fullmatch(r"takeaway listening on http://(.+):(\d+)\n", line):
                return match[1], int(match[2])
    finally:
        watchdog.cancel()
    raise AssertionError("the server did not start")


@contextmanager
def serving(*command):
    """Yields the server's address. Afterwards SIGTERM must end it, and the command, cleanly."""
    with subprocess.Popen(list(map(str, command)), stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, text=True) as process:
        try:
            address = read_address(process)
            try:
                yield address
            finally:
                os.kill(server_started_by(process), signal.SIGTERM)
                status = process.wait(PATIENCE)
            assert status == 0
        finally:
            process.kill()
