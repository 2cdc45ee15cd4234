"""Prints openapi.yaml: the hand-written frames, and the games as the given program lists them."""

import sys
from pathlib import Path
from typing import Any

import yaml

import games
import writer
from schemas import Schemas, ref
from service import Json, Service, running

HERE = Path(__file__).parent
NOTICE = "# Written by `make specification` from api/specification/ and the program's tables.\n"


def merged(first: Any, second: Any) -> Any:
    if isinstance(first, list):
        return first + second
    if not isinstance(first, dict):
        raise SystemExit(f"Something is defined twice, as {first} and as {second}.")
    return {**first, **{name: merged(first[name], value) if name in first else value
                        for name, value in second.items()}}


def error_table(service: Service) -> str:
    rows = ("| {status} | `{code}` | {meaning} |".format(**error)
            for error in service.ask("/v1/errors")["errors"])
    return "\n".join(["| status | code | meaning |", "| --- | --- | --- |", *rows])


def add_example(path: str, operation: Json, service: Service) -> None:
    """Where the frame has an example of a path's parameter, this adds the program's reply."""
    names = {each["name"]: each["example"] for each in operation.get("parameters", [])
             if each["in"] == "path"}
    if names:
        bodies = operation.get("requestBody", {}).get("content", {}).values()
        (content,) = operation["responses"]["200"]["content"].values()
        content["example"] = service.ask(path.format(**names), *(one["example"] for one in bodies))


def complete(operation: Json, responses: Json) -> None:
    """Adds what every operation has, and moves a reply that others may share to `responses`."""
    reply = operation["responses"]["200"]
    reply.setdefault("headers", {})["X-Request-Id"] = ref("RequestId", "headers")
    (content,) = reply["content"].values()
    if "example" not in content:
        name = content["schema"]["$ref"].rpartition("/")[2]
        if responses.setdefault(name, reply) == reply:
            operation["responses"]["200"] = ref(name, "responses")
    # Not 4XX and 5XX, for which some generators write a client that does not compile.
    operation["responses"]["default"] = ref("Refused", "responses")


def specification(service: Service) -> Json:
    frame: Json = {}
    for path in sorted(HERE.glob("frame/*.yaml")):
        frame = merged(frame, yaml.load(path.read_text(), yaml.CSafeLoader))
    settings, components = frame.pop("generator"), frame["components"]
    code = components["schemas"]["Problem"]["properties"]["code"]
    code["description"] = code["description"].replace("ERROR_TABLE", error_table(service))
    for route, item in frame["paths"].items():
        for operation in item.values():
            add_example(route, operation, service)

    catalogue = service.ask("/v1/games")["games"]
    schemas = Schemas(catalogue, components["schemas"], settings["released_as"])
    paths: Json = {}
    for game in catalogue:
        paths |= games.Paths(game, schemas, service, settings["with_replies"]).all()
    frame["tags"][:0] = [games.tag(game, settings["family_notes"]) for game in catalogue]
    frame["paths"] = merged(paths, frame["paths"])
    components["schemas"] = merged(components["schemas"], schemas.collected())
    for item in frame["paths"].values():
        for operation in item.values():
            complete(operation, components["responses"])
    return frame


def main(program: str) -> None:
    with running(program) as service:
        version, rest = writer.document(specification(service)).split("\n", 1)
    sys.stdout.write(f"{version}\n{NOTICE}{rest}")


if __name__ == "__main__":
    main(*sys.argv[1:])
