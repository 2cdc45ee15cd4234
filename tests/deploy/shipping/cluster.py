"""deploy/nginx.conf in front of three real replicas, on loopback."""

import socket
import subprocess

from harness.client import Connection
from harness.program import PATIENCE, wait_until
from harness.server import Server
from shipping.project import BUILD, DEPLOY

NGINX = BUILD / "tools/nginx"


def free_address(host):
    with socket.create_server((host, 0)) as listener:
        return listener.getsockname()


def is_listening(address):
    with socket.socket() as probe:
        return probe.connect_ex(address) == 0


def replace_once(text, old, new):
    assert text.count(old) == 1, old
    return text.replace(old, new)


class Cluster:
    def __init__(self, directory, *flags):
        self.directory = directory
        self.flags = flags
        self.log_file = directory / "nginx.log"
        self.address = free_address("127.0.0.1")

    def __enter__(self):
        # On a host of its own, a stopped replica cannot lose its port to another socket.
        self.replicas = [self.start_replica(f"127.0.0.{host}:0") for host in (2, 3, 4)]
        self.nginx = self.start_nginx()
        return self

    def __exit__(self, *_):
        processes = [self.nginx, *(replica.process for replica in self.replicas)]
        for replica in self.replicas:
            replica.close_connections()
        for process in processes:
            process.terminate()
        for process in processes:
            process.communicate(timeout=PATIENCE)

    def start_replica(self, authority):
        return Server("--listen", authority, *self.flags)

    def configuration(self):
        """Only the addresses and the temporary directory differ from what is shipped."""
        text = (DEPLOY / "nginx.conf").read_text().replace("/tmp/", f"{self.directory}/")
        for number, replica in enumerate(self.replicas, 1):
            text = replace_once(text, f"takeaway-{number}:8080", replica.authority)
        return replace_once(text, "listen 8080", "listen %s:%d" % self.address)

    def start_nginx(self):
        file = self.directory / "nginx.conf"
        file.write_text(self.configuration())
        # Root's workers would otherwise become nobody, who cannot enter the directory.
        command = [NGINX, "-e", "stderr", "-c", file, "-g", "daemon off; user root;"]
        with self.log_file.open("w") as log:
            nginx = subprocess.Popen(command, stderr=log)
        wait_until(lambda: is_listening(self.address) or nginx.poll() is not None)
        return nginx

    def connect(self):
        assert self.nginx.poll() is None, self.log_file.read_text()
        return Connection(self.address)

    def stop(self, index):
        self.replicas[index].process.terminate()
        self.replicas[index].check_clean_exit()

    def kill(self, index):
        self.replicas[index].process.kill()
        self.replicas[index].process.wait()

    def start_again(self, index):
        self.replicas[index] = self.start_replica(self.replicas[index].authority)

    def complaints(self, index):
        """What nginx has logged about one replica."""
        return [line for line in self.log_file.read_text().splitlines()
                if f"//{self.replicas[index].authority}/" in line]
