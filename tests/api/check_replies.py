"""Holds recorded exchanges, as a JSON list on stdin, against the OpenAPI document named in the argument.

Prints each disagreement, and each operation whose success was never recorded.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

DOCUMENT = json.loads(Path(sys.argv[1]).read_text())
OPERATIONS = {(method, path): each for path, item in DOCUMENT["paths"].items() for method, each in item.items()}


def resolved(node: dict[str, Any]) -> dict[str, Any]:
    if "$ref" not in node:
        return node
    _, _, kind, name = node["$ref"].split("/")
    return DOCUMENT["components"][kind][name]


def body_faults(holder: dict[str, Any], content_type: str, body: str) -> list[str]:
    if "content" not in holder:
        return ["has a body, but none is described"] if body else []
    media = holder["content"].get(content_type.split(";")[0])
    if media is None:
        return [f"has the undescribed type {content_type}"]
    if "schema" not in media:
        return []
    value = json.loads(body) if content_type == "application/json" else body
    validator = Draft202012Validator({**media["schema"], "components": DOCUMENT["components"]})
    return [f"{list(error.absolute_path)}: {error.message}" for error in validator.iter_errors(value)]


def faults_of(exchange: dict[str, Any], operation: dict[str, Any]) -> list[str]:
    responses, status = operation["responses"], str(exchange["status"])
    if status not in responses and status < "400":
        return ["has an undescribed status"]
    faults = body_faults(resolved(responses.get(status, responses["default"])), exchange["type"], exchange["reply"])
    if status < "400" and exchange["request"]:
        faults += body_faults(operation["requestBody"], "application/json", exchange["request"])
    # The refusal of an unknown parameter lists those that the route really reads.
    if taken := re.search(r"of this route, which takes ([\w, ]+)", exchange["reply"]):
        parameters = [resolved(each) for each in operation.get("parameters", [])]
        described = {each["name"] for each in parameters if each["in"] == "query"}
        if described != set(taken[1].split(", ")):
            faults.append(f"takes {taken[1]}, but {sorted(described)} are described")
    return faults


def main() -> int:
    for schema in DOCUMENT["components"]["schemas"].values():
        Draft202012Validator.check_schema(schema)
    faults, unseen = [], set(OPERATIONS)
    for exchange in json.load(sys.stdin):
        method, path = exchange["method"].lower(), exchange["path"]
        key = next(key for key in OPERATIONS if key[0] == method and re.fullmatch(re.sub(r"{\w+}", "[^/]+", key[1]), path))
        faults += [f"{method} {path} {exchange['status']} {fault}" for fault in faults_of(exchange, OPERATIONS[key])]
        if exchange["status"] < 300:
            unseen.discard(key)
    faults += [f"{method} {path} never succeeded" for method, path in sorted(unseen)]
    print("\n".join(faults), end="")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
