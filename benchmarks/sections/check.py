"""The check command from start to exit: the example app, and folders of copies of it."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from .. import report
from ..machine import SERVER_CORE, pinned
from ..settings import ROOT, Settings
from .audit import Command, cost

APP = ROOT / "examples/ExampleApp"
COPIES = (1, 20, 200)
# No target lists its headers, so finding each app's own is where a check could grow with the square of the apps.
HEADERS = 20


def run(settings: Settings) -> None:
    def seconds(command: Command) -> float:
        with pinned(SERVER_CORE):
            return median(cost(command).seconds for _ in range(settings.rounds))

    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        for count in COPIES:
            folder = Path(scratch, str(count))
            for number in range(count):
                app = shutil.copytree(APP, folder / f"App{number}")
                for header in range(HEADERS):
                    Path(app, f"ExampleApp/Part{header}.h").write_text(f"@protocol Part{header}\n@end\n")
            check, audit = (
                seconds([settings.binary, verb, "--fail-on", "never", folder]) for verb in ("check", "audit")
            )
            rows.append([str(count), *map(report.milliseconds, (check, check / count)), report.ratio(check, audit)])
    report.table(
        f"Copies of the example app with {HEADERS} headers each, on one core, beside an audit of them. "
        f"Medians of {settings.rounds} runs.",
        ["apps", "time", "for each", "against `audit`"],
        rows,
    )
