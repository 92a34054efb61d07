"""The ring's pace: a million sources on one node, and real fetches over two.

The million are watched for two minutes. JOBWHEEL_RING_MINUTES=12 goes on into their second lap.
"""

import json
import os
import subprocess
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import mean

from boards import board_template
from harness import BUILD, Service, postgres, redis, redis_cli, report, scratch, wait_until
from ring_plot import load_plot

MILLION = 1_000_000
BOARDS = 600
JOBS_A_BOARD = 3
PERIOD = 10
WATCHED_SECONDS = 40


def redis_figure(url: str, name: str) -> float:
    return float(redis_cli(url, "INFO").split(f"\n{name}:")[1].split()[0])


def million() -> bool:
    minutes = int(os.environ.get("JOBWHEEL_RING_MINUTES", "2"))
    with scratch() as work, redis() as url:
        command = [f"{BUILD}/bin/ring-million", url, f"sqlite:{work}/jobs.db", str(MILLION), "10m", f"{minutes}m"]
        figures = json.loads(subprocess.check_output(command))
        redis_mb = redis_figure(url, "used_memory_peak") / 2**20
        redis_seconds = redis_figure(url, "used_cpu_user") + redis_figure(url, "used_cpu_sys")
    pushes = figures["perSecond"]
    average = mean(pushes)
    worst = max(abs(count - average) for count in pushes) / average
    on_time = figures["onTime"] / max(figures["scrapes"], MILLION * minutes // 10)
    print(
        f"  A million sources loaded in {figures['loadMs'] / 1000:.0f} s. Redis took at most {redis_mb:.0f} MB,"
        f" and {redis_seconds:.0f} s of CPU for loading and {minutes} minutes."
    )
    return all([
        report("Pushes a second, worst from the mean", f"{min(pushes)} to {max(pushes)}: {worst:.1%}", "5%", worst <= 0.05),
        report("Pushed within 1 s of their time", f"{on_time:.2%}", "99%", on_time >= 0.99),
        report("The node's share of a core", f"{figures['coreShare']:.1%}", "under 10%", figures["coreShare"] < 0.1),
    ])


@contextmanager
def counting_site(fetches: Counter[int]) -> Iterator[str]:
    """Serves one small board at every address, and counts the requests of each second."""
    board = board_template(range(JOBS_A_BOARD), 500)
    lock = threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            with lock:
                fetches[int(time.time())] += 1
            self.send_response(200)
            self.send_header("Content-Length", str(len(board)))
            self.end_headers()
            self.wfile.write(board)

        def log_message(self, *_: object) -> None:
            pass

    class Site(ThreadingHTTPServer):
        request_queue_size = 256

    with Site(("127.0.0.1", 0), Handler) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{site.server_port}"
        finally:
            site.shutdown()


def fetches_a_second(on_ring: bool) -> list[int]:
    """Two nodes, after the first pass has stored the postings. Off the ring, the platform's timer has the period."""
    fetches: Counter[int] = Counter()
    with postgres() as database, redis() as url, counting_site(fetches) as origin:
        settings = {
            "DATABASE_URL": database, "REDIS_URL": url, "JOBWHEEL_QUEUE_MAX_DEPTH": "10000",
            "JOBWHEEL_HOST_CONCURRENCY": "32", "JOBWHEEL_FREQUENCY": f"{PERIOD}s", "JOBWHEEL_STAGGER": "1s",
        }
        source = {"baseUrl": origin} | ({"interval": f"{PERIOD}s"} if on_ring else {})
        with Service(settings) as node, Service(settings):
            node.call("/sources/import", [source | {"url": f"https://boards.greenhouse.io/b{n}"} for n in range(BOARDS)])
            wait_until(lambda: node.call("/queue")["depth"] == BOARDS * JOBS_A_BOARD, 300, pause=0.5)
            start = int(time.time()) + 3
            time.sleep(start + WATCHED_SECONDS - time.time())
    return [fetches[second] for second in range(start, start + WATCHED_SECONDS)]


def two_nodes() -> bool:
    ring, at_once = fetches_a_second(True), fetches_a_second(False)
    plot = BUILD / "ring-load.svg"
    plot.write_text(load_plot(ring, at_once, f"{BOARDS} sources every {PERIOD} s, two nodes"))
    print(f"  On the platform's timer the same sources made {min(at_once)} to {max(at_once)} fetches a second: {plot}")
    even = all(48 <= count <= 72 for count in ring)
    return report("Fetches a second over two nodes", f"{min(ring)} to {max(ring)}", "60 ± 12", even)


def run() -> bool:
    subprocess.run(["cmake", "--build", BUILD, "--target", "ring-million"], check=True, stdout=subprocess.DEVNULL)
    return all([million(), two_nodes()])
