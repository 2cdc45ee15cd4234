"""The requests and commands of release 1.0.0."""

import json
import random

ROW_GAMES = ["coin-game", "card-game", "stone-game-ii", "stone-game-iii"]
OPERATIONS = ["solve", "analyze", "review", "batch", "judge"]
FAULTS = [
    "", "{", "7", "{}", "[1.5]", '["1"]', "[9007199254740992]", '{"values":3}',
    '{"values":[1],"values":[1]}', '{"zzz":1}', '{"values":[1],"moves":1}',
    '{"values":[1],"max_take":0}', '{"values":[1],"max_take":3,"moves":"x"}',
    '{"values":[1],"history":[7]}', '{"values":[1],"history":["up",1.5]}',
    '{"history":3,"values":[null]}', '{"length":-1}', '{"length":"x"}', '{"requests":3}']
JUDGE_FILES = ["4\n1 2 5 2\n", "2\n3\n4 9 1\n4\n3 -7 8 2\n", "[1,2,3]\n[]\n", "0\n", "1 7\n",
               "2\r\n2 1 2\r\n2 3 0", "5\n1 2 3\n", "x\n", "1\n2305843009213693953\n"]
COMMANDS = [
    ["--version"], ["--help"], ["-h"], ["dance"], ["--colour"], ["serve", "--workers", "0"],
    ["serve", "--listen"], ["--max-body=1X"], ["--max-memory", "1K"], ["--max-queue", "-1"],
    ["--timeout", "0"], ["--cors-origin", "x/"], ["--access-log=maybe"], ["healthcheck", "--x"],
    ["judge"], ["judge", "chess"], ["judge", "card-game", "missing.txt"],
    ["judge", "card-game", "a", "b"], ["judge", "card-game", "-"]]


def position(generator, game):
    low, high = generator.choice([(1, 9), (0, 1), (-5, 5), (-10**12, 10**12)])
    values = [generator.randint(low, high) for _ in range(generator.choice([0, 1, 5, 9]))]
    moves = ["left", "right"] if game == "card-game" else [1, 2]
    request = {"values": values, "history": generator.choices(moves, k=len(values) // 3)}
    return request if game == "card-game" or low else {**request, "max_take": 4}


def posts():
    generator = random.Random(1)
    for game in ROW_GAMES:
        for request in (position(generator, game) for _ in range(6)):
            yield from ((game, operation, request) for operation in OPERATIONS[:3])
            if game != "card-game":  # either of two equally good ends may be played
                yield game, "solve", {**request, "moves": True}
        yield game, "batch", {"requests": [position(generator, game), [1, 2], [1.5], None]}
        yield from ((game, "judge", text) for text in JUDGE_FILES)
    for length in [0, 3, 7, "10", 2**63 - 1]:
        yield "block-game", "solve", {"length": length, "moves": length != 2**63 - 1}
    yield "block-game", "batch", {"requests": [{"length": 5}, {"length": "x"}, [5]]}
    yield from (("block-game", "judge", text) for text in ["10\n999999999999999999\n", "-1\n"])
    for game, operation in [("stone-game-ii", "solve"), ("card-game", "review"),
                            ("coin-game", "batch"), ("block-game", "solve")]:
        yield from ((game, operation, body) for body in FAULTS)
    yield from [("chess", "solve", [1]), ("block-game", "review", {}), ("card-game", "x", [1])]


def requests():
    for game, operation, body in posts():
        text = body if isinstance(body, str) else json.dumps(body, separators=(",", ":"))
        yield {"method": "POST", "target": f"/v1/games/{game}/{operation}", "body": text}
    solve = "/v1/games/card-game/solve"
    yield {"method": "POST", "target": f"{solve}?moves=true", "body": "[1]"}
    for headers in [{"Content-Encoding": "gzip"}, {"Content-Type": "multipart/form-data"}]:
        yield {"method": "POST", "target": solve, "body": "[1]", "headers": headers}
    yield {"method": "POST", "target": "/healthz", "body": ""}
    yield from ({"method": method, "target": solve} for method in ["GET", "OPTIONS"])
    yield from ({"method": "GET", "target": target} for target in [
        "/v1/games", "/healthz", "/readyz", "/metrics", "/openapi.yaml", "/", "/nothing"])


def commands():
    yield from ({"arguments": arguments, "stdin": "1\n5\n"} for arguments in COMMANDS)
    for game in [*ROW_GAMES, "block-game"]:
        yield from ({"arguments": ["judge", game], "stdin": text} for text in JUDGE_FILES[::3])
    for name in ["LISTEN", "WORKERS", "MAX_QUEUE", "MAX_BODY", "MAX_MEMORY", "TIMEOUT",
                 "CORS_ORIGIN", "ACCESS_LOG"]:
        yield {"arguments": ["serve"], "stdin": "", "settings": {f"TAKEAWAY_{name}": "?"}}


def actions(_server):
    return [*requests(), *commands()]
