"""Twenty minutes of changing boards on rings and timers: the last minute beside the fifth."""

import os
import random
import time
from statistics import median

from boards import board_template, write_board, write_boards
from harness import Service, discard_jobs, nginx, redis, redis_cli, report, scratch

MINUTES = 20
BOARDS = 60
JOBS = 30


def run() -> bool:
    chance = random.Random(1)
    samples: dict[int, list[tuple[float, int, int]]] = {}
    with scratch() as work, nginx(work) as origin, redis() as url:
        settings = {"DATABASE_URL": f"sqlite:{work}/jobs.db", "REDIS_URL": url, "JOBWHEEL_FREQUENCY": "10s", "JOBWHEEL_RETENTION": "1m"}
        with Service(settings) as service:
            sources = write_boards(work, origin, BOARDS, JOBS)
            service.call("/sources/import", sources[:10] + [source | {"interval": "5s"} for source in sources[10:]])
            firsts = [0] * BOARDS
            messages = 0
            start = time.monotonic()
            while (minute := int((time.monotonic() - start) / 60) + 1) <= MINUTES:
                board = chance.randrange(BOARDS)
                firsts[board] += 5
                write_board(work, f"school{board}", board_template(range(firsts[board], firsts[board] + JOBS), 3000))
                service.call(chance.choice(["/platforms", "/postings?q=maths", "/ring", "/ready", "/sources"]))
                messages += discard_jobs(url)
                descriptors = len(os.listdir(f"/proc/{service.process.pid}/fd"))
                samples.setdefault(minute, []).append((service.memory_mb("VmRSS"), descriptors, int(redis_cli(url, "DBSIZE"))))
                time.sleep(0.5)
    print(f"  {messages} messages")
    met = [messages > BOARDS * JOBS]
    # Connections and locks come and go, so of those the least counts: a leak raises that too.
    for index, (name, level) in enumerate((("Memory in MB", median), ("Descriptors", min), ("Redis keys", min))):
        fifth, last = (level(sample[index] for sample in samples[minute]) for minute in (5, MINUTES))
        met.append(report(name, f"{fifth:.1f}, then {last:.1f}", "within 5%", last <= fifth * 1.05))
    return all(met)
