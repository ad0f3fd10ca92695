"""Writes the JSON output that other programs depend on."""

import json
from typing import Any

FORMAT_VERSION = 1


def dump_json(document: dict[str, Any]) -> str:
    """Return JSON with a line for each key and each list item, to be easy to grep and diff."""
    entries = []
    for key, value in document.items():
        if value and isinstance(value, list):
            items = ",\n    ".join(map(json.dumps, value))
            entries.append(f'  "{key}": [\n    {items}\n  ]')
        else:
            entries.append(f'  "{key}": {json.dumps(value)}')
    return "{\n" + ",\n".join(entries) + "\n}\n"
