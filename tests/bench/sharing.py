"""Many cases that share a table, beside the largest of them alone."""

import json
import random
from functools import partial

from harness import program
from measure import Server, Timing, interleave
from tables import duration, target, times

CASES = 100
FIBONACCI = json.loads(program.run("problems", "boj-16877").stdout)["members"]
TABLES = [("grundy-game", "", {}, 300_000), ("octal-game", " in 0.6", {"code": "0.6"}, 10**5),
          ("stone-game-iv", "", {}, 10**7),
          ("subtraction-game", " with Fibonacci takes", FIBONACCI, 3 * 10**6)]


def time_posts(server, path, body):
    seconds, _ = server.time_raw_posts(path, body.encode())
    return Timing(seconds, 0, 0)


def query_of(rules):
    return "&".join(f"{name}={str(value).strip('[]').replace(' ', '')}"
                    for name, value in rules.items())


def against_the_largest():
    """The heaps ascend, so that each needs more of the table. The times include the input and the
    output, and one worker does everything."""
    for game, words, rules, largest in TABLES:
        heaps = sorted(random.Random(1).choices(range(largest), k=CASES - 1)) + [largest]
        requests = [{"values": [heap], **rules} for heap in heaps]
        posts = {"solve": json.dumps(requests[-1]),
                 f"judge?{query_of(rules)}": "\n".join(str([heap]) for heap in heaps),
                 "batch": json.dumps({"requests": requests}),
                 "generate": json.dumps({"cases": CASES, "max_count": 1, "max_value": largest,
                                         **rules})}
        with Server("--workers", 1) as server:
            one, *many = interleave(*(partial(time_posts, server, f"/v1/games/{game}/{path}", body)
                                      for path, body in posts.items()), rounds=2)
        ratios = [each.seconds / one.seconds for each in many]
        target(f"`judge`, `batch` and `generate`, {CASES} heaps of `{game}`{words}, against "
               f"{largest:,} alone", ", ".join(duration(each.seconds) for each in many),
               duration(one.seconds), ", ".join(map(times, ratios)), "at most 1.5x",
               max(ratios) <= 1.5)
