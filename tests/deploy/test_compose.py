"""deploy/compose.yaml, read by Compose itself, which needs no engine for that."""

import re

import pytest
import yaml

from shipping.checks import check_admits_the_largest_requests, check_drain_fills
from shipping.commands import attempt, run
from shipping.project import DEPLOY, default_timeout, seconds
from shipping.proxy import CONFIGURATION

FILE = DEPLOY / "compose.yaml"


@pytest.fixture(scope="module")
def services():
    run("docker-compose", "--file", FILE, "config")
    return yaml.safe_load(FILE.read_text())["services"]


def test_a_misspelt_key_would_be_noticed():
    misspelt = FILE.read_text().replace("read_only", "readonly")
    assert "readonly" in attempt("docker-compose", "--file", "-", "config", stdin=misspelt).stderr


def test_nginx_knows_and_waits_for_every_replica(services):
    replicas = {name for name, service in services.items() if service["image"] == "takeaway"}
    assert set(re.findall(r"server (\S+):8080", CONFIGURATION)) == replicas
    assert set(services["nginx"]["depends_on"]) == replicas


def test_memory_admits_the_largest_requests(services):
    check_admits_the_largest_requests(services["takeaway-1"]["mem_limit"].removesuffix("g"))


def test_nginx_listens_on_the_published_port(services):
    published, = services["nginx"]["ports"]
    assert f"listen {published.rpartition(':')[2]};" in CONFIGURATION


def test_a_replica_drains_within_its_grace_period(services):
    replica = services["takeaway-1"]
    check_drain_fills(seconds(replica["stop_grace_period"]), replica["environment"])


def test_nginx_does_not_give_up_before_a_replica_does(services):
    assert seconds(re.search(r"proxy_read_timeout (\w+);", CONFIGURATION)[1]) > default_timeout()
    assert len({service["stop_grace_period"] for service in services.values()}) == 1
