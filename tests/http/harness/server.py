"""A real server process on a free loopback port."""

import os
import re
import select
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from harness import program
from harness.client import Connection
from harness.program import PATIENCE, wait_until

# Longer than any wait, so that a time limit plays a part only where a test sets one.
DISTANT_TIMEOUT = 10 * PATIENCE


def route(game, operation):
    return f"/v1/games/{game}/{operation}"


class Server:
    """Leaving the `with` block sends SIGTERM, and fails unless the process ends cleanly."""

    def __init__(self, *flags, settings=None, command=("serve",), **options):
        self.connections = []
        self.error_file = tempfile.NamedTemporaryFile()
        self.process = program.start(
            *command, *flags,
            settings={"TAKEAWAY_TIMEOUT": str(DISTANT_TIMEOUT), **(settings or {})},
            **{"stdout": subprocess.PIPE, "stderr": self.error_file, **options})
        self.host, self.port = self.read_address()
        self.authority = f"{self.host}:{self.port}"
        self.address = (self.host.strip("[]"), self.port)

    def read_address(self):
        has_spoken, _, _ = select.select([self.process.stdout], [], [], PATIENCE)
        line = self.process.stdout.readline().decode() if has_spoken else ""
        match = re.fullmatch(r"takeaway listening on http://(.+):(\d+)\n", line)
        if not match:
            self.process.kill()
            raise AssertionError(f"the server did not start: {line}{self.errors()}")
        return match[1], int(match[2])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close_connections()
        self.process.send_signal(signal.SIGTERM)
        with self.error_file, self.process:
            self.check_clean_exit()

    def check_clean_exit(self):
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        assert status == 0, self.errors()
        program.check_no_sanitizer_report(self.errors())

    def check_running(self):
        assert self.process.poll() is None, self.errors()
        program.check_no_sanitizer_report(self.errors())

    def errors(self):
        return Path(self.error_file.name).read_text()

    def memory(self, field):
        """Bytes, where `field` is VmRSS for resident memory or VmHWM for its peak."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return 1024 * int(re.search(rf"{field}:\s*(\d+) kB", status)[1])

    def thread_seconds(self):
        """The processor time that each thread has had."""
        return [sum(map(int, stat.read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")
                for stat in Path(f"/proc/{self.process.pid}/task").glob("*/stat")]

    @contextmanager
    def paused(self):
        """What is sent meanwhile arrives all at once."""
        self.process.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, self.process.pid, os.WSTOPPED)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def connect(self, **options):
        self.connections.append(Connection(self.address, **options))
        return self.connections[-1]

    def close_connections(self):
        while self.connections:
            self.connections.pop().close()

    def request(self, method, target, body=None, headers=None):
        with Connection(self.address) as connection:
            return connection.request(method, target, body, headers)

    def get(self, target, headers=None):
        return self.request("GET", target, headers=headers)

    def post(self, game, operation, body, headers=None):
        return self.request("POST", route(game, operation), body, headers)

    def submit(self, game, operation, body, **options):
        """Sends a request, and returns its connection without waiting for the reply."""
        connection = self.connect(**options)
        connection.send("POST", route(game, operation), body)
        return connection

    def begin_upload(self, game, operation, length, headers=None):
        """Sends only the head of a request; a `length` of None announces chunks."""
        framing = {"Transfer-Encoding": "chunked"} if length is None else {"Content-Length": length}
        connection = self.connect()
        connection.send_head("POST", route(game, operation), {**framing, **(headers or {})})
        return connection

    def metric(self, name, **labels):
        """The sum of the samples of takeaway_NAME that have these labels."""
        samples = re.findall(rf"^takeaway_{name}(\{{.*\}})? (\S+)$", self.get("/metrics").answer,
                             re.M)
        assert samples or labels, f"there is no metric takeaway_{name}"
        return sum(float(value) for found, value in samples
                   if all(f'{label}="{text}"' in found for label, text in labels.items()))

    def wait_for_metric(self, name, value, **labels):
        wait_until(lambda: self.metric(name, **labels), value)

    def wait_until_idle(self):
        for name in ("queue_depth", "busy_workers", "memory_queue_depth", "reserved_bytes"):
            self.wait_for_metric(name, 0)
