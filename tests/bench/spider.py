"""The peer: a lean Scrapy spider that only reads each page's JSON-LD."""

import json
from collections.abc import Iterator
from typing import Any

from scrapy.http import Response
from scrapy.spiders import SitemapSpider


class JobSpider(SitemapSpider):
    name = "jobs"
    custom_settings = {
        "CONCURRENT_REQUESTS": 16,
        "CONCURRENT_REQUESTS_PER_DOMAIN": 16,
        "COOKIES_ENABLED": False,
        "LOG_LEVEL": "ERROR",
        "TELNETCONSOLE_ENABLED": False,
    }

    def __init__(self, sitemap: str) -> None:
        super().__init__(sitemap_urls=[sitemap])

    def parse(self, response: Response, **_: Any) -> Iterator[dict[str, Any]]:
        for block in response.xpath('//script[@type="application/ld+json"]/text()').getall():
            yield json.loads(block)
