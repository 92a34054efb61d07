"""What the benchmarks share: servers on loopback, the program under measurement, and the report."""

import json
import os
import re
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("JOBWHEEL_BUILD", ROOT / "build"))
JOBWHEEL = str(BUILD / "bin/jobwheel")
Settings = dict[str, str]


def report(name: str, figure: str, target: str, met: bool) -> bool:
    print(f"  {name:<44} {figure:<46} target {target:<14} {'ok' if met else 'MISSED'}", flush=True)
    return met


def wait_until(condition: Callable[[], Any], seconds: float = 1800, pause: float = 0.02) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("The benchmark waited too long")
        time.sleep(pause)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="jobwheel-bench-") as folder:
        os.chmod(folder, 0o777)  # nginx and PostgreSQL drop root.
        yield Path(folder)


@contextmanager
def server(command: list[str], port: int, **options: Any) -> Iterator[None]:
    def listens() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
    try:
        wait_until(listens, 30)
        yield
    finally:
        process.terminate()
        process.wait()


@contextmanager
def nginx(pages: Path) -> Iterator[str]:
    """Serves a folder without ETags or conditional replies, and yields its origin."""
    port = free_port()
    with scratch() as folder:
        temporary = " ".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (folder / "nginx.conf").write_text(
            f"daemon off; pid {folder}/pid; events {{}} http {{ {temporary} access_log off; etag off; sendfile on;"
            f" if_modified_since off; keepalive_requests 100000; types {{ text/html html; text/xml xml; }}"
            f" default_type application/json; server {{ listen 127.0.0.1:{port}; root {pages}; }} }}"
        )
        with server(["/usr/sbin/nginx", "-e", "stderr", "-c", f"{folder}/nginx.conf"], port):
            yield f"http://127.0.0.1:{port}"


@contextmanager
def redis() -> Iterator[str]:
    port = free_port()
    with scratch() as folder, server(["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""], port, cwd=folder):
        yield f"redis://127.0.0.1:{port}"


def redis_cli(url: str, *words: str) -> str:
    return subprocess.check_output(["redis-cli", "-u", url, *words], text=True).strip()


def discard_jobs(url: str) -> int:
    """Stands in for a consumer that is never the bottleneck. Returns how many jobs it took."""
    script = (
        "local ids = redis.call('RPOP', 'bull:scraped-jobs:wait', 100000) or {}"
        " for _, id in ipairs(ids) do redis.call('DEL', 'bull:scraped-jobs:' .. id) end return #ids"
    )
    return int(redis_cli(url, "EVAL", script, "0"))


@contextmanager
def postgres() -> Iterator[str]:
    """A server with Debian's default settings."""
    programs = max(Path("/usr/lib/postgresql").iterdir()) / "bin"
    port = free_port()
    with scratch() as folder:
        options: dict[str, Any] = {"cwd": folder, "user": "nobody" if os.geteuid() == 0 else None}
        initdb = [f"{programs}/initdb", "-N", "-A", "trust", "-U", "jobwheel", "-E", "UTF8", "--locale=C.UTF-8", "data"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
        with server([f"{programs}/postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", ""], port, **options):
            url = f"postgres://jobwheel@127.0.0.1:{port}/postgres"
            wait_until(lambda: subprocess.call([f"{programs}/pg_isready", "-qd", url]) == 0, 30)
            yield url


def environment(settings: Settings) -> Settings:
    own = {name: value for name, value in os.environ.items() if not re.match("JOBWHEEL_|DATABASE_URL|REDIS_URL|HOST$", name)}
    return own | {"JOBWHEEL_ALLOW_HOSTS": "127.0.0.0/8", "JOBWHEEL_HOST_DELAY": "0ms"} | settings


@dataclass
class Cost:
    seconds: float
    cpu_seconds: float
    peak_mb: float


def measure(command: list[str], settings: Settings, output: Path) -> Cost:
    """Runs a command to its end. GNU time forks it, since a child of Python would count Python's memory as its own."""
    with output.open("wb") as out, tempfile.NamedTemporaryFile("r") as figures:
        timed = ["/usr/bin/time", "-o", figures.name, "-f", "%e %U %S %M", *command]
        ended = subprocess.run(timed, env=environment(settings), stdout=out, stderr=subprocess.PIPE, text=True, check=False)
        if ended.returncode != 0:
            raise RuntimeError(f"{command} failed: {ended.stderr[-2000:]}")
        seconds, user, system, peak_kb = map(float, figures.read().split())
    return Cost(seconds, user + system, peak_kb / 1024)


class Service:
    """`jobwheel serve`, for use in a with statement."""

    def __init__(self, settings: Settings) -> None:
        self._log = tempfile.TemporaryFile("a+")
        command = [JOBWHEEL, "serve", "--port", "0"]
        self.process = subprocess.Popen(command, env=environment(settings), stdout=subprocess.PIPE, stderr=self._log, text=True)
        assert self.process.stdout
        line = self.process.stdout.readline()
        if not line:
            raise RuntimeError(f"The service did not start: {self.log()}")
        self.url = line.split()[-1]

    def __enter__(self) -> "Service":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()

    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def call(self, path: str, body: Any = None) -> Any:
        """GET, or POST if there is a body."""
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, {"Content-Type": "application/json"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.load(reply)

    def scrape(self, meanwhile: Callable[[], Any] = lambda: None, pause: float = 0.1) -> dict[str, Any]:
        """A manual run of the Greenhouse boards, to its end."""
        run_id = self.call("/scrape", {"platform": "greenhouse"})["results"][0]["runId"]
        run: dict[str, Any] = {}

        def ended() -> bool:
            meanwhile()
            run.update(next(iter(self.call("/scrape-runs/greenhouse?limit=1")["runs"]), {}))
            return run.get("id") == run_id and run["status"] != "running"

        wait_until(ended, pause=pause)
        if run["status"] != "succeeded":
            raise RuntimeError(f"The run did not succeed: {run}")
        return run

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def memory_mb(self, field: str = "VmHWM") -> float:
        """The peak resident size, or with "VmRSS" the present one."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(field + ":")[1].split()[0]) / 1024
