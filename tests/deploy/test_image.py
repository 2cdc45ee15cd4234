"""The image that the Dockerfile builds."""

import json
import os
import re
import signal
import stat
import subprocess
import tarfile
from pathlib import Path

import pytest

from harness import jobs, reference, specification
from harness.client import Connection
from harness.program import PATIENCE, wait_until
from harness.server import route
from shipping.checks import check_drain_fills, check_hardened_layout, check_serves_everything
from shipping.commands import attempt, run, server_started_by
from shipping.engines import available_engine
from shipping.project import version

MOST_BYTES = 12_000_000
DOCKER_STOP_SECONDS = 10


@pytest.fixture(scope="module")
def engine():
    architecture = run("dpkg", "--print-architecture").strip()
    with available_engine(f"PLATFORM=linux/{architecture}") as built:
        yield built


@pytest.fixture(scope="module")
def files(engine, tmp_path_factory):
    archive = tmp_path_factory.mktemp("image") / "files.tar"
    engine.export(archive)
    with tarfile.open(archive) as opened:
        yield opened


@pytest.fixture(scope="module")
def program(files, tmp_path_factory):
    member, = (file for file in files if file.name in ("takeaway", "./takeaway"))
    directory = tmp_path_factory.mktemp("program")
    files.extract(member, directory)
    return directory / "takeaway"


def test_it_serves_is_healthy_and_stops_cleanly(engine):
    with engine.healthy_server() as address:
        check_serves_everything(address)


def test_it_drains_within_the_time_that_docker_gives(engine):
    check_drain_fills(DOCKER_STOP_SECONDS,
                      dict(each.split("=", 1) for each in engine.configuration()["Env"]))


def test_a_solve_that_outlasts_the_drain_gets_a_reply(engine):
    game, operation, body = jobs.endless()
    with engine.healthy_server() as address, Connection(address) as watcher:
        client = Connection(address)
        client.send("POST", route(game, operation), body)
        wait_until(lambda: "busy_workers 0" not in watcher.request("GET", "/metrics").answer)
    with client:
        assert client.receive().code == "shutting_down"


def test_health_check_fails_without_a_server(engine):
    assert engine.configuration()["Healthcheck"]["Test"] == ["CMD", "/takeaway", "healthcheck"]
    result = attempt(*engine.command("healthcheck"))
    assert result.returncode == 1
    assert "is not ready" in result.stderr


def test_it_judges_standard_input(engine):
    score = run(*engine.command("judge", "coin-game"), stdin="5\n1\n3\n1\n7\n2\n")
    assert score == f"{reference.score('coin-game', [1, 3, 1, 7, 2])}\n"


def test_a_forgotten_i_is_a_failure(engine):
    result = attempt(*engine.command("solve", "card-game"), stdin="")
    assert (result.returncode, result.stdout) == (1, "")


def test_it_knows_the_problems_and_runs_a_program_to_check_it(engine):
    assert "leetcode-1406" in run(*engine.command("problems")).split()
    assert run(*engine.command("judge", "leetcode-1406"), stdin="[1,2,3,7]") == "Bob\n"
    assert run(*engine.command("check", "leetcode-1406", "--time-limit", PATIENCE, "--cases", 20,
                               "--", "/takeaway", "judge", "leetcode-1406")
               ) == "Accepted on 20 cases.\n"


def test_it_solves_its_arguments(engine):
    reply = run(*engine.command("solve", "coin-game", 1, 3, -1, 7, 2, "--moves"))
    request = {"values": [1, 3, -1, 7, 2], "moves": True}
    assert json.loads(reply) == reference.solve("coin-game", request)


def test_it_lists_every_game(engine):
    listed = {line.split()[0] for line in run(*engine.command("games")).splitlines()}
    assert listed == set(re.findall(r"^  /v1/games/([\w-]+)/solve:", specification.PATH.read_text(),
                                    re.M))


def test_generate_writes_to_a_mounted_folder_only_as_its_owner(engine, tmp_path):
    owner = os.getuid() or 1000
    os.chown(tmp_path, owner, -1)
    tmp_path.chmod(0o755)
    generate = ("generate", "coin-game", "/work/cases")
    mount = ("-v", f"{tmp_path}:/work")
    assert "Permission denied" in attempt(*engine.command(*generate, options=mount)).stderr

    run(*engine.command(*generate, options=("--user", f"{owner}:{owner}", *mount)))
    assert {file.stat().st_uid for file in (tmp_path / "cases").iterdir()} == {owner}


def test_a_command_that_is_pid_1_ends_on_sigterm(program):
    """buildah's containers have no PID namespace here, so the test makes one."""
    command = ["unshare", "--map-root-user", "--pid", "--kill-child", program, "solve", "card-game"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        os.write(parent.stdin.fileno(), b"[7]\n")
        assert json.loads(parent.stdout.readline())["score"] == 7
        pid = server_started_by(parent)
        assert f"NSpid:\t{pid}\t1\n" in Path(f"/proc/{pid}/status").read_text()
        os.kill(pid, signal.SIGTERM)
        assert parent.wait(PATIENCE) == 128 + signal.SIGTERM


def test_it_listens_on_the_port_that_it_exposes(engine):
    configuration = engine.configuration()
    assert "TAKEAWAY_LISTEN=0.0.0.0:8080" in configuration["Env"]
    assert list(configuration["ExposedPorts"]) == ["8080/tcp"]


def test_labels(engine):
    labels = engine.configuration()["Labels"]
    assert labels["org.opencontainers.image.title"] == "takeaway"
    assert labels["org.opencontainers.image.version"] == version()


def test_user_is_numeric_and_can_write_nowhere(engine, files):
    assert re.fullmatch(r"[1-9]\d*:[1-9]\d*", engine.configuration()["User"])
    writable = [file.name for file in files
                if not file.issym() and (file.uid != 0 or file.mode & stat.S_IWOTH)]
    assert writable == []


def test_a_scanner_can_tell_the_system_and_the_libraries(files):
    texts = {file.name.removeprefix("./"): files.extractfile(file).read().decode()
             for file in files if file.isfile() and re.search("debian_version|status.d", file.name)}
    assert re.fullmatch(r"13\.\d+\n", texts["etc/debian_version"])
    for library in ("glibc", "libmicrohttpd", "cjson"):
        assert re.match(rf"Package: {library}\nVersion: \d",
                        texts[f"var/lib/dpkg/status.d/{library}"])


def test_size(files, capsys):
    size = sum(file.size for file in files)
    with capsys.disabled():
        print(f"\nThe image holds {size:,} bytes.")
    assert size < MOST_BYTES


def test_program_is_hardened(program):
    check_hardened_layout(program)
