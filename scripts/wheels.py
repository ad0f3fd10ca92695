"""What a distribution's published files say of it. They are read as archives, and never run."""

import io
import json
import re
import tarfile
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from email import message_from_bytes
from typing import Any, NamedTuple
from urllib.parse import urljoin
from urllib.request import Request, urlopen

from packaging.utils import parse_sdist_filename, parse_wheel_filename
from packaging.version import Version

Files = dict[Version, list[dict[str, Any]]]

LARGEST = 250_000_000
READ = (".py", "METADATA", "PKG-INFO", "entry_points.txt", "requires.txt", "top_level.txt")
IMPORT = re.compile(
    rb"\n[ \t]*(?:from ([A-Za-z_][\w.]*) import[ (]+(\w*)|import ([\w.]+(?:, ?[\w.]+)*))"
)
BY_NAME = re.compile(rb"""import\w*\(\s*["']([A-Za-z_][\w.]*)["']""")
ASIDE = re.compile(r"(?:^|/)(?:_?tests?|docs?|examples?|benchmarks?)/|(?:^|/)(?:test_|conftest)")


class Release(NamedTuple):
    version: str
    modules: list[str]
    """The paths of its modules, three folders deep at most."""
    requires: list[str]
    imports: list[str]
    entry_points: list[str]
    """Their groups. A script, or a file that runs at start-up, counts as one."""


def files_of(index: str, name: str) -> Files:
    """By release. `index` is the address of a simple index that answers in JSON."""
    page = f"{index.rstrip('/')}/{name}/"
    with urlopen(Request(page, headers={"Accept": "application/vnd.pypi.simple.v1+json"})) as reply:
        listed = json.load(reply)["files"]
    releases: Files = {}
    for file in (f for f in listed if not f.get("yanked") and f["size"] <= LARGEST):
        parse = parse_wheel_filename if file["filename"].endswith(".whl") else parse_sdist_filename
        with suppress(ValueError):
            found = {**file, "url": urljoin(page, file["url"])}
            releases.setdefault(parse(file["filename"])[1], []).append(found)
    return releases


def read_release(version: Version, files: list[dict[str, Any]]) -> Release:
    """From its smallest wheel, or else from its sources."""
    file = min(files, key=lambda f: (not f["filename"].endswith(".whl"), f["size"]))
    with urlopen(file["url"], timeout=300) as reply:
        members = dict(_members(file["filename"], reply.read()))
    notes = {path.rpartition("/")[2]: members[path] for path in sorted(members, key=len)[::-1]}
    metadata = message_from_bytes(notes.get("METADATA") or notes.get("PKG-INFO", b""))
    requires = metadata.get_all("Requires-Dist") or _requires(notes.get("requires.txt", b""))
    code = [path for path in members if path.endswith((".py", ".so", ".pyd"))]
    if not file["filename"].endswith(".whl"):
        tops = notes.get("top_level.txt", b"").decode().split()
        code = [path for path in code if re.match(r"[^/.]*", path)[0] in tops]
    groups = _groups(notes.get("entry_points.txt", b""), list(members))
    imports = {name for path in code if not ASIDE.search(path) for name in _imports(members[path])}
    modules = {"/".join(path.split("/")[:4]) for path in code}
    return Release(str(version), sorted(modules), list(map(str, requires)), sorted(imports), groups)


def _members(filename: str, content: bytes) -> Iterator[tuple[str, bytes]]:
    """Under the paths that they would be installed to, and with content only where it is read."""
    above = r"^[^/]+\.data/(?:pure|plat)lib/" if filename.endswith(".whl") else "^[^/]+/(?:src/)?"
    if filename.endswith((".whl", ".zip")):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for path in archive.namelist():
                yield re.sub(above, "", path), archive.read(path) if path.endswith(READ) else b""
        return
    with tarfile.open(fileobj=io.BytesIO(content)) as sources:
        for member in sources:
            if member.isfile() and member.name.endswith(READ):
                yield re.sub(above, "", member.name), sources.extractfile(member).read()


def _requires(text: bytes) -> list[str]:
    """From setuptools' own file, where a section is `[extra:marker]`."""
    found, extra = [], ""
    for line in text.decode().split("\n"):
        if line.startswith("["):
            extra = line.strip("[] ").partition(":")[0]
        elif line.strip():
            found.append(f"{line}; extra == '{extra}'" if extra else line)
    return found


def _groups(entry_points: bytes, paths: list[str]) -> list[str]:
    scripts = ["console_scripts" for path in paths if ".data/scripts/" in path]
    hooks = ["start-up" for path in paths if path.endswith(".pth") and "nspkg" not in path]
    return re.findall(r"(?m)^\[(.+)\]\s+\w", entry_points.decode()) + scripts[:1] + hooks[:1]


def _imports(source: bytes) -> Iterator[str]:
    for module, first, plain in IMPORT.findall(b"\n" + source):
        yield from (plain or module + b"." + first).decode().replace(",", " ").split()
    yield from map(bytes.decode, BY_NAME.findall(source))
