"""An HTTP/1.1 client that leaves every byte and its timing to the caller."""

import json
import select
import socket
from dataclasses import dataclass
from functools import cached_property

from harness import specification
from harness.program import PATIENCE


def reject_fraction(text):
    raise AssertionError(f"the reply holds {text}, which is not written as an integer")


@dataclass
class Reply:
    status: int
    headers: dict  # by lower-case name
    body: bytes

    def __repr__(self):
        return f"Reply({self.status}, {self.body[:400]})"

    @property
    def media_type(self):
        return self.headers.get("content-type", "").partition(";")[0]

    @cached_property
    def content(self):
        """The body as JSON if that is its type, and otherwise as text."""
        text = self.body.decode()
        if self.media_type.endswith("json"):
            return json.loads(text, parse_float=reject_fraction)
        return text

    @property
    def timings(self):
        """Milliseconds by name, from Server-Timing."""
        entries = (entry.split(";dur=") for entry in self.headers["server-timing"].split(", "))
        return {name: float(duration) for name, duration in entries}

    @property
    def answer(self):
        assert self.status == 200, self
        return self.content

    @property
    def problem(self):
        assert self.status >= 400, self
        return self.content

    @property
    def code(self):
        return self.problem["code"]

    @property
    def detail(self):
        return self.problem["detail"]

    @property
    def fault(self):
        return self.code, self.problem.get("pointer")


def encode(body):
    """Bytes and text are sent as they are, and anything else as JSON."""
    if isinstance(body, bytes):
        return body
    return (body if isinstance(body, str) else json.dumps(body, separators=(",", ":"))).encode()


def head(method, target, headers):
    lines = [f"{method} {target} HTTP/1.1", "Host: localhost"]
    lines += [f"{name}: {value}" for name, value in headers.items()]
    return "\r\n".join([*lines, "", ""]).encode("latin-1")


def parse_head(lines):
    fields = (line.split(":", 1) for line in lines[1:])
    return int(lines[0].split()[1]), {name.lower(): value.strip() for name, value in fields}


def chunk(data):
    return b"%x\r\n%s\r\n" % (len(data), data)


class Connection:
    """Checks every reply against the specification. Raises ConnectionError if it is cut short."""

    def __init__(self, address, receive_buffer=None):
        self.socket = socket.socket(socket.AF_INET6 if ":" in address[0] else socket.AF_INET)
        self.socket.settimeout(PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        if receive_buffer:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        self.stream = self.socket.makefile("rb")
        self.unanswered = []
        self.socket.connect(address)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.stream.close()
        self.socket.close()

    def write(self, data):
        self.socket.sendall(data)

    def expect(self, method, target):
        """Announces a request that the caller writes by hand."""
        self.unanswered.append((method, target))

    def send_head(self, method, target, headers):
        self.expect(method, target)
        self.write(head(method, target, headers))

    def send(self, method, target, body=None, headers=None):
        data = b"" if body is None else encode(body)
        length = {} if body is None else {"Content-Length": len(data)}
        self.expect(method, target)
        self.write(head(method, target, {**length, **(headers or {})}) + data)

    def request(self, method, target, body=None, headers=None):
        self.send(method, target, body, headers)
        return self.receive()

    def receive(self):
        method, target = self.unanswered.pop(0)
        status, headers = self.read_head()
        has_body = method != "HEAD" and status != 204
        reply = Reply(status, headers, self.read_body(headers) if has_body else b"")
        specification.check_reply(method, target, reply)
        return reply

    def is_readable(self, seconds=0):
        poller = select.poll()
        poller.register(self.socket, select.POLLIN)
        return bool(poller.poll(1000 * seconds))

    def read_until_closed(self):
        received = bytearray()
        try:
            while data := self.stream.read1():
                received += data
        except ConnectionResetError:
            pass
        return bytes(received)

    def read_head(self):
        return parse_head(list(iter(self.read_line, "")))

    def read_body(self, headers):
        if headers.get("transfer-encoding") == "chunked":
            return b"".join(iter(self.read_chunk, b""))
        if "content-length" in headers:
            return self.read_exactly(int(headers["content-length"]))
        return self.read_until_closed()

    def read_chunk(self):
        data = self.read_exactly(int(self.read_line(), 16))
        assert self.read_line() == ""
        return data

    def read_line(self):
        line = self.stream.readline()
        if not line.endswith(b"\r\n"):
            raise ConnectionError(f"the server closed the connection after {line}")
        return line[:-2].decode("ascii")

    def read_exactly(self, size):
        data = self.stream.read(size)
        if len(data) < size:
            raise ConnectionError(f"the server sent {len(data)} of {size} bytes")
        return data
