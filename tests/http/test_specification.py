"""openapi.yaml is what its generator writes from the program's tables."""

import subprocess
import sys

from harness import program, specification


def test_specification_is_up_to_date():
    written = subprocess.run(
        [sys.executable, "-B", program.ROOT / "api" / "specification", program.binary()],
        env=program.environment(), stdout=subprocess.PIPE, check=True, timeout=program.PATIENCE)
    is_current = written.stdout == specification.PATH.read_bytes()
    assert is_current, "openapi.yaml is stale: run `make specification`"


def test_specification_fits_100_columns():
    assert [line for line in specification.PATH.read_text().splitlines() if len(line) > 100] == []
