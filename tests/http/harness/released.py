"""What a program written against a release can see of a request or a command."""

import functools
import json
import re
import tempfile
from pathlib import Path

import yaml

from harness import program

# Wording, and limits that may rise.
FREE_MEMBERS = {"detail", "reason", "version", "rules", "known_as", "max_values"}
# What the catalogue promises of a game, beside its lists, and of a member or a part of a move.
GAME_FACTS = ["id", "name", "players", "scoring", "family", "picture", "takes"]
MEMBER_FACTS = ["type", "items", "default", "choices", "as_string"]

JSON_COMMANDS = ["solve", "analyze", "review", "table", "play", "verify"]
COMMANDS = [*JSON_COMMANDS, "serve", "games", "problems", "judge", "generate", "check"]


def without_free_members(value):
    if isinstance(value, dict):
        return {name: None if name in FREE_MEMBERS else without_free_members(member)
                for name, member in value.items()}
    return list(map(without_free_members, value)) if isinstance(value, list) else value


def names(found):
    """As members, since a later release may add more."""
    return dict.fromkeys(found, True)


def outline(value, facts):
    """The name of every member, and the values of only the facts."""
    return {name: member if name in facts else None for name, member in value.items()}


def promised_members(members):
    """A required member may become optional, but not the other way round."""
    return {member["name"]: {**{fact: member[fact] for fact in MEMBER_FACTS if fact in member},
                             **({} if member.get("required") else {"optional": True})}
            for member in members}


def promised_game(game):
    promised = outline(game, GAME_FACTS)
    promised |= {name: names(game[name]) for name in ["operations", "reports", "limits"]
                 if name in game}
    if "members" in game:
        promised["members"] = promised_members(game["members"])
        promised["move"] = {"type": game["move"]["type"],
                            "parts": promised_members(game["move"]["parts"])}
    if "table" in game:
        promised["table"] = promised_members(game["table"]["members"])
    return promised


def promised_list(kind, content):
    promised = promised_game if kind == "games" else (
        lambda problem: outline(problem, ["id", "game", "answer", "members"]))
    return {entry["id"]: promised(entry) for entry in content[kind]}


def promised_content(target, reply):
    if reply.status != 200:
        return reply.content
    if target == "/openapi.yaml":
        document = yaml.load(reply.content, yaml.CSafeLoader)
        return {"schemas": names(document["components"]["schemas"]),
                "operations": {f"{method} {path}": operation["operationId"]
                               for path, methods in document["paths"].items()
                               for method, operation in methods.items()}}
    if target == "/metrics":
        return names(re.findall(r"# TYPE (.*)", reply.content))
    if target in ["/v1/games", "/v1/problems"]:
        return promised_list(target.removeprefix("/v1/"), reply.content)
    if re.fullmatch(r"/v1/games/[^/]+", target):
        return promised_game(reply.content)
    if re.fullmatch(r"/v1/problems/[^/]+", target):
        return outline(reply.content, ["game"])
    if target == "/v1":
        return {**reply.content, "limits": names(reply.content["limits"])}
    if target == "/v1/errors":
        return {error["code"]: outline(error, ["status"]) for error in reply.content["errors"]}
    if target.endswith("/generate"):  # another release may draw other cases
        return {**reply.content, "cases": list(map(names, reply.content["cases"]))}
    return None if target in ["/", "/docs"] else reply.content


def flags_in(text):
    return names(re.findall(r"--[a-z-]+", text))


def ids_in(listing):
    return names(re.findall(r"^\S+", listing, re.M))


@functools.cache
def helps_of_commands_and_games():
    """A flag may move from one help to another."""
    topics = [[command] for command in COMMANDS] + [["table", "subtraction-game"],
                                                    ["table", "octal-game"]]
    topics += [["solve", game] for game in ids_in(program.run("games").stdout)]
    return "".join(program.run(*topic, "--help").stdout for topic in topics)


def promised_output(arguments, output, folder):
    command = arguments[0]
    if "--help" in arguments or "-h" in arguments:
        return flags_in(output and output + helps_of_commands_and_games())
    if command == "judge":
        return output
    if "--text" in arguments:  # for people
        return bool(output)
    if command in JSON_COMMANDS:
        return without_free_members(list(map(json.loads, output.splitlines())))
    if command == "problems" and output.startswith("{\n"):
        return outline(json.loads(output), ["game"])
    if command in ["games", "problems"]:
        if "--json" not in arguments:
            return ids_in(output)
        # The routes' recordings have the entries in full.
        return names(entry["id"] for entry in json.loads(output)[command])
    if command == "generate":
        return sorted(str(path.relative_to(folder)) for path in folder.glob("*/*"))
    if command == "check":
        return outline(json.loads(output), ["verdict"]) if "--json" in arguments else None
    return flags_in(output)


def observe(server, action):
    if "target" in action:
        reply = server.request(**action)
        return {"status": reply.status, "type": reply.media_type,
                "content": without_free_members(promised_content(action["target"], reply))}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in action.get("files", {}).items():
            (folder / file).parent.mkdir(exist_ok=True)
            (folder / file).write_text(text)
        result = program.run(*action["arguments"], stdin=action["stdin"].encode(),
                             settings=action.get("settings"), cwd=folder)
        return {"status": result.returncode,
                "output": promised_output(action["arguments"], result.stdout, folder)}


def as_released(now, released):
    """Drops the members that were added since, which no released program reads."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {name: as_released(now[name], released[name]) for name in released if name in now}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return list(map(as_released, now, released))
    return now
