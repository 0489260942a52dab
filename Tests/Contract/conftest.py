import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml


@pytest.fixture(scope="session")
def spec(root):
    return yaml.safe_load((root / "openapi.yaml").read_text())


@pytest.fixture(scope="session")
def run_tool():
    """Runs a program of the Python environment, which must succeed."""

    def run(*command, folder):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            command, cwd=folder, env=os.environ | {"PATH": path}, text=True, capture_output=True, timeout=1200
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run
