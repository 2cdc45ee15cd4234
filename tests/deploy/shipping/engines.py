"""Two ways to build the Dockerfile and run the image, with the same methods."""

import json
import re
import shlex
import shutil
import tempfile
import uuid
from contextlib import contextmanager
from dataclasses import dataclass

from harness.program import ROOT, wait_until
from shipping.commands import attempt, run
from shipping.project import BUILD, make
from shipping.serving import serving

SUITE = re.search(r"^ARG BASE=debian:(\w+)-slim$", (ROOT / "Dockerfile").read_text(), re.M)[1]


def available_engine(*settings):
    """Its `with` block has the image that `make image` builds with these settings."""
    has_docker = shutil.which("docker") and attempt("docker", "info").returncode == 0
    return Docker(settings) if has_docker else Buildah(settings)


@dataclass
class Docker:
    settings: tuple

    def __enter__(self):
        self.image = f"takeaway-test-{uuid.uuid4().hex}"
        make("image", f"IMAGE={self.image}", *self.settings)
        return self

    def __exit__(self, *_):
        run("docker", "rmi", self.image)

    def configuration(self):
        return json.loads(run("docker", "image", "inspect", self.image))[0]["Config"]

    def export(self, archive):
        container = run("docker", "create", self.image).strip()
        run("docker", "export", "--output", archive, container)
        run("docker", "rm", container)

    def command(self, *arguments, options=()):
        return ("docker", "run", "--rm", "-i", *options, self.image, *arguments)

    @contextmanager
    def healthy_server(self):
        container = run("docker", "run", "--detach", "--read-only", "--cap-drop=ALL",
                        "--publish=127.0.0.1::8080", self.image).strip()

        def state(field):
            return run("docker", "inspect", "-f", "{{.State.%s}}" % field, container).strip()

        try:
            wait_until(lambda: state("Health.Status"), "healthy")
            host, port = run("docker", "port", container, "8080").strip().split(":")
            yield host, int(port)
            run("docker", "stop", container)
            assert state("ExitCode") == "0"
        finally:
            run("docker", "rm", "--force", container)


@dataclass
class Buildah:
    """Needs no engine and no registry. Its containers share this machine's network."""

    settings: tuple

    def __enter__(self):
        self.storage = tempfile.TemporaryDirectory(prefix="takeaway-images-")
        self.buildah = ("env", "BUILDAH_ISOLATION=chroot", "buildah", "--storage-driver=vfs",
                        f"--root={self.storage.name}/root", f"--runroot={self.storage.name}/run")
        base = run(*self.buildah, "from", "scratch").strip()
        run(*self.buildah, "add", base, BUILD / f"tools/debian-{SUITE}.tar", "/")
        run(*self.buildah, "commit", "--rm", base, "base")
        # The OCI format has no place for a HEALTHCHECK.
        builder = (*self.buildah, "build", "--format=docker", "--pull-never",
                   "--build-arg=BASE=base")
        make("image", "IMAGE=takeaway", f"IMAGE_BUILDER={shlex.join(builder)}", *self.settings)
        return self

    def __exit__(self, *_):
        self.storage.cleanup()

    def configuration(self):
        image = json.loads(run(*self.buildah, "inspect", "--type=image", "takeaway"))
        return image["Docker"]["config"]

    def new_container(self):
        return run(*self.buildah, "from", "--pull-never", "takeaway").strip()

    def export(self, archive):
        files = run(*self.buildah, "mount", self.new_container()).strip()
        run("tar", "-cf", archive, "-C", files, ".")

    def execute(self, command, listen="127.0.0.1:0", options=()):
        return (*self.buildah, "run", "--cap-drop=ALL", f"--env=TAKEAWAY_LISTEN={listen}",
                *options, self.new_container(), "--", *command)

    def command(self, *arguments, options=()):
        configuration = self.configuration()
        return self.execute([*configuration["Entrypoint"], *(arguments or configuration["Cmd"])],
                            options=options)

    @contextmanager
    def healthy_server(self):
        _, *healthcheck = self.configuration()["Healthcheck"]["Test"]
        with serving(*self.command()) as (host, port):
            run(*self.execute(healthcheck, listen=f"{host}:{port}"))
            yield host, port
