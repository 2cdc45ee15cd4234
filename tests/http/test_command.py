"""Subcommands and exit statuses."""

import os
import re
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness import program


def test_version():
    result = program.run("--version")
    assert result.returncode == 0
    assert re.fullmatch(r"takeaway \d+\.\d+\.\d+\n", result.stdout)


@pytest.mark.parametrize("arguments, own, foreign", [
    ("--help", "serve judge healthcheck --listen", "--layout"),
    ("serve --help", "--listen --timeout", "--seed"),
    ("judge -h", "--layout --print", "--listen"),
    ("generate --help", "--seed --cases", "--time-limit"),
    ("check --help", "--seed --time-limit --json", "--layout"),
    ("solve --help", "--moves --history", "--max-take"),
    ("solve nim --help", "--max-take --misere --moves", "--takes"),
    ("table subtraction-game --help", "--takes --up-to", "--history")])
def test_help_lists_its_own_options(arguments, own, foreign):
    result = program.run(*arguments.split())
    assert (result.returncode, result.stderr) == (0, "")
    assert set(own.split()) <= set(result.stdout.split())
    assert foreign not in result.stdout


@pytest.mark.parametrize("repeated, plain", [
    ("judge card-game --print score --print=margin", "judge card-game --print margin"),
    ("solve nim 9 --max-take 1 --max_take 2", "solve nim 9 --max-take 2"),
    ("games --json=false --json", "games --json"),
    ("solve --moves card-game -- -1 2", "solve card-game -1 2 --moves")])
def test_every_command_reads_options_alike(repeated, plain):
    results = [program.run(*each.split(), stdin=b"2\n1 9\n") for each in (repeated, plain)]
    assert [(each.returncode, each.stdout) for each in results] == [(0, results[1].stdout)] * 2


@pytest.mark.parametrize("arguments, meant", [
    ("solve nim-game", "nim"), ("solve stone-game", "card-game"), ("solve 1140", "stone-game-ii"),
    ("solve leetcode-486", "card-game"), ("solve Stone_Game_7", "stone-game-vii"),
    ("judge 1140", "leetcode-1140"), ("generate 9658 tests", "boj-9658"),
    ("solve predict-the-winner", "card-game"), ("judge crad-game", "card-game")])
def test_suggestion_is_what_was_meant(arguments, meant):
    result = program.run(*arguments.split())
    assert result.returncode == 2
    assert f'"{meant}"' in result.stderr


@pytest.mark.parametrize("arguments, text", [
    ("solve card-game", "3\n1 2 3\n"), ("solve card-game", f"[{2**53}]"),
    ("solve block-game", "7"), ("judge card-game", '{"values":[1]}'), ("solve cards", "")])
def test_command_names_no_route(arguments, text):
    result = program.run(*arguments.split(), stdin=text.encode())
    assert result.returncode != 0
    assert not re.search(r"route|\bpost\b|/v1", result.stdout + result.stderr)


@pytest.mark.parametrize("command, text, last_line", [
    ("solve", b'{"moves":true,"values":[' + b"1," * 9999 + b"1]}", b'"gain":1}]}\n'),
    ("judge", b"[10,1]\n" * 50_000, b"10\n")], ids=["solve", "judge"])
def test_pipes_that_do_not_block(command, text, last_line):
    (reading, to_program), (from_program, writing) = os.pipe(), os.pipe()
    os.set_blocking(reading, False)
    os.set_blocking(writing, False)
    with program.start(command, "card-game", stdin=reading, stdout=writing) as process:
        os.close(reading)
        os.close(writing)
        state = Path(f"/proc/{process.pid}/stat")
        with open(to_program, "wb") as pipe:
            program.wait_until(lambda: state.read_text().split()[2] in "SZ")
            pipe.write(text)
        with open(from_program, "rb") as pipe:
            pipe.peek()
            program.wait_until(lambda: state.read_text().split()[2] in "SZ")
            output = pipe.read()
    assert (process.returncode, output.endswith(last_line)) == (0, True)
    assert len(output) > 100_000


@pytest.mark.parametrize("arguments", [
    ["play"], ["--port", "0"], ["--workers"], ["serve", "extra"], ["healthcheck", "extra"],
    ["judge"], ["judge", "coin-game", "one", "two"]], ids=" ".join)
def test_bad_usage(arguments):
    result = program.run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("takeaway")


@pytest.mark.parametrize("flags", [(), ("--workers", 1)])
def test_serve_is_the_default(start_server, flags):
    assert start_server(*flags, command=()).get("/healthz").status == 200


def test_healthcheck_of_a_ready_server(server):
    assert program.run("healthcheck", "--listen", server.authority).returncode == 0
    in_the_image = {"TAKEAWAY_LISTEN": f"0.0.0.0:{server.port}"}
    assert program.run("healthcheck", settings=in_the_image).returncode == 0
    server.wait_for_metric("requests_total", 2, operation="readyz", status=200)


@pytest.mark.parametrize("first_process, own_options, asks_it", [
    ("/takeaway serve --listen SERVER", "", True),
    ("/takeaway --listen=SERVER --workers 2", "", True),
    ("/sbin/docker-init -- /takeaway serve --listen NOBODY --listen SERVER", "", True),
    ("/takeaway serve --listen NOBODY", "--listen SERVER", True),
    ("/takeaway serve --listen SERVER", "--listen=NOBODY", False),
    ("/takeaway serve", "", False),
    ("/sbin/another --listen SERVER", "", False),
])
def test_healthcheck_finds_the_address_of_a_container_s_server(server, own_socket, first_process,
                                                               own_options, asks_it):
    """A shell stands in for process 1, and has its words as arguments."""
    nobody = "%s:%d" % own_socket.getsockname()
    words, options = (each.replace("SERVER", server.authority).replace("NOBODY", nobody)
                      for each in (first_process, own_options))
    result = subprocess.run(
        [*program.AS_PID_1, "--mount-proc", "sh", "-c", f"$PROGRAM healthcheck {options}; exit $?",
         *words.split()], capture_output=True, text=True, timeout=program.PATIENCE,
        env=program.environment(PROGRAM=str(program.binary()), TAKEAWAY_LISTEN=nobody))
    assert (result.returncode, nobody in result.stderr) == ((0, False) if asks_it else (1, True))


@pytest.fixture
def own_socket():
    with socket.socket() as bound:
        bound.settimeout(program.PATIENCE)
        bound.bind(("127.0.0.1", 0))
        yield bound


def healthcheck(bound):
    return program.run("healthcheck", "--listen", "%s:%d" % bound.getsockname())


def test_healthcheck_with_nobody_listening(own_socket):
    result = healthcheck(own_socket)
    assert result.returncode == 1
    assert str(own_socket.getsockname()[1]) in result.stderr


@pytest.mark.parametrize("reply", [b"HTTP/1.1 503 Service Unavailable\r\n\r\n", b"200\r\n", b""])
def test_healthcheck_of_a_server_that_is_not_ready(own_socket, reply):
    own_socket.listen()
    with ThreadPoolExecutor(1) as background:
        result = background.submit(healthcheck, own_socket)
        with own_socket.accept()[0] as connection:
            assert connection.recv(4096).startswith(b"GET /readyz ")
            connection.sendall(reply)
        assert result.result().returncode == 1
