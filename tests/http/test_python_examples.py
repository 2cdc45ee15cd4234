"""Each Python example of docs/clients.md prints the text that follows it."""

import os
import re
import subprocess
import sys

import pytest

from harness import program

PAGE = (program.ROOT / "docs/clients.md").read_text()
EXAMPLES = re.findall(r"^```python\n(.*?)^```\n\n```text\n(.*?)^```$", PAGE, re.M | re.S)


def test_every_example_states_its_output():
    assert len(EXAMPLES) == PAGE.count("```python")


@pytest.mark.parametrize("script, output", EXAMPLES, ids=range(len(EXAMPLES)))
def test_example(server, script, output):
    environment = program.environment(PATH=f"{program.binary().parent}:{os.environ['PATH']}",
                                      no_proxy=server.host)
    printed = subprocess.check_output(
        [sys.executable, "-c", script.replace("localhost:8080", server.authority)],
        env=environment, text=True, timeout=program.PATIENCE)
    assert printed == output
