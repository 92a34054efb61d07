"""Plain job pages, without schema.org data, beside Readability on jsdom. BENCH_PAGES names a folder of saved ones."""

import os
import subprocess
from pathlib import Path

from boards import WORDS, make_job
from harness import BUILD, JOBWHEEL, PEERS, nginx, note, report, scratch, sized
from sitemap import side_by_side, write_sitemap

PAGES = sized(500)


def made_up_page(number: int) -> bytes:
    """About 40 kB, as a school's content manager writes it: styles, scripts and menus around a 4 kB advert."""
    job = make_job(number, 4000)
    styles = "".join(f".{word}-{size} {{ margin: {size}px auto; color: #333; }}\n" for word in WORDS for size in range(4))
    script = "".join(f"window.site['{word}{size}'] = {{ shown: true, delay: {size}00 }};\n" for word in WORDS for size in range(5))
    menu = "".join(
        f'<li class="menu-item has-children"><a href="/{section}/">{section.title()}</a><ul class="sub-menu">'
        + "".join(f'<li class="menu-item"><a href="/{section}/{word}/"><span>{word.title()} {section}</span></a></li>' for word in WORDS[:12])
        + "</ul></li>\n"
        for section in WORDS[-14:]
    )
    facts = {"Location": job.place, "Contract": "Permanent, full time", "Closing date": "30 June 2031"}
    rows = "".join(f"<tr><th>{label}</th><td>{value}</td></tr>" for label, value in facts.items())
    links = "".join(f'<li><a href="/policies/{word}">{word.title()} policy</a></li>' for word in WORDS)
    return (
        f'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{job.title} | Larch Hill School</title>'
        f'<style>{styles}</style><script>{script}</script></head><body><header><nav><ul>{menu}</ul></nav></header>'
        f'<div class="page"><main><article><h1>{job.title}</h1><table>{rows}</table>{job.description}'
        f'<p><a href="/apply/{number}">Apply now</a></p></article></main></div><footer><ul>{links}</ul></footer></body></html>'
    ).encode()


def run() -> bool:
    subprocess.run(["cmake", "--build", BUILD, "--target", "read-adverts"], check=True, stdout=subprocess.DEVNULL)
    folder = os.environ.get("BENCH_PAGES")
    saved = [page.read_bytes() for page in sorted(Path(folder).glob("*.html"))] if folder else []
    texts = saved or [made_up_page(number) for number in range(PAGES)]
    with scratch() as pages, nginx(pages) as origin:
        (pages / "jobs").mkdir()
        for number, text in enumerate(texts):
            (pages / f"jobs/{number}.html").write_bytes(text)
        write_sitemap(pages, origin)
        costs = side_by_side({
            "Jobwheel, reading": [str(BUILD / "bin/read-adverts"), str(pages / "jobs")],
            "Jobwheel, the whole scrape": [JOBWHEEL, "scrape", f"{origin}/sitemap.xml", "--format", "jsonl"],
            "Readability": ["node", str(PEERS / "readability.js"), str(pages / "jobs")],
        }, len(saved) // 2 if saved else PAGES)  # fmt: skip
    note("Pages", f"{len(texts)} of {sum(map(len, texts)) / len(texts) / 1000:.0f} kB on average")
    for name, cost in costs.items():
        note(name, f"{cost.cpu_seconds * 1000 / len(texts):.2f} ms a page, {cost.peak_mb:.0f} MB")
    reading, whole = (costs["Readability"].cpu_seconds / cost.cpu_seconds for cost in list(costs.values())[:2])
    note("The whole scrape beside Readability", f"{whole:.1f} times less")
    return report("Reading beside Readability", f"{reading:.1f} times less", "30 times", reading >= 30)
