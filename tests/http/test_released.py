"""Whatever a release answered is still answered. tests/released/record made the recordings."""

import json

import pytest

from harness import program, released


@pytest.mark.parametrize("recording", sorted(program.ROOT.glob("tests/released/*.jsonl")),
                         ids=lambda path: path.stem)
def test_recorded_requests_and_commands(server, recording):
    entries = list(map(json.loads, recording.read_text().splitlines()))
    assert entries
    for entry in entries:
        seen = released.as_released(released.observe(server, entry["do"]), entry["see"])
        # As text, since Python takes true for 1.
        assert json.dumps(seen) == json.dumps(entry["see"]), entry["do"]
