"""What a program written against a release can see of a request or a command."""

import re

import yaml

from harness import program

# Wording, and limits that may rise.
FREE_MEMBERS = {"detail", "version", "rules", "known_as", "max_values"}


def without_free_members(value):
    if isinstance(value, dict):
        return {name: None if name in FREE_MEMBERS else without_free_members(member)
                for name, member in value.items()}
    return list(map(without_free_members, value)) if isinstance(value, list) else value


def names(found):
    """As members, since a later release may add more."""
    return dict.fromkeys(found, True)


def promised_content(target, reply):
    if target == "/openapi.yaml":
        document = yaml.safe_load(reply.content)
        return {"schemas": names(document["components"]["schemas"]),
                "operations": {f"{method} {path}": operation["operationId"]
                               for path, methods in document["paths"].items()
                               for method, operation in methods.items()}}
    if target == "/metrics":
        return names(re.findall(r"# TYPE (.*)", reply.content))
    if target == "/v1/games":
        return {game["id"]: {**game, "operations": names(game["operations"])}
                for game in reply.content["games"]}
    return None if target == "/" else reply.content


def observe(server, action):
    if "target" in action:
        reply = server.request(**action)
        return {"status": reply.status, "type": reply.media_type,
                "content": without_free_members(promised_content(action["target"], reply))}
    result = program.run(*action["arguments"], stdin=action["stdin"].encode(),
                         settings=action.get("settings"))
    is_judge = action["arguments"][0] == "judge"
    return {"status": result.returncode,
            "output": result.stdout if is_judge else names(re.findall(r"--[a-z-]+", result.stdout))}


def as_released(now, released):
    """Drops the members that were added since, which no released program reads."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {name: as_released(now[name], released[name]) for name in released if name in now}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return list(map(as_released, now, released))
    return now
