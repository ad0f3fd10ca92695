"""Appends to the log of loadouts, which has a line of JSON for each. It imports little.

No record holds a prompt, or anything worked out from one but the names of skills.
"""

import json
import os
import sys
import time

from lintwell.packs.agent_plugins.routing.user_folders import user_folder

LOG_FORMAT = 1


def log_path() -> str:
    return os.path.join(user_folder("XDG_STATE_HOME", "~/.local/state"), "route-log.jsonl")


def log_quietly(root: str, event: str, **fields: object) -> None:
    """Append a record. If that fails, say so and go on, since the answer matters more."""
    try:
        append_record(root, event, **fields)
    except OSError as error:
        print(f"note: cannot write {log_path()}: {error.strerror}", file=sys.stderr)


def append_record(root: str, event: str, **fields: object) -> None:
    now = time.strftime("%Y-%m-%dT%H:%M:%S%z")
    record = {
        "format": LOG_FORMAT,
        "time": now,
        "project": root,
        "id": os.urandom(6).hex(),
        "event": event,
        **fields,
    }
    line = json.dumps(record).encode() + b"\n"
    os.makedirs(os.path.dirname(log_path()), mode=0o700, exist_ok=True)
    # A single unbuffered write at the end of the file does not mix with another process's.
    with open(log_path(), "a+b", buffering=0) as file:
        file.seek(max(file.tell() - 1, 0))
        was_cut_short = file.read(1) not in (b"", b"\n")
        file.write(b"\n" + line if was_cut_short else line)
