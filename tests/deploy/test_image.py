"""The image that the Dockerfile builds."""

import re
import stat
import tarfile

import pytest

from harness import reference
from shipping.checks import check_hardened_layout, check_serves_everything
from shipping.commands import attempt, run
from shipping.engines import available_engine
from shipping.project import version

MOST_BYTES = 12_000_000


@pytest.fixture(scope="module")
def engine():
    with available_engine() as built:
        yield built


@pytest.fixture(scope="module")
def files(engine, tmp_path_factory):
    archive = tmp_path_factory.mktemp("image") / "files.tar"
    engine.export(archive)
    with tarfile.open(archive) as opened:
        yield opened


def test_it_serves_is_healthy_and_stops_cleanly(engine):
    with engine.healthy_server() as address:
        check_serves_everything(address)


def test_health_check_fails_without_a_server(engine):
    assert engine.configuration()["Healthcheck"]["Test"] == ["CMD", "/takeaway", "healthcheck"]
    result = attempt(*engine.command("healthcheck"))
    assert result.returncode == 1
    assert "is not ready" in result.stderr


def test_it_judges_standard_input(engine):
    score = run(*engine.command("judge", "coin-game"), stdin="5\n1\n3\n1\n7\n2\n")
    assert score == f"{reference.score('coin-game', [1, 3, 1, 7, 2])}\n"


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


def test_size(files, capsys):
    size = sum(file.size for file in files)
    with capsys.disabled():
        print(f"\nThe image holds {size:,} bytes.")
    assert size < MOST_BYTES


def test_program_is_hardened(files, tmp_path):
    program, = (file for file in files if file.name in ("takeaway", "./takeaway"))
    files.extract(program, tmp_path)
    check_hardened_layout(tmp_path / "takeaway")
