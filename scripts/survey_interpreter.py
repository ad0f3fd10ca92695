"""Print, as JSON, what the running interpreter's standard library has.

standard_library.py runs this in each Python from 3.8, so it keeps to that version's syntax.
"""

import enum
import importlib
import inspect
import json
import os
import pkgutil
import sys
import warnings

# Importing these opens a window or a browser, or they are no part of the library's interface.
NOT_IMPORTED = {"antigravity", "encodings", "idlelib", "lib2to3", "pydoc_data", "test", "this"}
NOT_IMPORTED |= {"turtledemo", "unittest.main", "xxlimited", "xxlimited_35", "xxsubtype"}
# These have no signature to read, or pass their keywords on. Each call has a harmless outcome.
KEYWORD_PROBES = {
    "builtins.zip": "[], strict=True",
    "builtins.map": "len, [], strict=True",
    "importlib.metadata.entry_points": "*(), group='a'",
    "sqlite3.connect": "':memory:', autocommit=True",
    "typing.TypeVar": "'T', default=int",
    "logging.basicConfig": "force=True, filename=os.devnull, encoding='utf-8'",
    "subprocess.run": "['true'], process_group=0",
    "subprocess.check_call": "['true'], process_group=0",
    "subprocess.check_output": "['true'], process_group=0",
}


def is_public(name):
    return not name.startswith("_")


def top_level_modules():
    folders = [folder for folder in sys.path if "site-packages" not in folder]
    return {module.name for module in pkgutil.iter_modules(folders)} | {*sys.builtin_module_names}


def load_all(names):
    """Return each public module by name, with None for one that this build cannot import."""
    modules, pending = {}, list(names)
    for name in pending:
        if name in NOT_IMPORTED or not all(map(is_public, name.split("."))) or ".test" in name:
            continue
        try:
            modules[name] = importlib.import_module(name)
        except Exception:
            modules[name] = None
        folders = getattr(modules[name], "__path__", [])
        pending += [f"{name}.{child.name}" for child in pkgutil.iter_modules(folders)]
    return modules


def is_offered(module, name, value):
    """Whether a module means to offer this name, and has not just imported it."""
    if name in getattr(module, "__all__", ()):
        return True
    home = getattr(value, "__module__", None) if callable(value) else None
    if home and home.strip("_").startswith(module.__name__.partition(".")[0]):
        return True
    is_from_elsewhere = inspect.ismodule(value) or (home and home not in sys.builtin_module_names)
    return not (is_from_elsewhere or hasattr(module, "__all__"))


def keywords_of(function):
    """Return the keywords that it takes, or None if that is unknown or it takes any."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except Exception:
        return None
    if any(parameter.kind == parameter.VAR_KEYWORD for parameter in parameters):
        return None
    return [p.name for p in parameters if p.kind in (p.KEYWORD_ONLY, p.POSITIONAL_OR_KEYWORD)]


def works(source, **names):
    try:
        eval(source, {"os": os, **names})
    except Exception:
        return False
    return True


def is_type(value):
    """Whether `|` makes a union of it. The answer means something only from Python 3.10."""
    return works("value | None", value=value) and works("int | value", value=value)


def members_of(module):
    # `dir` leaves out some of a lazy module's names, and of an enumeration's.
    inherited = (name for base in getattr(module, "__mro__", ()) for name in vars(base))
    members = module.__members__ if isinstance(module, enum.EnumMeta) else ()
    names = {*dir(module), *vars(module), *getattr(module, "__all__", ()), *inherited, *members}
    for name in filter(is_public, sorted(names)):
        if hasattr(module, name):
            yield name, getattr(module, name)


def describe(name, value, survey):
    if callable(value):
        survey["keywords"][name] = keywords_of(value)
    if name in KEYWORD_PROBES:
        arguments = KEYWORD_PROBES[name]
        keyword = arguments.rpartition(", ")[2].partition("=")[0]
        survey["keywords"][name] = [keyword] if works(f"f({arguments})", f=value) else []
    is_generic = works("cls[int]", cls=value) or works("cls[int, int]", cls=value)
    if inspect.isclass(value) and is_generic and not name.startswith("typing."):
        survey["generics"].append(name)
    # An object can have a method long before the protocol that describes it does.
    is_concrete = inspect.isclass(value) and not getattr(value, "_is_protocol", False)
    if is_concrete and not name.startswith(("tkinter.", "turtle.")):
        describe_class(name, value, survey)


def describe_class(name, value, survey):
    survey["owners"].append(name)
    for attribute, member in members_of(value):
        owner = next((base for base in value.__mro__ if attribute in vars(base)), value)
        survey["names"].append(f"{name}.{attribute}")
        # An instance can have a plain attribute that its class does not show.
        is_shown = callable(member) or isinstance(member, enum.Enum)
        if is_shown and (owner is value or owner.__module__ != "builtins"):
            survey["offered"].append(f"{name}.{attribute}")
            if callable(member) and not inspect.isclass(member):
                survey["keywords"][f"{name}.{attribute}"] = keywords_of(member)


def main():
    warnings.simplefilter("ignore")
    found = top_level_modules()
    modules = {**load_all(sorted(found)), "os.path": os.path}
    survey = {
        "minor": sys.version_info[1],
        "found": sorted(found),
        "listed": sorted(getattr(sys, "stdlib_module_names", ())),
        "names": list(modules),
        "offered": list(modules),
        "owners": [name for name, module in modules.items() if module],
        "keywords": {},
        "generics": [],
        "stars": {},
        "types": {},
    }
    for module_name, module in modules.items():
        if not module:
            continue
        members = dict(members_of(module))
        survey["stars"][module_name] = list(getattr(module, "__all__", members))
        survey["types"][module_name] = {name: is_type(value) for name, value in members.items()}
        for name, value in members.items():
            survey["names"].append(f"{module_name}.{name}")
            if is_offered(module, name, value):
                survey["offered"].append(f"{module_name}.{name}")
            if not inspect.ismodule(value):
                describe(f"{module_name}.{name}", value, survey)
    json.dump(survey, sys.stdout)


if __name__ == "__main__":
    main()
