"""The requests, commands and problem files that release 1.2.0 added."""

import json
import shlex

from actions_1_1_0 import LARGEST, ROW, command, game_actions, post, problem_actions, take


def split(heap, count, part):
    return {"heap": heap, "take": count, "split": part}


# For each game, positions; the first is in play.
POSITIONS = {
    "row-game": [{"values": ROW, "both_ends": True, "takes": [3, 1],
                  "history": [{"end": "right", "take": 3}]},
                 {"values": ROW}, {"values": ROW, "max_take": 2, "factor": 2},
                 {"values": ROW, "max_take": 1, "extra": 2, "never_shrinks": True},
                 {"values": ROW, "both_ends": True, "max_take": 1, "greedy_first": True},
                 {"values": [1, 1, 1], "greedy_second": True}],
    "circle-game": [{"values": [2, 8, 1, 10, 9], "history": [3, 2]}, {"values": [4]},
                    {"values": ROW, "greedy_first": True, "greedy_second": True}],
    "octal-game": [{"values": [9, 5], "code": "0.77", "history": [split(0, 1, 6)]},
                   {"values": [6, 0, 3], "code": "4.07"},
                   {"values": [12], "code": ".137", "search": 500}],
    "grundy-game": [{"values": [11, 2], "history": [split(0, 0, 4)]}, {"values": [20]}],
    "nim": [{"values": [9, 14], "min_take": 2, "max_take": 4, "history": [take(1, 2)]}],
    "fibonacci-nim": [{"values": [40], "factor": 3, "history": [2]},
                      {"values": [LARGEST], "factor": 1}],
}
FAULTS = {
    "row-game": [{"values": [1], "takes": [2]}, {"values": [1], "factor": 0},
                 {"values": [1, 9], "greedy_first": True, "history": [{"end": "left", "take": 1}]}],
    "circle-game": [{"values": ROW, "history": [0, 2]}],
    "octal-game": [{"values": [1]}, {"values": [1], "code": "0.8"}, {"values": [1], "code": 0.77},
                   {"values": [5], "code": "0.3", "history": [split(0, 1, 2)]}],
    "grundy-game": [{"values": [4], "history": [split(0, 0, 2)]}],
    "nim": [{"values": [1], "min_take": 3, "max_take": 2}],
    "fibonacci-nim": [{"values": [9], "factor": 0}],
}
REQUESTS = [
    ("games/octal-game/solve", {"values": [10**15], "code": "0.77"}),
    ("games/octal-game/table", {"code": "0.77"}),
    ("games/octal-game/table", {"code": "0.137", "up_to": 3}),
    ("games/grundy-game/table", {"up_to": 12}),
    ("games/subtraction-game/table", {"takes": [1, 3, 4], "misere": True, "up_to": 8}),
    ("games/subtraction-game/judge?takes=1,3,4&layout=rows", "7\n9 5\n"),
    ("games/octal-game/judge?code=0.77", "2\n5 5\n"),
    ("games/nim/judge?misere=true", "2\n1 1\n"),
    ("games/coin-game/generate", {"cases": 2, "seed": 7, "min_count": 1, "max_count": 30,
                                  "min_value": -9, "max_value": 9, "max_take": 3}),
    ("games/coin-game/generate", {"min_count": 3, "max_count": 2}),
    ("problems/cses-1098/read", {"input": "1\n2\n5 7\n"}),
    ("problems/cses-1098/read", {}),
    ("problems/usaco-game1/judge?strict=true", "2\n7 300\n"),
    ("problems/usaco-game1/judge?strict=false", "2\n7 300\n"),
]
NEW_PROBLEMS = """spoj-twends codeforces-381a atcoder-joi2015ho-b boj-5945 gfg-optimal-strategy
    atcoder-abc297-g hackerrank-nim-game hackerrank-misere-nim hackerrank-game-of-stones uva-10404
    boj-16877 poj-3922 cses-2207 boj-13034""".split()

# Each command line with its standard input.
COMMANDS = {
    "--help": "", "problems --json": "", "problems cses-1097": "", "problems leetcode-0": "",
    "solve circle-game 2 8 1 --moves --text": "", "table octal-game --code 0.77 --up-to 5": "",
    "judge nim --misere": "2\n1 1\n", "judge usaco-game1 --strict": "2\n7 300\n",
    "judge missing.json": "", "generate nim new --cases 2 --max-count 5 --misere": "",
    "check leetcode-877 missing.py": "",
    "check nim --cases 2 --max-value 0 --time-limit 60s --json -- echo second": "",
    """check nim --cases 2 --max-value 0 --time-limit 1m --json -- echo '{"winner":"first"}'""": "",
}
# Each source file, with how it is checked. Only compilers that the build needs are used.
SOURCES = {
    "bool canWinNim(int n) { return n % 4 != 0; }": "right.c",
    "bool canWinNim(int n) { return n % 4 == 1; }": "wrong.c",
    "bool canWinNim(int n) { return }": "broken.c",
}


def problem_file_actions(server, problem):
    """A user may have copied any built-in file. Its inputs must be read, and within its bounds."""
    file = json.dumps(server.get(f"/v1/problems/{problem}").content, separators=(",", ":"))
    judging = next(problem_actions(server, problem))
    yield {**command("judge", "own.json", "--strict", stdin=judging["stdin"]),
           "files": {"own.json": file}}


def actions(server):
    yield from ({"method": "GET", "target": target} for target in [
        "/v1", "/v1/errors", "/docs", "/v1/games", "/v1/problems", "/v1/problems/cses-1097",
        "/v1/problems/leetcode-0", "/metrics", "/openapi.yaml"])
    for game, positions in POSITIONS.items():
        # Judge files are among the requests, since these games' need members.
        yield from game_actions(game, ["solve", "analyze", "review"], positions, FAULTS[game])
    yield from (post(*request) for request in REQUESTS)
    for problem in NEW_PROBLEMS:
        yield from problem_actions(server, problem)
    for problem in server.get("/v1/problems").content["problems"]:
        yield from problem_file_actions(server, problem["id"])
    yield from (command(*shlex.split(line), stdin=text) for line, text in COMMANDS.items())
    for source, name in SOURCES.items():
        yield {**command("check", "leetcode-292", name, "--cases", "20", "--time-limit", "60s",
                         "--json"), "files": {name: source}}
