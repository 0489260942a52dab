"""Whether a request can cost more than its share, alone or among others."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from .. import report, servers
from ..client import connect, fetch
from ..costly import measure
from ..costly.shapes import LARGEST_BODY, SHAPES
from ..servers import Server
from ..settings import ROOT, BenchmarkError, Settings

MOST_MEMORY_IN_ALL = 600e6
Posting = tuple[str, bytes]


FORKS = "".join(f"func f{n}() {{ f{n + 1}(); f{n + 1}() }}\n" for n in range(40))
RUNAWAYS = {
    "an endless loop": "while true { view.alpha = 1 }",
    "a million views": "for _ in 0..<1_000_000 { view.addSubview(UIView()) }",
    "forking calls": f"f0() }}\n{FORKS}func last() {{",
    **{f"{count:,} branches": "if Flags.next() { view.frame.origin.y -= 1 }\n" * count for count in (300, 3000)},
    "300 fields that may be low": "view.addSubview(UITextField(frame: CGRect(x: 0, y: Flags.next() ? 100 : 600, "
    "width: 300, height: 34)))\n" * 300,
}


def screen_that_runs(code: str) -> bytes:
    method = f"override func viewDidAppear(_ a: Bool) {{\n{code}\n}}"
    source = f"class LoginViewController: UIViewController {{\n{method}\n}}"
    files = {"Login.storyboard": (ROOT / "examples/Login.storyboard").read_text(), "Login.swift": source}
    return json.dumps({"files": files}).encode()


def known_requests() -> dict[str, Posting]:
    request, layout, storyboard = (SHAPES[name].body for name in ("request", "layout", "storyboard"))
    return {
        "a replay with a long id": ("/v1/replay", request({"id": 5000, "samples": 240, "events": 49})),
        "the same, with the longest id allowed": ("/v1/replay", request({"id": 1024, "samples": 240, "events": 49})),
        "an audit with 300 lists": ("/v1/audit", layout({"fields": 69, "buttons": 70, "lists": 300})),
        "an adjust 120 deep": ("/v1/adjust", request({"scrollDepth": 120, "kept": 26})),
        **{f"a stack of {rows:,} rows": ("/v1/audit", storyboard({"rows": rows})) for rows in (100, 300, 1000)},
        "`check` on the last": ("/v1/check", storyboard({"rows": 1000})),
        "`check` on 12,000 sibling views": ("/v1/check", storyboard({"chained": 12000})),
        "`check` on 3,000 scenes": ("/v1/check", storyboard({"scenes": 3000})),
        **{f"`check` on {name}": ("/v1/check", screen_that_runs(code)) for name, code in RUNAWAYS.items()},
        "open brackets": ("/v1/adjust", b"[" * LARGEST_BODY),
        "eight million zeros": ("/v1/adjust", b'{"x":[' + b"0," * (LARGEST_BODY // 2 - 9) + b"0]}"),
    }


def run(settings: Settings) -> None:
    requests = known_requests()
    costs = {name: measure.cost(settings.binary, *posting) for name, posting in requests.items()}
    report.table(
        "Each request goes to a new server on one core. The memory is the whole process's.",
        ["request", *measure.HEADER],
        ([name, *cost.cells()] for name, cost in costs.items()),
    )
    with servers.keyroom(settings.binary) as server:
        large_audit = requests["an audit with 300 lists"]
        times = {
            "`/healthz` beside 40 adjusts 120 deep": health_beside(server, [requests["an adjust 120 deep"]] * 40),
            "`/healthz` beside four of each request above": health_beside(server, [*requests.values()] * 4),
            "a small audit beside four large ones": small_audit(server, large_audit, after_they_leave=False),
            "a small audit after their clients have left": small_audit(server, large_audit, after_they_leave=True),
        }
        peak = server.peak_resident()
    report.table(
        f"One server on one core, whose memory peaked at {report.megabytes(peak)}.",
        ["request", "slowest answer"],
        ([name, report.milliseconds(seconds)] for name, seconds in times.items()),
    )
    if peak > MOST_MEMORY_IN_ALL or any(cost.share > 1 or not cost.status for cost in costs.values()):
        raise BenchmarkError("a request cost more than its share")


def timed(server: Server, path: str, body: bytes | None = None) -> float:
    start = time.perf_counter()
    fetch(server, path, body)
    return time.perf_counter() - start


def health_beside(server: Server, postings: list[Posting]) -> float:
    with ThreadPoolExecutor(len(postings)) as pool:
        pending = [pool.submit(measure.post, server, *posting) for posting in postings]
        times = [timed(server, "/healthz")]
        while not all(future.done() for future in pending):
            times.append(timed(server, "/healthz"))
            time.sleep(0.005)
    return max(times)


def small_audit(server: Server, large: Posting, after_they_leave: bool) -> float:
    target, body = large
    with ExitStack() as clients:
        for _ in range(4):
            head = f"POST {target} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
            clients.enter_context(connect(server)).sendall(head.encode() + body)
        time.sleep(0.1)
        if after_they_leave:
            clients.close()
        return timed(server, "/v1/audit", (ROOT / "examples/Login.storyboard").read_bytes())
