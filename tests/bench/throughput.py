"""Small requests under wrk, beside nginx and beside a batch."""

import json
import random
import re
import socket
import statistics
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from measure import BUILD, Server, require

GAME = "/v1/games/coin-game"
SMALL_GAME = 10
BATCH = 10_000
ROUNDS = 11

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


def small_games(count):
    generator = random.Random(1)
    return [{"values": [generator.randint(1, 10_000) for _ in range(SMALL_GAME)]}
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


def requests_a_second(folder, url, connections):
    script = folder / "post.lua"
    script.write_text(f"wrk.method = 'POST'\nwrk.body = '{json.dumps(small_games(1)[0])}'\n")
    report = subprocess.check_output(
        ["wrk", "-t1", f"-c{connections}", "-d1s", "-s", script, f"{url}{GAME}/solve"], text=True)
    require("Socket errors" not in report and "Non-2xx" not in report, report)
    return float(re.search(r"Requests/sec:\s*(\S+)", report)[1])


def median_pair(ours, theirs):
    """Both rates from the round whose ratio is the median."""
    pairs = [(ours(), theirs()) for _ in range(ROUNDS)]
    middle = statistics.median_low(mine / other for mine, other in pairs)
    return next((mine, other) for mine, other in pairs if mine / other == middle)


def beside_nginx(connections):
    with tempfile.TemporaryDirectory() as name, Server() as server, nginx(Path(name)) as other:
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
