"""`--save` and `--template`: loadouts that are kept in the project, one JSON file each."""

import json
import re
from pathlib import Path
from typing import Any

from lintwell.core.command.opening import print_note
from lintwell.core.formats.json_output import dump_json
from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.model.errors import LintwellError, unknown_name
from lintwell.core.model.wording import join_words, printable
from lintwell.core.project.writing import write_atomically
from lintwell.packs.agent_plugins.routing.collection import Collection
from lintwell.packs.agent_plugins.routing.loadout import Loadout, Step
from lintwell.packs.agent_plugins.routing.output import Answer, as_data, loadout_answer
from lintwell.packs.agent_plugins.routing.targets import Target

_FOLDER = ".lintwell/loadouts"
_FORMAT = 1


def path_for(name: str, collection: Collection) -> Path:
    if not re.fullmatch(r"\w[\w.-]{0,63}", name):
        raise LintwellError(
            f"a loadout's name has up to 64 letters, digits, - . or _, not {name!r}"
        )
    return collection.project.root / _FOLDER / f"{name}.json"


def save(loadout: Loadout, path: Path) -> None:
    if not loadout.steps:
        raise LintwellError("nothing fits the prompt, so there is no loadout to save")
    steps = [{"name": t.name, "kind": t.kind, "plugin": t.plugin} for t in loadout.targets]
    text = dump_json({"format": _FORMAT, "complexity": loadout.complexity, "steps": steps})
    verb = "replaced the loadout in" if path.exists() else "saved the loadout as"
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, text)
    print_note(f"{verb} {_FOLDER}/{path.name}")


def bring_back(name: str, collection: Collection) -> Answer:
    complexity, keys = _read(path_for(name, collection))
    steps, missing = [], []
    for own_name, kind, plugin in keys:
        if target := _find(own_name, kind, plugin, collection):
            steps.append(Step(target, collection.category(target), ()))
        else:
            missing.append(as_data(own_name))
    first, *others = [collection.owners.owner_of(step.target) for step in steps] or [None]
    loadout = Loadout(complexity, steps, first if all(o is first for o in others) else None)
    if steps:
        collection.log("template", chosen=[target.full_name for target in loadout.targets])
    document, text = loadout_answer(loadout)
    if missing:
        text += f"Gone since it was saved: {join_words(missing, len(missing))}.\n"
    return {"template": name, **document, "missing": missing}, text


def _find(name: str, kind: object, plugin: object, collection: Collection) -> Target | None:
    """A plugin without a manifest is named for its folder, which differs from clone to clone."""
    alike = [t for t in collection.all_targets if (t.name, t.kind) == (name, kind)]
    own = [p for s in collection.searches if s.project is collection.project for p in s.plugins]
    unnamed = {plugin.name for plugin in own if not plugin.root and not plugin.manifest.pairs}
    same = [target for target in alike if target.plugin == plugin]
    return next(iter(same + [target for target in alike if target.plugin in unnamed]), None)


def _read(path: Path) -> tuple[str, list[tuple[str, Any, Any]]]:
    if not path.is_file():
        names = sorted(other.stem for other in path.parent.glob("*.json"))
        saved = f"the saved ones are {join_words(names, 10)}" if names else "keep one with --save"
        error = unknown_name("loadout", path.stem, names)
        raise LintwellError(error if error.endswith("?") else f"{error}; {saved}")
    try:
        document = json.loads(decode_text(path.read_bytes()))
        if document["format"] != _FORMAT:
            raise LintwellError(f"{path} has format {document['format']!r}, not {_FORMAT}")
        keys = [(str(step["name"]), step["kind"], step.get("plugin")) for step in document["steps"]]
        if not keys:
            raise ValueError("it has no steps")
        return printable(str(document["complexity"])), keys
    except KeyError as error:
        raise LintwellError(f"{path} lacks the key {error}") from error
    except (ValueError, TypeError, UnreadableError) as error:
        raise LintwellError(f"{path} is not a saved loadout: {error}") from error
