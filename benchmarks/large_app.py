"""Times `keyroom check` on an app's folder, beside tree-sitter's parse of the same source and nothing else.

It needs the packages tree-sitter, tree-sitter-swift and tree-sitter-objc.
"""

import argparse
import time
from pathlib import Path
from statistics import median

import tree_sitter_objc  # type: ignore[import-not-found]
import tree_sitter_swift  # type: ignore[import-not-found]
from tree_sitter import Language, Parser  # type: ignore[import-not-found]

from . import report
from .sections.audit import cost

SWIFT, OBJECTIVE_C = (Parser(Language(grammar.language())) for grammar in (tree_sitter_swift, tree_sitter_objc))
PARSERS = {".swift": SWIFT, ".m": OBJECTIVE_C, ".mm": OBJECTIVE_C, ".h": OBJECTIVE_C}


def parse_seconds(sources: list[tuple[str, bytes]]) -> float:
    start = time.perf_counter()
    for suffix, text in sources:
        PARSERS[suffix].parse(text)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m benchmarks.large_app", description=__doc__)
    parser.add_argument("keyroom", type=Path, metavar="KEYROOM", help="the program to time")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="the app")
    parser.add_argument("--rounds", type=int, default=7, metavar="N", help="rounds behind each median (7)")
    arguments = parser.parse_args()
    paths = [path for path in arguments.folder.rglob("*") if path.suffix in PARSERS and path.is_file()]
    sources = [(path.suffix, path.read_bytes()) for path in paths]
    command = [arguments.keyroom.resolve(), "check", "--fail-on", "never", arguments.folder]
    rounds = [(cost(command), parse_seconds(sources)) for _ in range(arguments.rounds)]
    check, peer = median(own.seconds for own, _ in rounds), median(seconds for _, seconds in rounds)
    report.table(
        f"{len(sources):,} files of source. The two take turns. Medians of {arguments.rounds} runs.",
        ["`check`", "tree-sitter's parse", "ratio"],
        [[report.milliseconds(check), report.milliseconds(peer), report.ratio(check, peer)]],
    )


main()
