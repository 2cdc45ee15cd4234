"""Each Python example of docs/clients.md prints the text that follows it, or is a pytest."""

import os
import re
import subprocess
import sys

import pytest

from harness import program

PAGE = (program.ROOT / "docs/clients.md").read_text()
EXAMPLES = re.findall(r"^```python\n([^`]*)^```\n\n```text\n([^`]*)^```$", PAGE, re.M)
(REPLAY,) = re.findall(r"^```python\n([^`]*import pytest[^`]*)", PAGE, re.M)


def test_every_example_states_its_output():
    assert len([*EXAMPLES, REPLAY]) == PAGE.count("```python")


def environment(server, **more):
    return program.environment(PATH=f"{program.binary().parent}:{os.environ['PATH']}",
                               no_proxy=server.host, **more)


@pytest.mark.parametrize("script, output", EXAMPLES, ids=range(len(EXAMPLES)))
def test_example(server, script, output):
    printed = subprocess.check_output(
        [sys.executable, "-c", script.replace("localhost:8080", server.authority)],
        env=environment(server), text=True, timeout=program.PATIENCE)
    assert printed == output


@pytest.mark.parametrize("game, status, summary", [
    ("coin-game", 0, "50 passed"), ("card-game", 1, "1 failed")])
def test_replay_passes_only_a_service_of_the_same_game(server, tmp_path, game, status, summary):
    script = REPLAY.replace("localhost:9000", f"{server.authority}/v1/games/{game}")
    (tmp_path / "test_replay.py").write_text(script)
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-qx"], cwd=tmp_path, capture_output=True, text=True,
        env=environment(server, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1"),
        timeout=program.PATIENCE)
    assert (result.returncode, summary in result.stdout) == (status, True), result.stdout
