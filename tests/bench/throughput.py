"""The server under load: beside other servers, idle connections and its own long work."""

import json
import random
import re
import resource
import socket
import statistics
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

from harness import jobs, reference
from measure import BUILD, Server, require

GAME = "/v1/games/coin-game"
SMALL_GAME = 10
BATCH = 10_000
ROUNDS = 11
IDLE_CONNECTIONS = 3000

NGINX = """
daemon off; worker_processes 1; pid {folder}/pid; error_log stderr;
events {{ worker_connections 1024; }}
http {{
    access_log off; keepalive_requests 1000000000;
    client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
    uwsgi_temp_path {folder}; scgi_temp_path {folder};
    server {{ listen 127.0.0.1:{port}; return 200 '{{}}'; }}
}}
"""


def small_games(count, size=SMALL_GAME):
    generator = random.Random(1)
    return [{"values": [generator.randint(1, 10_000) for _ in range(size)]}
            for _ in range(count)]


@contextmanager
def nginx(folder):
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        port = placeholder.getsockname()[1]
    configuration = folder / "nginx.conf"
    configuration.write_text(NGINX.format(folder=folder, port=port))
    with subprocess.Popen([BUILD / "tools/nginx", "-e", "stderr", "-c", configuration]) as process:
        try:
            time.sleep(0.5)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


@contextmanager
def plain_solver(_folder):
    with socket.create_server(("127.0.0.1", 0), backlog=4096) as listener:
        listener.setblocking(False)
        with subprocess.Popen(BUILD / "tests/bench/plain_solver", stdin=listener) as process:
            try:
                url = f"http://127.0.0.1:{listener.getsockname()[1]}"
                [game] = small_games(1)
                with urlopen(url, json.dumps(game).encode()) as reply:
                    require(json.load(reply) == reference.solve("coin-game", game),
                            "the plain solver is wrong")
                yield url
            finally:
                process.terminate()


def requests_a_second(folder, url, connections):
    script = folder / "post.lua"
    script.write_text(f"wrk.method = 'POST'\nwrk.body = '{json.dumps(small_games(1)[0])}'\n")
    report = subprocess.check_output(
        ["wrk", "-t1", f"-c{connections}", "-d1s", "-s", script, f"{url}{GAME}/solve"], text=True)
    require("Socket errors" not in report and "Non-2xx" not in report, report)
    return float(re.search(r"Requests/sec:\s*(\S+)", report)[1])


def median_pair(ours, theirs, rounds=ROUNDS):
    """Both figures from the round whose ratio is the median."""
    pairs = [(ours(), theirs()) for _ in range(rounds)]
    middle = statistics.median_low(mine / other for mine, other in pairs)
    return next((mine, other) for mine, other in pairs if mine / other == middle)


def beside(start, connections):
    with tempfile.TemporaryDirectory() as name, Server() as server, start(Path(name)) as other:
        return median_pair(lambda: requests_a_second(Path(name), server.url, connections),
                           lambda: requests_a_second(Path(name), other, connections))


def batch_beside_singles():
    """Games a second: one client posting batches, and wrk's 64 connections posting one each."""
    games = small_games(BATCH)
    body = json.dumps({"requests": games}).encode()
    with tempfile.TemporaryDirectory() as name, Server() as server:
        _, batch = server.time_posts(f"{GAME}/batch", body)
        _, single = server.time_posts(f"{GAME}/solve", json.dumps(games[-1]).encode())
        require(batch["results"][-1] == {"result": single}, "a batch and a single request differ")
        return median_pair(lambda: BATCH / server.time_posts(f"{GAME}/batch", body)[0],
                           lambda: requests_a_second(Path(name), server.url, 64))


def beside_idle_connections(job):
    """Seconds for a round trip, with thousands of kept-alive connections open and with none."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    path = f"/v1/games/{job.game}/{job.operation}"
    with Server("--max-memory", "2G") as crowded, Server("--max-memory", "2G") as alone:
        for _ in range(IDLE_CONNECTIONS):
            crowded.connect().request("GET", "/healthz")
        seconds = median_pair(lambda: crowded.time_posts(path, job.body)[0],
                              lambda: alone.time_posts(path, job.body)[0])
        require(crowded.metric("connections") > IDLE_CONNECTIONS, "idle connections were closed")
        return seconds


def seconds_to_post(server, path, bodies):
    start = time.perf_counter()
    for body in bodies:
        server.connection.request("POST", path, body)
        response = server.connection.getresponse()
        reply = response.read()
        require(response.status == 200, reply)
    return time.perf_counter() - start


def beside_busy_workers(job):
    """The slowest of 200 round trips, with every worker on long work and with all idle."""
    path = f"/v1/games/{job.game}/{job.operation}"
    with Server("--workers", 2) as server:
        idle = max(seconds_to_post(server, path, [job.body]) for _ in range(200))
        running = jobs.occupy_workers(server, 2)
        busy = max(seconds_to_post(server, path, [job.body]) for _ in range(200))
        require(not any(each.is_readable() for each in running), "the long work ended too soon")
        return busy, idle


def spread_beside_singles(operation):
    """Seconds for 100 rows of 20,000 coins on two idle workers: in one call, and one at a time."""
    rows = [json.dumps(game["values"]).encode() for game in small_games(100, 20_000)]
    body = jobs.batch_of(rows) if operation == "batch" else b"\n".join(rows)
    with Server("--workers", 2) as server:
        return median_pair(lambda: seconds_to_post(server, f"{GAME}/{operation}", [body]),
                           lambda: seconds_to_post(server, f"{GAME}/solve", rows), rounds=5)
