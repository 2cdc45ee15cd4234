"""The Dockerfile's checker stage, run as the manual says."""

import re
import shutil

import pytest

from harness.program import PATIENCE, ROOT
from shipping.commands import attempt
from shipping.engines import available_engine

SOLUTIONS = ["solution.py", "solution.c", "solution.cpp", "Solution.java", "solution.js"]


@pytest.fixture(scope="module")
def engine():
    with available_engine("STAGE=checker") as built:
        yield built


def check(engine, folder, name):
    folder.chmod(0o755)
    (folder / name).chmod(0o644)
    return attempt(*engine.command("check", "leetcode-1140", name, "--time-limit", PATIENCE,
                                   options=("-v", f"{folder}:/work:ro")))


@pytest.mark.parametrize("name", SOLUTIONS)
def test_it_accepts_a_right_solution_in_a_read_only_folder(engine, tmp_path, name):
    shutil.copy(ROOT / "tests/languages" / name, tmp_path)
    result = check(engine, tmp_path, name)
    assert (result.returncode, result.stdout[:8]) == (0, "Accepted"), result.stdout + result.stderr


def test_it_catches_a_wrong_one(engine, tmp_path):
    (tmp_path / "wrong.js").write_text("var stoneGameII = (piles) => piles[0];\n")
    result = check(engine, tmp_path, "wrong.js")
    assert (result.returncode, result.stdout[:12]) == (1, "Wrong answer"), result.stderr


def test_its_user_is_not_root(engine):
    assert re.fullmatch(r"[1-9]\d*:[1-9]\d*", engine.configuration()["User"])
