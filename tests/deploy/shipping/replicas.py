"""Three real replicas, on loopback."""

from harness.program import PATIENCE
from harness.server import Server
from shipping.proxy import REPLICA_HOSTS


class Replicas(list):
    def __init__(self, *flags):
        self.flags = flags
        super().__init__(self.start(f"{host}:0") for host in REPLICA_HOSTS.values())
        self.ports = [replica.port for replica in self]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for replica in self:
            replica.close_connections()
            replica.process.terminate()
        for replica in self:
            replica.process.communicate(timeout=PATIENCE)

    def start(self, authority):
        return Server("--listen", authority, *self.flags)

    def stop(self, index):
        self[index].process.terminate()
        self[index].check_clean_exit()

    def kill(self, index):
        self[index].process.kill()
        self[index].process.wait()

    def start_again(self, index):
        self[index] = self.start(self[index].authority)
