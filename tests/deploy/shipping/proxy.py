"""deploy/nginx.conf on loopback, with stand-ins for what Docker would put around it."""

import socket
import subprocess
import threading
from contextlib import contextmanager

from harness.client import Connection
from harness.program import PATIENCE, wait_until
from shipping.names import NameServer
from shipping.project import BUILD, DEPLOY

NGINX = BUILD / "tools/nginx-1.30/bin/nginx"
CONFIGURATION = (DEPLOY / "nginx.conf").read_text()
# On a host of its own, a stopped replica cannot lose its port to another socket.
REPLICA_HOSTS = {"takeaway-1": "127.0.0.2", "takeaway-2": "127.0.0.3", "takeaway-3": "127.0.0.4"}


@contextmanager
def in_background(server):
    """Runs one of socketserver's servers."""
    with server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


def free_address(host):
    with socket.create_server((host, 0)) as listener:
        return listener.getsockname()


def is_listening(address):
    with socket.socket() as probe:
        return probe.connect_ex(address) == 0


def replace_once(text, old, new):
    assert text.count(old) == 1, old
    return text.replace(old, new)


class Proxy:
    """Only addresses, ports and the temporary directory differ from what is shipped."""

    def __init__(self, directory, ports, names):
        self.address = free_address("127.0.0.1")
        self.hosts = names.hosts
        self.log_file = directory / "nginx.log"
        text = CONFIGURATION.replace("/tmp/", f"{directory}/")
        for name, port in zip(REPLICA_HOSTS, ports):
            text = replace_once(text, f"{name}:8080", f"{name}:{port}")
        text = replace_once(text, "resolver 127.0.0.11", "resolver %s:%d" % names.server_address)
        file = directory / "nginx.conf"
        file.write_text(replace_once(text, "listen 8080", "listen %s:%d" % self.address))
        # Root's workers would otherwise become nobody, who cannot enter the directory.
        command = [NGINX, "-e", "stderr", "-c", file, "-g", "daemon off; user root;"]
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(command, stderr=log)

    def connect(self):
        assert self.process.poll() is None, self.log_file.read_text()
        return Connection(self.address)

    def request(self, *arguments):
        with self.connect() as connection:
            return connection.request(*arguments)

    def wait_until_it_reaches(self, was_asked):
        """nginx looks the replicas up only after it has started."""
        wait_until(lambda: self.request("GET", "/healthz") and was_asked())

    def complaints(self, authority):
        """What nginx has logged about one replica."""
        return [line for line in self.log_file.read_text().splitlines()
                if f"//{authority}/" in line]


@contextmanager
def proxy_for(directory, ports, hosts=REPLICA_HOSTS):
    with in_background(NameServer(dict(hosts))) as names:
        proxy = Proxy(directory, ports, names)
        try:
            wait_until(lambda: is_listening(proxy.address) or proxy.process.poll() is not None)
            yield proxy
        finally:
            proxy.process.terminate()
            proxy.process.wait(PATIENCE)
