"""Routes, methods and the documents that the service serves about itself."""

import re

import pytest

from harness import program, specification
from harness.server import route

GET_PATHS = [path for method, path in specification.OPERATIONS if method == "GET"]
WEB_TYPES = {".js": "text/javascript", ".json": "application/json", ".css": "text/css",
             ".svg": "image/svg+xml"}


def test_catalogue_lists_exactly_the_specified_operations(server):
    games = server.get("/v1/games").answer["games"]
    listed = {route("{game}" if name in ("play", "verify") else game["id"], name)
              for game in games for name in game["operations"]}
    assert listed == {path for method, path in specification.OPERATIONS
                      if method == "POST" and path.startswith("/v1/games/")}


def test_each_game_has_its_entry_at_its_own_path(server):
    for game in server.get("/v1/games").answer["games"]:
        assert server.get(f"/v1/games/{game['id']}").answer == game
    assert server.get("/v1/games/chess").code == "unknown_game"


def test_post_that_names_no_operation_is_told_them(server):
    reply = server.request("POST", "/v1/games/coin-game", [1])
    assert reply.code == "not_found"
    assert "solve" in reply.detail and '""' not in reply.detail


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
def test_health_reports_the_release(server, path):
    version = program.run("--version").stdout.split()[-1]
    assert server.get(path).answer == {"status": "ok", "version": version}


def test_specification_is_built_in(server):
    assert server.get("/openapi.yaml").body == specification.PATH.read_bytes()


def test_playground_is_built_in(server):
    folder = program.ROOT / "api" / "web"
    page = server.get("/")
    assert page.answer == (folder / "index.html").read_text()
    assert "default-src" in page.headers["content-security-policy"]
    for file in folder.rglob("*"):
        if file.suffix in WEB_TYPES:
            reply = server.get(f"/{file.relative_to(folder)}")
            assert (reply.media_type, reply.body) == (WEB_TYPES[file.suffix], file.read_bytes())


def test_reference_is_built_in_and_names_the_documents_for_programs(server):
    page, playground = server.get("/docs"), server.get("/")
    assert page.headers["content-security-policy"] == playground.headers["content-security-policy"]
    named = re.findall(r"^ +GET (/\S*)", page.answer, re.M)
    assert "/v1/games" in named
    assert [server.get(path).status for path in named] == [200] * len(named)


def test_error_codes_are_listed_once_each_with_a_meaning(server):
    errors = server.get("/v1/errors").answer["errors"]
    assert len({error["code"] for error in errors}) == len(errors)
    assert all(error["meaning"].endswith(".") for error in errors)


@pytest.mark.parametrize("path", [*GET_PATHS, "/nowhere"])
def test_head_is_get_without_the_body(server, path):
    connection = server.connect()
    head = connection.request("HEAD", path)
    get = connection.request("GET", path)
    assert (head.status, head.media_type) == (get.status, get.media_type)


def test_query_on_a_get_is_ignored(server):
    assert server.get("/healthz?from=probe").answer["status"] == "ok"


@pytest.mark.parametrize("path", [
    "/nowhere", "/v1/", "/v2/games", "/v1/games/", "/v1/games/coin-game/", "/healthz/", "/HEALTHZ",
    "/v1/games/coin-game/solve/", "/v1/games/coin-game/solve/more", "/missing.js", "/../Makefile",
    "/healthz%00x", "/%ff%fe", "/\xff", "/%22%0d%0a", pytest.param("/" + "é" * 4000, id="long")])
def test_unknown_path(server, path):
    reply = server.get(path)
    assert reply.code == "not_found"
    assert len(reply.body) < 2000


def test_unknown_path_is_sent_to_the_reference(server):
    assert " /docs " in server.get("/help").detail


@pytest.mark.parametrize("game", ["chess", "%ff%22", pytest.param("x" * 4000, id="long")])
def test_unknown_game(server, game):
    reply = server.post(game, "solve", [1])
    assert reply.code == "unknown_game"
    assert len(reply.body) < 2000


def test_unknown_operation_names_the_known_ones(server):
    reply = server.post("coin-game", "analyse", [1])
    assert reply.status == 404
    assert "analyze" in reply.detail


@pytest.mark.parametrize("method, path, allowed", [
    ("GET", route("coin-game", "solve"), {"POST"}),
    ("PUT", route("block-game", "judge"), {"POST"}),
    ("OPTIONS", route("coin-game", "solve"), {"POST"}),
    ("POST", "/v1/games", {"GET", "HEAD"}),
    ("DELETE", "/metrics", {"GET", "HEAD"}),
])
def test_wrong_method(server, method, path, allowed):
    reply = server.request(method, path)
    assert reply.code == "method_not_allowed"
    assert set(reply.headers["allow"].split(", ")) == allowed


def test_the_reference_page_may_be_asked_for_with_a_slash(server):
    connection = server.connect()
    connection.send("GET", "/docs/")
    status, headers = connection.read_head()
    assert (status, headers["location"]) == (308, "../docs")
