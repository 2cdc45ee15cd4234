"""Flags and their environment variables."""

import os
import socket

import pytest

from harness import program
from harness.jobs import KIB, MIB

FLAGS = ["--listen", "--workers", "--max-queue", "--max-body", "--max-memory", "--timeout",
         "--cors-origin", "--access-log", "--exit-on-eof"]


def variable(flag):
    return "TAKEAWAY" + flag[1:].replace("-", "_").upper()


@pytest.mark.parametrize("flags, settings", [
    (["--workers", "3"], {}),
    (["--workers=3"], {}),
    ([], {"TAKEAWAY_WORKERS": "3"}),
    (["--workers", "3"], {"TAKEAWAY_WORKERS": "5"}),
    (["--workers", "5", "--workers", "3"], {}),
    (["--workers", "3"], {"TAKEAWAY_PORT": "tcp://127.0.0.1:80", "TAKEAWAY_MAX_BODY": ""}),
], ids=str)
def test_ways_to_give_a_setting(start_server, flags, settings):
    assert start_server(*flags, settings=settings).metric("workers") == 3


@pytest.mark.parametrize("size, value", [
    ("1048576", MIB), ("1500K", 1500 * KIB), ("1M", MIB), ("24m", 24 * MIB), ("5G", 5120 * MIB),
    ("1500Ki", 1500 * KIB), ("512Mi", 512 * MIB), ("2gi", 2048 * MIB)])
def test_sizes(start_server, size, value):
    assert start_server("--max-memory", size).metric("memory_limit_bytes") == value


@pytest.mark.parametrize("time, milliseconds", [
    ("30", 30_000), ("30s", 30_000), ("8.2s", 8200), ("9500ms", 9500), ("1.5m", 90_000),
    ("86400s", 86_400_000)])
def test_times(start_server, time, milliseconds):
    for server in [start_server("--timeout", time),
                   start_server(settings={"TAKEAWAY_TIMEOUT": time})]:
        assert server.get("/v1").answer["limits"]["timeout_ms"] == milliseconds


@pytest.mark.parametrize("typed, meant", [
    ("TAKEAWAY_WORKER", "TAKEAWAY_WORKERS"), ("takeaway_workers", "TAKEAWAY_WORKERS"),
    ("TAKEAWAY_MAXBODY", "TAKEAWAY_MAX_BODY"), ("TAKEAWAY_MAX-QUEUE", "TAKEAWAY_MAX_QUEUE"),
    ("TAKEAWAY_MEMORY", "TAKEAWAY_MAX_MEMORY"), ("TAKEAWAY_TIMEOUT_MS", "TAKEAWAY_TIMEOUT"),
    ("TAKEAWAY_CORS_ORIGINS", "TAKEAWAY_CORS_ORIGIN"), ("TAKEAWAY_LISTEN ", "TAKEAWAY_LISTEN")])
def test_variable_that_is_nearly_ours_gets_a_warning(start_server, typed, meant):
    warning, = start_server(settings={typed: "1"}).errors().splitlines()
    assert f" {typed} " in warning and warning.endswith(f" {meant}?")


def test_our_variables_and_those_of_others_get_no_warning(start_server):
    others = ["TAKEAWAY_", "TAKEAWAY_URL", "TAKEAWAY_VERSION", "WORKERS", "GATEWAY_TIMEOUT"]
    others += [f"{service}_{name}" for service in ("TAKEAWAY", "TAKEAWAY_WORKER", "TAKEAWAY_1")
               for name in ("SERVICE_HOST", "SERVICE_PORT", "SERVICE_PORT_HTTP", "PORT",
                            "PORT_8080_TCP", "PORT_8080_TCP_ADDR", "PORT_8080_TCP_PROTO")]
    ours = {variable(flag): "" for flag in FLAGS if flag != "--listen"}
    assert start_server(settings={**ours, **dict.fromkeys(others, "1")}).errors() == ""


def test_workers_default_to_the_cpus_available(start_server):
    one_cpu = {min(os.sched_getaffinity(0))}
    assert start_server(preexec_fn=lambda: os.sched_setaffinity(0, one_cpu)).metric("workers") == 1


def test_memory_defaults_to_at_most_half_of_the_machines(start_server):
    physical = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    assert MIB <= start_server().metric("memory_limit_bytes") <= physical / 2


def test_listening_on_a_name(start_server):
    assert start_server("--listen", "localhost:0").get("/healthz").status == 200


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


def test_ipv6_is_served_or_its_absence_is_reported(start_server):
    if has_ipv6():
        server = start_server("--listen", "[::1]:0", "--access-log")
        assert server.get("/healthz").status == 200
        program.wait_until(lambda: '"client":"::1"' in server.errors())
        assert program.run("healthcheck", "--listen", f"[::]:{server.port}").returncode == 0
    else:
        result = program.run("serve", "--listen", "[::1]:0")
        assert result.returncode == 1 and "[::1]:0" in result.stderr


@pytest.mark.parametrize("flag, value", [
    (flag, value) for flag, values in {
        "--listen": ["8080", "127.0.0.1", "127.0.0.1:", "127.0.0.1:65536", "127.0.0.1:-1",
                     "127.0.0.1:http", "[::1:0", "[::g]:0", "x" * 300 + ":0"],
        "--workers": ["0", "-1", "two", "1.5", "2x", "2K", "9" * 30],
        "--max-queue": ["-1", "many", "9" * 12],
        "--max-body": ["0", "-1", "1T", "1KK", "1i", "1Kii", "M", "1.5M", "9" * 18 + "G"],
        "--max-memory": ["1048575", "lots"],
        "--timeout": ["0", "-1", "soon", "s", "nan", "inf", "1e99", "0.0001", "1.x", "86401",
                      "0.5ms", "1441m", "1ss", "1d", "-1s"],
        "--cors-origin": ["https://a.example\r\nSet-Cookie: x", "https://a.example b", "a.example",
                          "https://a.example/", "https://", "://a", "https://" + "a" * 300,
                          "https://a:", "https://a:b", "https://a:65536", "https://:1",
                          "https://[::1", "https://*.example"],
    }.items() for value in values], ids=lambda value: value[:20])
def test_bad_setting_stops_the_start_and_is_named(flag, value):
    as_a_flag = program.run("serve", flag, value)
    as_a_variable = program.run("serve", settings={variable(flag): value})
    for result, name in [(as_a_flag, flag), (as_a_variable, variable(flag))]:
        assert (result.returncode, result.stdout) == (2, "")
        assert name in result.stderr


def test_bad_switch():
    result = program.run("serve", settings={"TAKEAWAY_ACCESS_LOG": "maybe"})
    assert result.returncode == 2
    assert "TAKEAWAY_ACCESS_LOG" in result.stderr


def test_taken_port_stops_the_start_and_is_named(start_server):
    first = start_server()
    second = program.run("serve", "--listen", first.authority)
    assert (second.returncode, second.stdout) == (1, "")
    assert first.authority in second.stderr


def test_help_lists_every_setting():
    text = program.run("--help").stdout
    assert [flag for flag in FLAGS if flag not in text] == []
    assert "TAKEAWAY_" in text and "127.0.0.1:8080" in text
