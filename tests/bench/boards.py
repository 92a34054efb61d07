"""Made-up teaching jobs, and boards of them in Greenhouse's format for nginx to serve."""

import html
import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness import Service, Settings, nginx, scratch

ROLES = ["Teacher of {}", "Head of {}", "{} Teacher (KS3/KS4)", "High School {} Teacher", "Teaching Assistant, {}"]
SUBJECTS = ["Maths", "English", "Physics", "Chemistry", "Biology", "History", "Music", "French", "Art", "Computing"]
PLACES = ["Leeds, United Kingdom", "Austin, TX", "Toronto, ON", "Sydney, NSW", "Cardiff, Wales", "Boise, Idaho 83702"]
WORDS = (
    "pupils lessons plan lively team curriculum support families progress assess classroom welcoming our the and with"
    " for to a of in school staff learning develop inspire term high expectations community training mentor"
).split()


@dataclass
class Job:
    title: str
    place: str
    description: str
    pay: int


def make_job(number: int, description_bytes: int) -> Job:
    chance = random.Random(number)
    pay = chance.randrange(30, 60) * 1000

    def sentence() -> str:
        return " ".join(chance.choices(WORDS, k=14)).capitalize() + "."

    text = f"<p>Salary: ${pay:,} - ${pay + 9000:,} per year.</p><h3>Requirements</h3><ul><li>{sentence()}</li></ul>"
    while len(text) < description_bytes:
        text += f"<p>{sentence()} <strong>{sentence()}</strong> {sentence()}</p>"
    title = chance.choice(ROLES).format(chance.choice(SUBJECTS))
    return Job(f"{title} {number}", chance.choice(PLACES), text, pay)


def board_template(numbers: range, description_bytes: int) -> bytes:
    """A board whose name is @BOARD@."""
    rows = []
    for number in numbers:
        job = make_job(number, description_bytes)
        rows.append({
            "id": number + 1, "title": job.title, "company_name": "@BOARD@ Academy Trust",
            "location": {"name": job.place}, "absolute_url": f"https://jobs.example.org/@BOARD@/{number}",
            "first_published": "2026-05-20T09:00:00Z", "departments": [{"name": "Teaching"}],
            "content": html.escape(job.description),
        })
    return json.dumps({"jobs": rows, "meta": {"total": len(rows)}}).encode()


def write_board(pages: Path, name: str, template: bytes) -> None:
    folder = pages / "v1/boards" / name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "next").write_bytes(template.replace(b"@BOARD@", name.encode()))
    (folder / "next").replace(folder / "jobs")


def write_boards(pages: Path, origin: str, boards: int, jobs: int, description_bytes: int = 3000) -> list[dict[str, Any]]:
    """Returns their sources."""
    template = board_template(range(jobs), description_bytes)
    names = [f"school{index}" for index in range(boards)]
    for name in names:
        write_board(pages, name, template)
    return [{"url": f"https://boards.greenhouse.io/{name}", "baseUrl": origin} for name in names]


def fill_database(settings: Settings, boards: int, jobs: int, description_bytes: int = 3000) -> None:
    """Scrapes that many boards into the database of `settings`."""
    with scratch() as pages, nginx(pages) as origin, Service(settings | {"JOBWHEEL_SCHEDULER": "off"}) as service:
        service.call("/sources/import", write_boards(pages, origin, boards, jobs, description_bytes))
        assert service.scrape()["created"] == boards * jobs
