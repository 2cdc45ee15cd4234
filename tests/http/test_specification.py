"""openapi.yaml is what its generator writes from the program's tables, and suits generators."""

import re
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator

from harness import program, specification


def test_specification_is_up_to_date():
    written = subprocess.run(
        [sys.executable, "-B", program.ROOT / "api" / "specification", program.binary()],
        env=program.environment(), stdout=subprocess.PIPE, check=True, timeout=program.PATIENCE)
    is_current = written.stdout == specification.PATH.read_bytes()
    assert is_current, "openapi.yaml is stale: run `make specification`"


def test_specification_fits_120_columns():
    assert [line for line in specification.PATH.read_text().splitlines() if len(line) > 120] == []


def nodes(node):
    """Every mapping in the node."""
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    for child in node if isinstance(node, list) else []:
        yield from nodes(child)


def test_no_body_or_alternative_is_an_object_without_a_name():
    """A generated client would call it something like FrontSolveRequestType0."""
    everything = list(nodes(specification.DOCUMENT))
    bodies = [node["application/json"]["schema"] for node in everything
              if "application/json" in node]
    choices = [choice for node in everything for choice in node.get("oneOf", [])]
    assert len(bodies) > 100 and len(choices) > 20
    assert [body for body in bodies if "$ref" not in body] == []
    assert [node for node in nodes(choices) if "properties" in node or "allOf" in node] == []


def test_no_list_of_names_has_one_twice():
    lists = [node[key] for node in nodes(specification.DOCUMENT) for key in ("enum", "required")
             if isinstance(node.get(key), list)]
    tables = [re.findall(r"^\| (?:\d+ \| )?(`.*?) \|", node["description"], re.M)
              for node in nodes(specification.DOCUMENT) if isinstance(node.get("description"), str)]
    assert any("`unknown_problem`" in table for table in tables)
    assert [names for names in lists + tables if len(set(names)) < len(names)] == []


@pytest.mark.parametrize("game, member, right, wrong", [
    ("octal-game", "code", "0.77", "0.8"), ("stone-game-ii", "max_take", 4, 3)])
def test_schema_refuses_what_the_server_does(server, game, member, right, wrong):
    document = specification.DOCUMENT
    content = document["paths"][f"/v1/games/{game}/solve"]["post"]["requestBody"]["content"]
    schema = Draft202012Validator({**content["application/json"]["schema"],
                                   "components": document["components"]})
    for value, status in (right, 200), (wrong, 422):
        body = {"values": [5], member: value}
        assert server.post(game, "solve", body).status == status
        assert schema.is_valid(body) == (status == 200)
