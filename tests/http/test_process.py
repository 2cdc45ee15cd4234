"""The process's surroundings: closed descriptors, a full output, and being PID 1."""

import os
import signal
import socket
import subprocess
from pathlib import Path

import pytest

from harness import program
from harness.client import Connection
from harness.program import PATIENCE, wait_until


def is_listening(address):
    with socket.socket() as probe:
        return probe.connect_ex(address) == 0


@pytest.mark.parametrize("closed", [(0, 1, 2), (1, 2), (2,), (0, 2)], ids=str)
def test_no_socket_takes_the_number_of_a_closed_descriptor(closed):
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        address = placeholder.getsockname()
    with program.start("serve", "--access-log", "--listen", "%s:%d" % address,
                       stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                       preexec_fn=lambda: [os.close(fd) for fd in closed]) as process:
        try:
            wait_until(lambda: is_listening(address))
            with Connection(address) as bystander, Connection(address) as client:
                for connection in (client, client, bystander):
                    assert connection.request("GET", "/healthz").status == 200
                kinds = {os.readlink(f"/proc/{process.pid}/fd/{fd}") for fd in closed}
                assert kinds == {"/"}
        finally:
            process.terminate()
    assert process.returncode == 0


@pytest.mark.parametrize("arguments", [["--help"], ["--version"], ["judge", "card-game"]], ids=str)
def test_lost_output_fails_the_command(arguments):
    with open("/dev/full", "w") as full:
        results = [program.run(*arguments, stdin=b"[1]", stdout=full),
                   program.run(*arguments, stdin=b"[1]", preexec_fn=lambda: os.close(1))]
    assert [(each.returncode, "cannot write" in each.stderr) for each in results] == [(1, True)] * 2


def is_reading_its_input(pid):
    return "pipe" in Path(f"/proc/{pid}/wchan").read_text()


@pytest.mark.plain_build
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_command_that_is_pid_1_obeys_a_signal(number):
    with subprocess.Popen([*program.AS_PID_1, program.binary(), "judge", "card-game"],
                          stdin=subprocess.PIPE) as parent:
        children = Path(f"/proc/{parent.pid}/task/{parent.pid}/children")
        wait_until(lambda: any(map(is_reading_its_input, children.read_text().split())))
        os.kill(int(children.read_text()), number)
        assert parent.wait(PATIENCE) == 128 + number
