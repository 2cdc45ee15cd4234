"""/metrics, as Prometheus's own checker reads it."""

from harness import jobs
from harness.server import Server
from shipping.commands import attempt
from shipping.project import BUILD


def test_promtool_accepts_the_metrics():
    with Server() as server:
        server.post(*jobs.INLINE)
        server.post(*jobs.ON_A_WORKER)
        server.post("coin-game", "review", "{}")
        server.post("block-game", "judge", "10")
        for target in ["/v1/games", "/openapi.yaml", "/nowhere"]:
            server.get(target)
        metrics = server.get("/metrics").answer
    assert "takeaway_requests_total{" in metrics
    result = attempt(BUILD / "tools/promtool", "check", "metrics", stdin=metrics)
    assert (result.returncode, result.stderr) == (0, "")
