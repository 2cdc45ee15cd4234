"""Checks replies against openapi.yaml."""

import re
from typing import NamedTuple
from urllib.parse import quote

import yaml
from jsonschema import Draft202012Validator

from harness.program import ROOT

PATH = ROOT / "openapi.yaml"
DOCUMENT = yaml.load(PATH.read_text(), yaml.CSafeLoader)
PROBLEM_TYPE = "application/problem+json"
STATUS_OF_CODE = {
    code: int(status) for status, code in re.findall(
        r"^\| (\d{3}) \| `(\w+)`",
        DOCUMENT["components"]["schemas"]["Problem"]["properties"]["code"]["description"], re.M)
}
# Validation is slow, so a long list is checked at its two ends.
ITEMS_CHECKED_AT_EACH_END = 25


def resolved(node):
    """What the node refers to, if it is a reference."""
    if "$ref" not in node:
        return node
    *_, section, name = node["$ref"].split("/")
    return DOCUMENT["components"][section][name]


def closed(schema):
    """Inlines references and forbids the members that the schema does not document."""
    if "$ref" in schema:
        return closed(resolved(schema))
    if "allOf" in schema:
        parts = [closed(part) for part in schema["allOf"]]
        return {"type": "object", "additionalProperties": False,
                "required": [name for part in parts for name in part.get("required", [])],
                "properties": dict(item for part in parts for item in part["properties"].items())}
    if "oneOf" in schema:
        return {"oneOf": [closed(choice) for choice in schema["oneOf"]]}
    if "items" in schema:
        return {**schema, "items": closed(schema["items"])}
    if isinstance(schema.get("additionalProperties"), dict):
        schema = {**schema, "additionalProperties": closed(schema["additionalProperties"])}
    if "properties" in schema:
        return {"additionalProperties": False, **schema,
                "properties": {name: closed(each) for name, each in schema["properties"].items()}}
    return schema


def as_option(value):
    """A member as a flag or a query parameter has it."""
    if isinstance(value, list):
        return ",".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def query_string(members):
    return "?" * bool(members) + "&".join(
        f"{name}={quote(as_option(value), safe=',')}" for name, value in members.items())


class Content(NamedTuple):
    media_type: str
    validator: Draft202012Validator
    example: object  # every request has one, and some replies

    @classmethod
    def of(cls, holder):
        (media_type, content), = resolved(holder)["content"].items()
        example = content.get("example", *resolved(content["schema"]).get("examples", []))
        return cls(media_type, Draft202012Validator(closed(content["schema"])), example)


class Operation(NamedTuple):
    id: str
    method: str
    path: str  # as specified, so perhaps a template such as /v1/games/{game}
    example_path: str
    request: Content  # None for a GET
    reply: Content

    @classmethod
    def of(cls, method, path, entry):
        def examples(place):
            return {parameter["name"]: parameter["example"]
                    for parameter in map(resolved, entry.get("parameters", []))
                    if parameter["in"] == place and parameter.get("required")}

        return cls(entry["operationId"], method, path,
                   path.format(**examples("path")) + query_string(examples("query")),
                   Content.of(entry["requestBody"]) if "requestBody" in entry else None,
                   Content.of(entry["responses"]["200"]))


OPERATIONS = {(method.upper(), path): Operation.of(method.upper(), path, entry)
              for path, methods in DOCUMENT["paths"].items() for method, entry in methods.items()}
TEMPLATES = {re.compile(re.sub(r"\{\w+\}", "[^/]+", path)): path
             for path in DOCUMENT["paths"] if "{" in path}
PROBLEM = Content.of(DOCUMENT["components"]["responses"]["Refused"])

tested_operations = set()
# Many replies are the same bytes as an earlier one, and are not validated again.
validated = set()


def untested_operations():
    return sorted({operation.id for operation in OPERATIONS.values()} - tested_operations)


def abridged(value):
    if isinstance(value, dict):
        return {name: abridged(member) for name, member in value.items()}
    if isinstance(value, list):
        kept = ITEMS_CHECKED_AT_EACH_END
        return [abridged(item) for item in value[:kept] + value[kept:][-kept:]]
    return value


def check_problem(problem):
    assert problem["status"] == STATUS_OF_CODE[problem["code"]], problem
    assert ("limit" in problem) == (problem["status"] == 413), problem


def check_content(content, method, reply):
    assert reply.media_type == content.media_type
    sighting = id(content), hash(reply.body)
    if method != "HEAD" and sighting not in validated:
        content.validator.validate(abridged(reply.content))
        validated.add(sighting)


def check_refusal(method, reply):
    check_content(PROBLEM, method, reply)
    assert ("allow" in reply.headers) == (reply.status == 405)
    assert reply.headers.get("retry-after", "").isdigit() == (reply.status == 503)
    if method != "HEAD":
        assert reply.content["status"] == reply.status
        check_problem(reply.content)


def check_success(operation, method, reply):
    assert reply.status == 200
    check_content(operation.reply, method, reply)
    if operation.path.endswith("/batch"):
        for entry in reply.content["results"]:
            assert len(entry) == 1, entry
            if "error" in entry:
                check_problem(entry["error"])
    tested_operations.add(operation.id)


def check_reply(method, target, reply):
    path = target.partition("?")[0]
    specified = next((each for pattern, each in TEMPLATES.items() if pattern.fullmatch(path)), path)
    operation = OPERATIONS.get(("GET" if method == "HEAD" else method, specified))
    if reply.status >= 400:
        check_refusal(method, reply)
    elif operation:
        check_success(operation, method, reply)
    elif method == "OPTIONS":
        assert (reply.status, reply.body) == (204, b"")
    else:
        assert re.fullmatch(r"[/\w-]+\.(js|json|css|svg)", path), f"{method} {path} is unspecified"
