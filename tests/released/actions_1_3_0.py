"""The requests, commands and problem files that release 1.3.0 added."""

import json
import shlex

from actions_1_1_0 import command, game_actions, post

DIVISORS = "n -> n - k for k in range(1, n) if n % k == 0"
LASKER = "n -> k for k in range(n); n -> k, n - k for k in range(1, n)"
TOKEN = "(x, y) -> (x - k, y) for k in range(1, x + 1); (x, y) -> (x - 1, y - 2)"
SIDES = "n -> n - k for k in [1, 4] if first; n -> n - k for k in [2, 3] if second"
CARDS = {"values": [3, 9, 1, 2]}

# The first is in play.
POSITIONS = [{"rules": LASKER, "values": [5, 2], "history": [{"heap": 0, "to": [1, 4]}]},
             {"rules": DIVISORS, "values": [12, 7]}, {"rules": TOKEN, "values": [3, 4, 2, 2]},
             {"rules": SIDES, "values": [7, 3]}, {"rules": LASKER, "values": [3], "misere": True}]
FAULTS = [{"rules": rules, "values": [3]}
          for rules in ["n -> n / 2", "n -> n", "n -> 1 // 0", TOKEN]]
REQUESTS = [
    ("games/heap-game/solve", {"rules": DIVISORS, "values": [99], "search": 2}),
    ("games/heap-game/table", {"rules": DIVISORS, "up_to": 16}),
    ("games/heap-game/table", {"rules": TOKEN, "up_to": 3}),
    ("games/heap-game/table", {"rules": SIDES, "up_to": 12}),
    ("games/card-game/analyze", CARDS),
    ("games/card-game/generate", {"cases": 2, "moves": True}),
    *(("games/card-game/verify", {"request": CARDS, "reply": reply}) for reply in [
        {"score": 11, "moves": ["right", "left", {"move": "left", "gain": 9}, "right"]},
        {"score": 11, "moves": ["left"]}, {"moves": ["right"]}, {"winner": "tie"}, {"points": 11}]),
    ("games/card-game/verify", {"request": [0.5], "reply": {"score": 0}}),
    # An opponent is asked only where one move is best, since another release may draw others.
    ("games/card-game/play", {**CARDS, "skill": 100, "seed": 7}),
    ("games/nim/play", {"values": [2, 7], "skill": 100, "max_moves": 2}),
    ("games/nim/play", {"values": [1], "misere": True, "history": [{"heap": 0, "take": 1}]}),
    ("games/nim/play", {"values": [1], "skill": 101}),
    ("games/circle-game/play", {"values": [2, 8, 1], "history": [1]}),
    ("games/coin-game/play", {"values": [1, 2, 3, 4], "history": [2]}),
    ("games/card-game/judge", "1 2 5 2\n"),
    ("problems/gfg-optimal-strategy/judge", "n = 4\narr[] = {4, 9, 1, 2}\n"),
    ("problems/cses-1729/read", {"input": "3 1\n2\n"}),
]
# Each command line with its standard input.
COMMANDS = {
    "--help": "", "play --help": "", "play nim 1 2 --skill 100": "", "play nim 3 --text": "",
    "verify card-game": json.dumps({"request": CARDS, "reply": {"score": 11}}),
    "verify card-game --text": json.dumps({"request": CARDS, "reply": {"score": 5}}),
    "generate nim new --cases 2 --moves": "",
}
# Problem files with what is new in them, and an input for each.
FILES = [
    ({"name": "Divisors", "game": "heap-game", "members": {"rules": DIVISORS}, "input": ["values"],
      "bounds": {"values": {"min": 1, "max": 1000}}, "output": "{winner}"}, "12\n"),
    ({"name": "Short sums", "game": "card-game", "input": ["N", "values[N]"], "output": "{score}",
      "bounds": {"N": {"min": 1, "max": 9}, "values": {"min": 1, "max": 99, "max_sum": 100}}},
     "2\n1 99\n"),
]


def actions(server):
    yield from ({"method": "GET", "target": target} for target in [
        "/v1/errors", "/v1/games", "/metrics", "/openapi.yaml"])
    yield from game_actions("heap-game", ["solve", "analyze", "review"], POSITIONS, FAULTS)
    yield from (post(*request) for request in REQUESTS)
    for game in server.get("/v1/games").content["games"]:
        if "play" in game["operations"]:
            yield post(f"games/{game['id']}/play", {**game["example"], "max_moves": 5})
    yield from (command(*shlex.split(line), stdin=text) for line, text in COMMANDS.items())
    for file, text in FILES:
        yield {**command("judge", "own.json", "--strict", stdin=text),
               "files": {"own.json": json.dumps(file)}}
