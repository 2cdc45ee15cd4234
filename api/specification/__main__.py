"""Prints openapi.yaml: the hand-written frames, and the games as the given program lists them."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import yaml

import games
import writer
from schemas import Schemas
from service import Json, Service, running

HERE = Path(__file__).parent
NOTICE = "# Written by `make specification` from api/specification/ and the program's tables.\n"
REFUSALS = {"4XX": games.component("responses", "Refused"),
            "5XX": games.component("responses", "Failed")}


def load(path: Path, first_game: str) -> Any:
    return yaml.load(path.read_text().replace("FIRST_GAME", first_game), yaml.CSafeLoader)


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


def complete(path: str, operation: Json, service: Service) -> None:
    """Adds the refusals, and the program's reply where the frame gives no example of one."""
    operation["responses"].update(REFUSALS)
    (content,) = operation["responses"]["200"]["content"].values()
    if "example" in content:
        return
    target = path.format(**{each["name"]: each["example"]
                            for each in operation.get("parameters", [])
                            if each.get("in") == "path"})
    if "requestBody" in operation:
        (request,) = operation["requestBody"]["content"].values()
        content["example"] = service.ask(target, request["example"])
        return
    reply = service.ask(target)
    is_listing = len(reply) == 1
    content["example"] = {name: each[:1] for name, each in reply.items()} if is_listing else reply


def specification(catalogue: list[Json], service: Service) -> Json:
    frame: Json = {}
    for path in sorted(HERE.glob("frame/*.yaml")):
        frame = merged(frame, load(path, catalogue[0]["id"]))
    code = frame["components"]["schemas"]["Problem"]["properties"]["code"]
    code["description"] = code["description"].replace("ERROR_TABLE", error_table(service))
    settings = frame.pop("generator")
    schemas = Schemas(catalogue, frame["components"]["schemas"], settings["released_as"])
    paths = {path: item for game in catalogue
             for path, item in games.Paths(game, schemas, service).all().items()}
    frame["tags"][:0] = [games.tag(game, settings["family_notes"]) for game in catalogue]
    frame["paths"] = merged(paths, frame["paths"])
    frame["components"]["schemas"] = merged(frame["components"]["schemas"], schemas.collected())
    for route, item in frame["paths"].items():
        for operation in item.values():
            complete(route, operation, service)
    if lost := set(settings["released_schemas"]) - set(frame["components"]["schemas"]):
        raise SystemExit(f"Released schemas are missing: {', '.join(sorted(lost))}.")
    return frame


def main(program: str) -> None:
    catalogue = json.loads(subprocess.check_output([program, "games", "--json"]))["games"]
    with running(program) as service:
        version, rest = writer.document(specification(catalogue, service)).split("\n", 1)
    sys.stdout.write(f"{version}\n{NOTICE}{rest}")


if __name__ == "__main__":
    main(*sys.argv[1:])
