"""Fails unless the catalogues hold exactly the console's texts, all translated, with the same placeholders.

Usage: check_translations.py LUPDATE
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]


def placeholders(text):
    """Arguments, the count, file patterns, and whether there is an access key."""
    return sorted(re.findall(r"%L?[n\d]|\*\.\w+|&(?=\w)|;;", text))


def faults_in(catalogue):
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source")
            translation = message.find("translation")
            forms = [form.text for form in translation.findall("numerusform")] or [translation.text]
            where = f"{catalogue.name}: {context.findtext('name')}: {source!r}"
            if translation.get("type") in ("vanished", "obsolete"):
                yield f"{where} is no longer in the code"
            elif translation.get("type") or not all(forms):
                yield f"{where} is not translated"
            elif any(placeholders(form) != placeholders(source) for form in forms):
                yield f"{where} has other placeholders than its translation"


def main():
    faults = []
    with tempfile.TemporaryDirectory() as folder:
        for language in ("en", "zh_CN", "zh_TW"):
            copy = Path(shutil.copy(ROOT / f"translations/jobwheel_{language}.ts", folder))
            only = ["-pluralonly"] if language == "en" else []
            command = [sys.argv[1], "-silent", "-locations", "none", "-I", ROOT / "gui", ROOT / "gui", *only]
            # A warning means a text whose context lupdate could not tell, which would stay in English.
            warnings = subprocess.run([*command, "-ts", copy], check=True, capture_output=True, text=True).stderr
            faults += [line for line in warnings.splitlines() if ".cpp:" in line or ".h:" in line]
            faults += faults_in(copy)
    print("\n".join(faults) or "The catalogues are complete")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
