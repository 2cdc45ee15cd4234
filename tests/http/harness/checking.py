"""Runs `takeaway check`, and reads what it found."""

import json
from pathlib import Path

from . import program


def check(problem, *arguments, time_limit=program.PATIENCE, **options):
    result = program.run("check", problem, "--json", "--time-limit", time_limit, *arguments,
                         **options)
    assert result.stderr == ""
    finding = json.loads(result.stdout)
    assert result.returncode == (finding["verdict"] != "accepted")
    return finding


def save(folder, name, source):
    path = folder / name
    path.write_bytes(source if isinstance(source, bytes) else source.encode())
    return path


def state_of(process_id):
    """The letter that ps shows, with Z for a process that has gone."""
    try:
        return Path(f"/proc/{process_id}/stat").read_text().rpartition(") ")[2][0]
    except (FileNotFoundError, ProcessLookupError):
        return "Z"
