"""deploy/kubernetes.yaml fits the API's schemas, itself and the real server."""

import json

import pytest
import yaml

from harness.program import ROOT
from harness.server import Server
from shipping.checks import check_admits_the_largest_requests, check_drain_fills
from shipping.commands import run
from shipping.project import DEPLOY

MODULES = ROOT / "tests/node_modules"
TEXT = (DEPLOY / "kubernetes.yaml").read_text()
OBJECTS = {each["kind"]: each for each in yaml.safe_load_all(TEXT)}
DEPLOYMENT = OBJECTS["Deployment"]
POD = DEPLOYMENT["spec"]["template"]["spec"]
CONTAINER, = POD["containers"]
SETTINGS = {variable["name"]: variable["value"] for variable in CONTAINER["env"]}


def validate(text, directory):
    """The models' types catch unknown keys, and their schemas catch wrong values."""
    lines = []
    for each in yaml.safe_load_all(text):
        version, kind = each.pop("apiVersion"), each.pop("kind")
        lines += [f'import {{ {kind} }} from "kubernetes-models/{version}/{kind}";',
                  f"new {kind}({json.dumps(each)}).validate();"]
    (directory / "objects.cts").write_text("\n".join(lines))
    (directory / "node_modules").symlink_to(MODULES)
    run(MODULES / ".bin/tsc", "--strict", "--skipLibCheck", "--module", "node16", "objects.cts",
        cwd=directory)
    run("node", "objects.cjs", cwd=directory)


def test_objects_fit_the_schemas(tmp_path):
    validate(TEXT, tmp_path)


@pytest.mark.parametrize("right, wrong, complaint", [
    ("readinessProbe", "readynessProbe", "readynessProbe"),
    ("containerPort: 8080", "containerPort: 80.5", "containerPort must be integer"),
])
def test_a_mistake_would_be_noticed(tmp_path, right, wrong, complaint):
    with pytest.raises(AssertionError, match=complaint):
        validate(TEXT.replace(right, wrong), tmp_path)


def test_every_object_points_at_the_deployment():
    labels = DEPLOYMENT["spec"]["template"]["metadata"]["labels"]
    assert DEPLOYMENT["spec"]["selector"]["matchLabels"] == labels
    assert OBJECTS["PodDisruptionBudget"]["spec"]["selector"]["matchLabels"] == labels
    assert OBJECTS["Service"]["spec"]["selector"] == labels
    assert OBJECTS["HorizontalPodAutoscaler"]["spec"]["scaleTargetRef"] == {
        "apiVersion": DEPLOYMENT["apiVersion"], "kind": "Deployment",
        "name": DEPLOYMENT["metadata"]["name"]}


def test_service_reaches_the_port_of_the_image():
    port, = CONTAINER["ports"]
    assert f"\nEXPOSE {port['containerPort']}\n" in (ROOT / "Dockerfile").read_text()
    assert [each["targetPort"] for each in OBJECTS["Service"]["spec"]["ports"]] == [port["name"]]


@pytest.mark.parametrize("probe", ["readinessProbe", "livenessProbe"])
def test_probe_passes_on_a_server_with_these_settings(probe):
    request = CONTAINER[probe]["httpGet"]
    assert request["port"] == CONTAINER["ports"][0]["name"]
    with Server(settings=SETTINGS) as server:
        assert server.get(request["path"]).status == 200
        assert server.errors() == ""  # a misspelt variable gets a warning


def test_grace_period_outlasts_the_drain():
    sleep = CONTAINER["lifecycle"]["preStop"]["sleep"]["seconds"]
    check_drain_fills(POD["terminationGracePeriodSeconds"] - sleep, SETTINGS)


def test_memory_admits_the_largest_requests():
    check_admits_the_largest_requests(CONTAINER["resources"]["limits"]["memory"].removesuffix("Gi"))
