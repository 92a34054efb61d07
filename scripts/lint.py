"""Checks format, layering, type names, shell scripts and clang-tidy. Arguments limit clang-tidy to targets that contain them."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build-lint"


def project_files(*patterns: str) -> list[str]:
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", *patterns]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()
    return [name for name in names if (ROOT / name).is_file()]


def passes(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def layering_holds() -> bool:
    layers = re.findall(r"add_subdirectory\((\w+)\)", (ROOT / "core/CMakeLists.txt").read_text())
    faults = []
    for name in project_files("core/*.h", "core/*.cpp", "gui/*.h", "gui/*.cpp"):
        top, layer = Path(name).parts[:2]
        # The console is an API client: of the core it sees only the value types.
        allowed = layers[: layers.index("model" if top == "gui" else layer) + 1]
        for included in re.findall(r'#include "(\w+)/', (ROOT / name).read_text()):
            if included in layers and included not in allowed:
                faults.append(f"{name}: includes {included}/, against the layering")
    print("\n".join(faults), end="\n" if faults else "")
    return not faults


def type_names_differ() -> bool:
    """Two types of one name link without a warning, and then share the code of templates such as QList."""
    homes: dict[tuple[str, str], str] = {}
    faults = []
    for name in project_files("*.h", "*.cpp"):
        text = re.sub(r"^namespace {$.*?^} // namespace$", "", (ROOT / name).read_text(), flags=re.M | re.S)
        space = "".join(re.findall(r"^namespace ([\w:]+) {$", text, flags=re.M)[-1:])
        for kind in re.findall(r"^(?:struct|class|enum class) ([\w:]+)(?: final)?(?: :.*| {.*)?$", text, flags=re.M):
            if (home := homes.setdefault((space, kind), name)) != name:
                faults.append(f"{name}: defines {kind}, as {home} does")
    print("\n".join(faults), end="\n" if faults else "")
    return not faults


def tidy(unit: str) -> bool:
    own_code = f"^{re.escape(str(ROOT))}/(core|headless|gui|tests)/"
    command = ["clang-tidy", "--quiet", "-p", str(BUILD), f"--header-filter={own_code}", unit]
    result = subprocess.run([*command, "--extra-arg=-w"], capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def tidy_passes(wanted: list[str]) -> bool:
    # Each target is one unity unit, because most of clang-tidy's time goes into Qt's headers.
    subprocess.run(["cmake", "--preset", "lint"], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    units = {}
    for entry in entries:
        target = re.search(r"/CMakeFiles/([\w-]+)\.dir/Unity/", entry["file"])
        if target and (not wanted or any(word in target[1] for word in wanted)):
            if re.search(f'"{re.escape(str(ROOT))}/(?!build)', Path(entry["file"]).read_text()):
                units[entry["file"]] = target[1]
    if not units:
        print("clang-tidy has nothing to check")
        return False
    for info in BUILD.rglob("AutogenInfo.json"):
        if info.parent.name.removesuffix("_autogen.dir") in units.values():
            subprocess.run(["cmake", "-E", "cmake_autogen", str(info), "Debug"], check=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(tidy, sorted(units, key=os.path.getsize, reverse=True))))


def main() -> int:
    scripts = [name for name in project_files() if (ROOT / name).read_bytes().startswith(b"#!/usr/bin/env bash")]
    checks = {
        "clang-format": passes("clang-format", "--dry-run", "--Werror", *project_files("*.h", "*.cpp")),
        "layering": layering_holds(),
        "type names": type_names_differ(),
        "shellcheck": passes("shellcheck", "-x", *scripts),
        "clang-tidy": tidy_passes(sys.argv[1:]),
    }
    for name, passed in checks.items():
        print(f"{name}: {'ok' if passed else 'FAILED'}")
    return 0 if all(checks.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
