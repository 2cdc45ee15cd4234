"""The program that is being described, which supplies the catalogue and every example reply."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import Any

Json = dict[str, Any]


def query_string(members: Json) -> str:
    pairs = (f"{name}={','.join(map(str, value)) if isinstance(value, list) else value}"
             for name, value in members.items())
    return "?" * bool(members) + "&".join(pairs)


class Service:
    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection

    def ask(self, path: str, body: Json | str | None = None) -> Any:
        """GETs the path, or POSTs a body to it. An example that is refused is an error."""
        text = json.dumps(body) if isinstance(body, dict) else body
        self.connection.request("GET" if body is None else "POST", path, text)
        reply = self.connection.getresponse()
        content = reply.read().decode()
        if reply.status != 200:
            raise SystemExit(f"{path} refused the example {text}: {content}")
        return json.loads(content) if "json" in reply.getheader("Content-Type", "") else content


@contextmanager
def running(program: str) -> Iterator[Service]:
    command = [program, "serve", "--listen", "127.0.0.1:0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            _, _, authority = server.stdout.readline().strip().partition("http://")
            if not authority:
                raise SystemExit(f"{program} did not start.")
            with closing(HTTPConnection(authority)) as connection:
                yield Service(connection)
        finally:
            server.terminate()
