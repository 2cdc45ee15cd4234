"""What GET /v1 says of the server is true."""

import pytest

from harness import program


def test_overview_has_the_release_and_the_settings(start_server):
    overview = start_server("--max-body", "3K", "--max-memory", "128M", "--timeout", "12.5",
                            "--max-queue", 7).get("/v1").answer
    assert overview["version"] == program.run("--version").stdout.split()[-1]
    assert overview["limits"].items() >= {
        "body_bytes": 3072, "memory_bytes": 128 << 20, "timeout_ms": 12_500, "queued_requests": 7,
        "connections": 512}.items()


@pytest.mark.parametrize("limit, game, operation, body_of, code", [
    ("batch_requests", "card-game", "batch", lambda n: {"requests": [[1]] * n}, "batch_too_large"),
    ("json_depth", "card-game", "solve", lambda n: "[" * n + "]" * n, "invalid_json"),
])
def test_limit_is_where_refusals_begin(server, limit, game, operation, body_of, code):
    most = server.get("/v1").answer["limits"][limit]
    assert server.post(game, operation, body_of(most)).content.get("code") != code
    assert server.post(game, operation, body_of(most + 1)).code == code
