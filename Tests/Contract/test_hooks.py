"""The GitHub Action's checking step and the pre-commit hook, run on the example app as their hosts would run them."""

import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml


@pytest.fixture
def app(root: Path, tmp_path: Path) -> Path:
    return Path(shutil.copytree(root / "examples/ExampleApp", tmp_path / "my app"))


@pytest.mark.parametrize(("fail_on", "code"), [("error", 1), ("never", 0)])
def test_the_action_annotates_and_leaves_its_reports(
    keyroom: Path, root: Path, app: Path, fail_on: str, code: int
) -> None:
    step = yaml.safe_load((root / "action.yml").read_text())["runs"]["steps"][-1]
    inputs = {"KEYROOM": str(keyroom.resolve()), "PROJECT": app.name, "FAIL_ON": fail_on, "BASELINE": ""}
    assert inputs.keys() == step["env"].keys()
    outputs, summary = app.parent / "outputs", app.parent / "summary"
    runner = {"RUNNER_TEMP": str(app.parent), "GITHUB_OUTPUT": str(outputs), "GITHUB_STEP_SUMMARY": str(summary)}
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", step["run"]],
        cwd=app.parent,
        env={**os.environ, **inputs, **runner},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == code
    assert done.stdout.startswith("::error file=my app/ExampleApp/Base.lproj/Main.storyboard,line=")
    reports = dict(line.split("=", 1) for line in outputs.read_text().splitlines())
    assert json.loads(Path(reports["sarif"]).read_text())["version"] == "2.1.0"
    assert "<svg" in Path(reports["html"]).read_text()
    assert "field-covered" in summary.read_text()


def test_each_hook_watches_the_projects_files_and_fails_on_its_bugs(keyroom: Path, root: Path, app: Path) -> None:
    hooks = yaml.safe_load((root / ".pre-commit-hooks.yaml").read_text())
    assert len(hooks) == 2
    for hook in hooks:
        assert all(re.search(hook["files"], str(path)) for path in app.rglob("*") if path.is_file())
        assert re.search(hook["files"], "App.xcodeproj/project.xcproj")
        assert not re.search(hook["files"], "README.md")
        _, *arguments = shlex.split(hook["entry"])
        done = subprocess.run([keyroom.resolve(), *arguments], cwd=app, capture_output=True, text=True, check=False)
        assert (done.returncode, "lock-out" in done.stdout) == (1, True)
