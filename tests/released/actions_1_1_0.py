"""The requests and commands that release 1.1.0 added."""

import json
import shlex

LARGEST = 2**53 - 1
ROW = [4, -7, 2, 9, 0, 3]


def take(heap, count):
    return {"heap": heap, "take": count}


# For each game, positions; the first is in play.
POSITIONS = {
    "coin-game": [{"values": ROW, "history": [2]}],
    "card-game": [{"values": ROW, "history": ["left"]}],
    "stone-game-ii": [{"values": ROW, "max_take": 4, "history": [1]}],
    "stone-game-iii": [{"values": ROW, "max_take": 2, "history": [2]}],
    "block-game": [{"length": "40"}],
    "sum-game": [{"values": ROW, "history": [{"end": "right", "take": 2}]},
                 {"values": ROW, "max_take": 2}, {"values": []}],
    "stacks-game": [{"rows": [[1, 9, 2], []], "stacks": [[3, -8]],
                     "history": [{"pile": 2, "end": "left"}]}, {"rows": [[5], [10**15, 1]]}],
    "stone-game-v": [{"values": [6, 2, 3, 4, 5, 5]}, {"values": [7] * 7}, {"values": [4]}],
    "stone-game-vi": [{"values": [2, 4, -3, 1], "second_values": [1, 6, 7, 2], "history": [3, 1]},
                      {"values": [1, 2], "second_values": [3, 1]}],
    "stone-game-vii": [{"values": ROW, "history": ["right", "left"]}, {"values": [10**15, 1, 5]}],
    "stone-game-viii": [{"values": ROW, "history": [3, 2]}, {"values": [-10, -12]},
                        {"values": [5]}],
    "stone-game-ix": [{"values": [5, 1, 2, 4, 3], "history": [1, 4]}, {"values": [2, 1, 1]},
                      {"values": [3, 1], "history": [0]}],
    "nim": [{"values": [3, 5, 7], "history": [take(2, 7), take(0, 1)]},
            {"values": [1, 1, 4], "misere": True}, {"values": [9, 6], "max_take": 3},
            {"values": [5, 4], "max_take": 3, "misere": True}, {"values": [LARGEST, 1]},
            {"values": []}],
    "subtraction-game": [{"values": [9, 5], "takes": [4, 1, 3], "history": [take(0, 3)]},
                         {"values": [8], "takes": [2, 5], "misere": True},
                         {"values": [10**12], "takes": [1, 3, 4]}],
    "staircase-nim": [{"values": [0, 2, 1, 3], "history": [take(3, 2)]}, {"values": [4]}],
    "stone-game-iv": [{"values": [18], "history": [4, 1]}, {"values": [99_999]}],
    "fibonacci-nim": [{"values": [20], "history": [1, 2]}, {"values": [13], "max_take": 13},
                      {"values": [LARGEST]}],
    "wythoff-game": [{"values": [6, 9], "history": [[2, 2], [0, 2]]},
                     {"values": [LARGEST, 10**15]}],
}
# Where a later release may play another of equally good moves, lines in which there is no choice.
FORCED_LINES = {
    "card-game": {"values": [3, 9, 1, 2], "max_moves": 1},
    "sum-game": {"values": [4, -10, -20, 7], "max_moves": 1},
    "stacks-game": {"rows": [[1]], "stacks": [[9, 2]], "max_moves": 1},
    "stone-game-v": {"values": [1, 2, 4], "moves": True},
    "stone-game-vi": {"values": [1, 3], "second_values": [2, 1], "moves": True},
    "stone-game-vii": {"values": [1, 9], "max_moves": 1},
    "stone-game-viii": {"values": [1, 2, -40], "max_moves": 1},
    "block-game": {"length": 10, "moves": True},
}
FAULTS = {
    "coin-game": [{"values": [1], "max_moves": 0}, {"values": [1], "max_moves": "x"}],
    "sum-game": [{"values": [1], "history": [{"end": "left", "take": 2}]},
                 {"values": [1], "history": [{"end": "left"}]}, {"values": [1], "history": [1]}],
    "stacks-game": [{"rows": [1]}, {"stacks": [[1.5]]},
                    {"stacks": [[1, 2]], "history": [{"pile": 0, "end": "right"}]}],
    "stone-game-v": [{"values": [1, 0]}],
    "stone-game-vi": [{"values": [1]}, {"values": [1], "second_values": [1, 2]},
                      {"values": [1, 2], "second_values": [1, 2], "history": [0, 0]}],
    "stone-game-vii": [{"values": [1], "history": ["up"]}],
    "stone-game-viii": [{"values": [1, 2], "history": [1]}],
    "stone-game-ix": [{"values": [-1]}, {"values": [3, 1], "history": [0, 1]}],
    "nim": [{"values": [-1]}, {"values": [1], "misere": 1}, {"values": [1], "max_take": 0},
            {"values": [1], "history": [take(1, 1)]}, {"values": [1], "history": [take(0, 2)]}],
    "subtraction-game": [{"values": [1]}, {"values": [1], "takes": []},
                         {"values": [1], "takes": [0]},
                         {"values": [1, 2], "takes": [1], "misere": True},
                         {"values": [5], "takes": [1], "history": [take(0, 2)]}],
    "staircase-nim": [{"values": [1, 1], "history": [take(0, 1)]}],
    "stone-game-iv": [{"values": []}, {"values": [9], "history": [2]}],
    "fibonacci-nim": [{"values": [9], "history": [9]}, {"values": [9], "history": [1, 3]}],
    "wythoff-game": [{"values": [1]}, {"values": [3, 3], "history": [[1, 2]]}],
}
TABLES = [{"takes": [1, 3, 4], "up_to": 8}, {"takes": [2, 4, 7], "up_to": 0}, {"up_to": 3},
          {"takes": [1], "up_to": -1}]
JUDGE_FILES = {"counted": "3\n4 9 1\n2\n3 7\n", "cases": "2\n3\n4 9 1\n2\n3 7\n",
               "rows": "4 9 1\n3 7\n", "lists": "piles = [4,9,1]\n{3, 7}\n", "values": "4 9\n1\n"}

# Each command line with its standard input.
COMMANDS = {
    "--help": "", "games": "", "games --json": "", "games --zzz": "",
    "problems": "", "problems --json": "", "problems --zzz": "",
    "solve": "", "solve chess 1": "", "solve nim 1 --zzz": "", "solve nim 1 --max-take": "",
    "solve nim 1 x": "", "solve nim -1": "", "solve nim": "", "solve card-game -1 2": "",
    "solve coin-game 1 2 --moves=false": "", "solve nim 1 1 --misere --moves": "",
    "review card-game 3 9 1 2 --history left,left": "", "review coin-game 1 2 --history 3": "",
    "solve coin-game --max-take 3": '[1,2,3]\n[1,2.5]\n{"values":\n[4,5],"max_take":1}\n',
    "analyze nim": '\ufeff[1,2]\r\n{"values":]\n[3]', "solve block-game": '{"length":10}',
    "table subtraction-game --takes 1,3,4 --up-to 8": "",
    "table subtraction-game --up-to=4": '{"takes":[2]}\n{"takes":[1,2]}\n', "table chess": "",
    "judge card-game --layout rows --print margin": "4 9 1\n3 7\n",
    "judge nim --layout=values --print=winner": "1 2\n3\n", "judge nim --layout zzz": "",
    "judge nim --print zzz": "", "judge leetcode-0": "", "judge cses-1097": "3\n1 2\n",
    "judge cses-1097 old/01.in": "", "judge leetcode-1406": "Input: stoneValue = [1,2,3,7]\n[1]",
    "judge leetcode-877": "[-5,1,7000]", "judge boj-9655": "1000000\n",
    "generate": "", "generate leetcode-486": "", "generate leetcode-0 new": "",
    "generate leetcode-486 new": "", "generate cses-1097 new --cases 2 --seed 7": "",
    "generate cses-1097 new --cases 0": "", "generate cses-1097 old --cases 2": "",
    "check": "", "check leetcode-877": "", "check leetcode-0 -- true": "",
    "check leetcode-877 --time-limit 0 -- true": "", "check leetcode-877 -- ./missing": "",
    "check leetcode-877 --cases 2 --time-limit 60 -- echo true": "",
    "check leetcode-877 --cases 2 --seed 7 --time-limit 60 --json -- echo '\"True\"'": "",
    "check leetcode-292 --cases 1 --time-limit 60 -- echo maybe": "",
    "check leetcode-292 --cases 1 --time-limit 60 --json -- echo maybe": "",
    "check leetcode-292 --cases 1 --time-limit 60 --json -- false": "",
    "check leetcode-292 --cases 1 --time-limit 0.05 --json -- sh -c 'while :; do :; done'": "",
}


def compact(value):
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def post(target, body):
    return {"method": "POST", "target": f"/v1/{target}", "body": compact(body)}


def command(*arguments, stdin=""):
    files = {"files": {"old/01.in": "2\n1 5\n"}} if "old" in " ".join(arguments) else {}
    return {"arguments": arguments, "stdin": stdin, **files}


def as_arguments(request):
    for name, value in request.items():
        flag = f"--{name.replace('_', '-')}"
        if name in ["values", "length"]:
            yield from map(str, value if name == "values" else [value])
        elif value is True:
            yield flag
        elif isinstance(value, list) and not isinstance(value[0], (list, dict)):
            yield from [flag, ",".join(map(str, value))]
        else:
            yield from [flag, compact(value)]


def game_actions(game, operations, positions, faults):
    in_play, *others = positions
    asked = [name for name in ["solve", "analyze", "review"] if name in operations]
    for operation in asked:
        yield post(f"games/{game}/{operation}", in_play)
    yield command(asked[-1], game, *as_arguments(in_play))
    if "analyze" in operations:
        yield from (post(f"games/{game}/analyze", position) for position in others)
    lines = [FORCED_LINES[game]] if game in FORCED_LINES else [
        {**in_play, "moves": True}, *({**position, "max_moves": 2} for position in others)]
    yield from (post(f"games/{game}/solve", line) for line in lines)
    yield command("solve", game, *as_arguments(lines[0] if game in FORCED_LINES else
                                               {**in_play, "max_moves": 1}))
    yield post(f"games/{game}/batch", {"requests": [in_play, *others, {**in_play, "zzz": 1}]})
    yield from (post(f"games/{game}/solve", fault) for fault in [{}, *faults])
    if "judge" in operations and game != "block-game":
        yield post(f"games/{game}/judge", JUDGE_FILES["cases"])


def problem_actions(server, problem):
    """The release itself draws inputs in the problem's format: short ones, of different answers."""
    cases = server.request(**post(f"problems/{problem}/generate", {"cases": 20})).content["cases"]
    short = [case for case in cases if len(case["input"] + case["output"]) <= 100]
    first, *others = list({case["output"]: case["input"] for case in short}.values())[-3:]
    yield command("judge", problem, stdin=first)
    yield from (post(f"problems/{problem}/judge", text) for text in others or [first])


def actions(server):
    yield from ({"method": "GET", "target": target} for target in [
        "/v1/games", "/v1/games/nim", "/v1/games/chess", "/v1/problems", "/metrics",
        "/openapi.yaml", "/v1/problems/cses-1097/judge"])
    for game in server.get("/v1/games").content["games"]:
        yield from game_actions(game["id"], game["operations"], POSITIONS[game["id"]],
                                FAULTS.get(game["id"], []))
    yield from (post("games/subtraction-game/table", table) for table in TABLES)
    for layout, text in JUDGE_FILES.items():
        yield post(f"games/card-game/judge?layout={layout}", text)
    for query in ["print=score", "print=margin", "print=winner", "print=zzz", "layout=zzz"]:
        yield post(f"games/sum-game/judge?{query}", JUDGE_FILES["lists"])
    for problem in server.get("/v1/problems").content["problems"]:
        yield from problem_actions(server, problem["id"])
    yield from (post(f"problems/{problem}/judge", "x\n")
                for problem in ["cses-1097", "leetcode-486", "poj-1067", "leetcode-0"])
    yield from (post("problems/leetcode-486/generate", body)
                for body in [{}, {"cases": 2, "seed": 7}, {"cases": 0}, {"seed": "x"}, {"zzz": 1}])
    yield from (command(*shlex.split(line), stdin=text) for line, text in COMMANDS.items())
