"""Random packages full of old-style types, and a program that shows how their hints resolve.

The property test of `fix` uses them, and so does benchmarks/fixed_hints.py.
"""

import random

HEADER = """\
import datetime as dt, multiprocessing, select, threading, typing
from collections import OrderedDict
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Callable, Dict, Iterable, List, Literal, Optional
from typing import Sequence, Tuple, Type, TypeVar, Union
from xml.etree.ElementTree import Element, SubElement
import vendor
from shop.parts import Part, Quoted, Shared, make, Made
T = TypeVar("T")
Name = "Node"
def single(cls): return lambda: cls
@single
class Single: ...
class Node: ...
"""
PARTS = """\
from typing import List
class Part: ...
def make(): ...
Made = make
Quoted = "Part"
Shared = List[Part]
"""
VENDOR = "class Client: ...\ndef Header(): ...\n"
"""A library that lintwell does not see."""
TYPES = ["int", "str", "date", "dt.time", "Node", "Part", "Element", "OrderedDict", "T", "List"]
TYPES += ["vendor.Client", "Shared", "Literal[1]", "typing.Any", "None"]
OTHERS = ["callable", "SubElement", "threading.Lock", "multiprocessing.Queue", "select.poll"]
OTHERS += ["'Node'", "Name", "Quoted", "make", "Made", "Single", "vendor.Header", "None"]
FORMS = [
    *["Optional[{}]", "Optional[{}]", "Union[{}, {}]", "Union[None, {}]", "Union[{}, None, {}]"],
    *["List[{}]", "typing.List[{}]", "Dict[str, {}]", "Tuple[{}, ...]", "Sequence[{}]", "Type[{}]"],
    *["Callable[[{}], {}]", "Annotated[{}, 1]", "List[{}] | {}", "{} | Optional[{}]"],
]
PLACES = [
    "def subject(value: {}): ...",
    "def subject() -> {}: ...",
    'def subject(value: "{}"): ...',
    "class subject:\n    value: {}",
    "class subject:\n    date: {} = None",
    "class subject:\n    value: {} = None\n    def date(self): ...",
    "@dataclass\nclass subject:\n    value: {}",
    "Alias = {}\ndef subject(value: Alias): ...",
    "class subject(Iterable[T]):\n    value: {}\nSEEN = repr(subject.__parameters__)",
]
INSPECTIONS = [
    "None",
    "None",
    "None",
    "typing.get_origin(hint) is typing.Union",
    "hint == typing.List[int] or hint in (typing.List, typing.Sequence[str])",
    "str(hint).startswith('typing.')",
    "getattr(hint, '__origin__', None) is None",
]
CYCLE_USERS = [
    "def subject(value):\n    return {other}.Thing\nSEEN = 1",
    "def subject(value: {other}.Thing): ...",
    "class subject:\n    def __init__(self, value: {other}.Thing): ...",
    "def subject(value):\n    return sorted(locals()), {other}.Thing.__name__",
]

PROBE = """
import importlib, json, pkgutil, types, typing, shop, shop.inspection

def plain(hint):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if isinstance(hint, list):
        return [plain(item) for item in hint]
    if origin in (typing.Union, getattr(types, "UnionType", typing.Union)):
        members = sorted({str(plain(item)) for item in arguments})
        return members if len(members) > 1 else plain(arguments[0])
    if arguments:
        return [plain(origin), plain(list(arguments))]
    hint = origin or (type(None) if hint is None else hint)
    return getattr(hint, "__qualname__", None) or repr(hint).partition(" at 0x")[0]

def hints(subject, *namespaces):
    found = typing.get_type_hints(subject, *namespaces)
    return {name: [plain(hint), shop.inspection.inspect(hint)] for name, hint in found.items()}

results = {}
for info in pkgutil.iter_modules(shop.__path__):
    questions = [
        "module.__name__", "module.SEEN", "str(module.subject(1))[:12]", "hints(module.subject)",
        "hints(module.subject.__init__)",
        "hints(module.subject, vars(module), dict(vars(module.subject)))",  # As pydantic asks.
    ]
    for question in questions:
        try:
            module = importlib.import_module("shop." + info.name)
            results[info.name + ": " + question] = eval(question)
        except Exception:
            pass
print(json.dumps(results))
"""


def random_type(chance, depth):
    if not depth or (depth < 3 and chance.random() < 0.4):
        return chance.choice(OTHERS if chance.random() < 0.25 else TYPES)
    form = chance.choice(FORMS)
    return form.format(*(random_type(chance, depth - 1) for _ in range(form.count("{}"))))


def random_package(seed, size):
    """Return the files of a package by path. Each module has one hint, or is part of a cycle."""
    chance = random.Random(seed)
    inspection = INSPECTIONS[seed % len(INSPECTIONS)]
    files = {
        "shop/__init__.py": "",
        "shop/parts.py": PARTS,
        "shop/inspection.py": f"import typing\ndef inspect(hint):\n    return {inspection}\n",
    }
    for number in range(size):
        future = chance.choice(["", "from __future__ import annotations\n"])
        code = chance.choice(PLACES).format(random_type(chance, 3))
        files[f"shop/m{number}.py"] = f"{future}{HEADER}{code}\n"
    for number, user in enumerate(CYCLE_USERS):
        first, second = f"a{number}", f"b{number}"
        head = f"from __future__ import annotations\nfrom shop import {second}\n"
        files[f"shop/{first}.py"] = head + user.format(other=second) + "\n"
        files[f"shop/{second}.py"] = (
            f"from shop import {first}\nclass Thing: ...\nHANDED = lambda: [{first}.subject]\n"
        )
    return files


def differences(before, after):
    """Return what worked before, and now fails or gives another answer."""
    return [
        f"{key}: {old} -> {after.get(key)}" for key, old in before.items() if after.get(key) != old
    ]
