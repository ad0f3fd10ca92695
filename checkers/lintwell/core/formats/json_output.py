"""Writing the JSON documents that programs depend on."""

import json
from typing import Any

FORMAT = 1


def dump(document: dict[str, Any]) -> str:
    """A line for each key, and for each item of a list: easy to read, to grep and to diff."""

    def text(value: object) -> str:
        if value and isinstance(value, list):
            return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
        return json.dumps(value)

    return "{\n" + ",\n".join(f'  "{key}": {text(document[key])}' for key in document) + "\n}\n"
