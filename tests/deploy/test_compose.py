"""deploy/compose.yaml, read by Compose itself, which needs no engine for that."""

import re

import pytest
import yaml

from shipping.commands import attempt, run
from shipping.project import DEPLOY, drain_seconds

FILE = DEPLOY / "compose.yaml"
NGINX_CONFIGURATION = (DEPLOY / "nginx.conf").read_text()


@pytest.fixture(scope="module")
def services():
    run("docker-compose", "--file", FILE, "config")
    return yaml.safe_load(FILE.read_text())["services"]


def test_a_misspelt_key_would_be_noticed():
    misspelt = FILE.read_text().replace("read_only", "readonly")
    assert "readonly" in attempt("docker-compose", "--file", "-", "config", stdin=misspelt).stderr


def test_nginx_knows_and_waits_for_every_replica(services):
    replicas = {name for name, service in services.items() if service["image"] == "takeaway"}
    assert len(replicas) == 3
    assert set(re.findall(r"server (\S+):8080", NGINX_CONFIGURATION)) == replicas
    assert set(services["nginx"]["depends_on"]) == replicas


def test_nginx_gets_its_configuration_and_port(services):
    assert services["nginx"]["volumes"] == ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    published, = services["nginx"]["ports"]
    assert f"listen {published.rpartition(':')[2]};" in NGINX_CONFIGURATION


def test_nothing_gives_up_before_a_replica_does(services):
    patiences = [service["stop_grace_period"] for service in services.values()]
    patiences.append(re.search(r"proxy_read_timeout (\w+);", NGINX_CONFIGURATION)[1])
    assert min(int(patience.removesuffix("s")) for patience in patiences) > drain_seconds()
