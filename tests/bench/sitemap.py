"""A sitemap of 2,000 job pages of 60 kB over 16 connections, beside a lean Scrapy spider."""

import json
from pathlib import Path
from statistics import median

from boards import make_job
from harness import JOBWHEEL, Cost, measure, nginx, report, scratch

PAGES = 2000
ROUNDS = 3


def write_site(pages: Path, origin: str) -> None:
    (pages / "jobs").mkdir()
    for number in range(PAGES):
        job = make_job(number, 4000)
        posting = {
            "@context": "https://schema.org", "@type": "JobPosting", "title": job.title, "description": job.description,
            "datePosted": "2026-05-20", "employmentType": "FULL_TIME",
            "hiringOrganization": {"@type": "Organization", "name": f"Larch Hill School {number % 50}"},
            "jobLocation": {"@type": "Place", "address": {"addressLocality": "Leeds", "addressCountry": "GB"}},
            "baseSalary": {"currency": "GBP", "value": {"minValue": job.pay, "maxValue": job.pay + 9000, "unitText": "YEAR"}},
        }
        page = f"<!doctype html><html><head><meta charset='utf-8'><title>{job.title}</title></head><body>{job.description}"
        script = f'<script type="application/ld+json">{json.dumps(posting)}</script></body></html>'
        while len(page) + len(script) < 60_000:
            page += f'<div class="card"><a href="/about/{len(page)}"><span class="label">More about our schools</span></a></div>\n'
        (pages / f"jobs/{number}.html").write_text(page + script)
    links = "".join(f"<url><loc>{origin}/jobs/{number}.html</loc><lastmod>2026-05-20</lastmod></url>" for number in range(PAGES))
    (pages / "sitemap.xml").write_text(f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{links}</urlset>')


def run() -> bool:
    ours: list[Cost] = []
    peers: list[Cost] = []
    with scratch() as pages, scratch() as work, nginx(pages) as origin:
        write_site(pages, origin)
        output = work / "postings.jsonl"
        spider = ["/usr/bin/python3", "-m", "scrapy", "runspider", str(Path(__file__).with_name("spider.py"))]
        for turn in range(ROUNDS):
            settings = {"DATABASE_URL": f"sqlite:{work}/{turn}.db", "JOBWHEEL_HOST_CONCURRENCY": "16"}
            for costs, command in (
                (ours, [JOBWHEEL, "scrape", f"{origin}/sitemap.xml", "--format", "jsonl"]),
                (peers, [*spider, "-a", f"sitemap={origin}/sitemap.xml", "-o", "-:jsonlines"]),
            ):
                costs.append(measure(command, settings, output))
                titles = {json.loads(line)["title"] for line in output.read_text().splitlines()}
                assert len(titles) == PAGES, f"{command} gave {len(titles)} postings"
    cpu, peer_cpu = (median(cost.cpu_seconds for cost in costs) * 1000 / PAGES for costs in (ours, peers))
    memory, peer_memory = (median(cost.peak_mb for cost in costs) for costs in (ours, peers))
    return all([
        report("CPU a page", f"{cpu:.2f} ms against {peer_cpu:.2f}: {peer_cpu / cpu:.1f} times less", "5 times", peer_cpu / cpu >= 5),
        report("Peak memory", f"{memory:.0f} MB against {peer_memory:.0f}: {memory / peer_memory:.0%}", "50%", memory <= peer_memory / 2),
    ])
