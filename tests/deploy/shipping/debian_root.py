"""A throwaway Debian system, so that nothing is installed on the machine that runs the tests."""

import os
import shutil
import tempfile
from pathlib import Path

from shipping.commands import attempt, run
from shipping.project import BUILD

ARCHIVE = BUILD / "tools/debian-bookworm.tar"
# Mounts and processes end with the command, in namespaces of its own.
ISOLATE = ("unshare", "--mount", "--pid", "--kill-child")
ENTER = """
    mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" &&
    exec chroot "$0" env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin "$@"
"""


class DebianRoot:
    def __enter__(self):
        assert os.geteuid() == 0, "only root can enter another Debian system"
        self.top = Path(tempfile.mkdtemp(prefix="takeaway-debian-"))
        run("tar", "-xf", ARCHIVE, "-C", self.top, "--exclude=./dev/*")
        for name in ("/etc/hosts", "/etc/resolv.conf"):
            shutil.copy(name, self.path(name))
        return self

    def __exit__(self, *_):
        shutil.rmtree(self.top)

    def path(self, inner):
        """Where a file of this system is, seen from outside."""
        return self.top / inner.lstrip("/")

    def command(self, *command):
        return (*ISOLATE, "sh", "-c", ENTER, self.top, *command)

    def run(self, *command, **options):
        return run(*self.command(*command), **options)

    def has_command(self, name):
        return attempt(*self.command("which", name)).returncode == 0

    def install(self, *packages):
        self.run("apt-get", "update")
        self.run("DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y",
                 "--no-install-recommends", *packages)

    def receive(self, file):
        inner = f"/tmp/{file.name}"
        shutil.copy(file, self.path(inner))
        return inner
