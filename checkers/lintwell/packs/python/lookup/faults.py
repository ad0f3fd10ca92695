"""Decides whether a gap in a dotted name is surely a fault, and says what was probably meant."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lintwell.core.project.project import Project
from lintwell.packs.python.lookup.earlier import was_removed, worked_before
from lintwell.packs.python.lookup.facts import WHY_ABSENT
from lintwell.packs.python.lookup.finder import Finder, Gap, Request
from lintwell.packs.python.lookup.homes import Homes
from lintwell.packs.python.lookup.libraries import Libraries
from lintwell.packs.python.lookup.namespaces import Namespaces
from lintwell.packs.python.lookup.samples import is_sample
from lintwell.packs.python.lookup.unseen import UnseenModules
from lintwell.packs.python.modules import Modules

_MOST_HOMES_NAMED = 2


class Fault(NamedTuple):
    """Something that is asked for and is not there."""

    name: str
    """Its absolute dotted name."""
    lack: str
    """A sentence that says what is missing."""
    hint: str
    """A clause on what was meant, or nothing."""
    module_home: str | None = None
    """The one module that a missing module can be now."""
    homes: Mapping[str, str] = {}
    """For each imported name that has exactly one home, that module."""

    @property
    def message(self) -> str:
        return f"{self.lack}; {self.hint}" if self.hint else self.lack


class Faults:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._modules = project.view(Modules)
        self._layout = self._modules.layout
        self._finder = project.view(Finder)

    def sure_gap(self, request: Request) -> Gap | None:
        """Return where the request breaks off, unless there is reason to think that it works.

        A mere doubt is overruled if a change is being checked, and the request worked before it.
        """
        gap = self._finder.gap(request)
        if gap is None:
            return None
        if gap.owner is None:
            return gap if self._is_lost_top_level(gap, request) else None
        unseen = self._project.view(UnseenModules)
        if not gap.class_name and unseen.is_supplied(gap.owner, gap.name):
            return None
        is_plain_module = request.importer not in self._layout.packages
        as_sibling = (
            request.module[0] == "." and is_plain_module and gap.owner == request.importer[:-1]
        )
        is_doubtful = (
            request.may_fail
            or unseen.may_be_supplied(gap.owner, gap.name, as_sibling=as_sibling)
            or self._may_mean_another(request)
            or is_sample(self._modules.at(request.importer), self._project)
        )
        return gap if not is_doubtful or worked_before(request, self._project) else None

    def describe(self, gap: Gap, request: Request, wanted: Sequence[str] = ()) -> Fault:
        """`wanted` holds the names that are asked of what is missing."""
        is_named = gap.owner and gap.owner not in self._layout.roots
        owner = self._layout.name(gap.owner) if gap.owner and is_named else ""
        owner = ".".join(filter(None, [owner, gap.class_name]))
        if gap.attribute_index is None:
            return self._missing_module(gap, owner, request, wanted)
        homes = self._project.view(Homes)
        places = [] if gap.class_name else homes.of_name(gap.name, request.importer, wanted)
        is_moved = len(places) == 1 and not homes.may_be_renamed(gap)
        return Fault(
            f"{owner}.{gap.name}".lstrip("."),
            f"`{owner or request.module}` has no `{gap.name}`",
            self._why_absent(gap) or self._what_became_of(gap, places),
            homes={gap.name: places[0]} if is_moved else {},
        )

    def _missing_module(
        self, gap: Gap, owner: str, request: Request, wanted: Sequence[str]
    ) -> Fault:
        homes, name = self._project.view(Homes), f"{owner}.{gap.name}".lstrip(".")
        places = homes.of_module(request.module.rpartition(".")[2], wanted, request.importer)
        # A new place stands for the whole path, so then the message names all of it.
        is_enough = owner and (request.module.endswith(gap.name) or not places)
        lack = f"there is no module `{name if is_enough else request.module}`"
        fault = Fault(name, lack, self._what_became_of(gap, places))
        if len(places) == 1:
            return fault._replace(module_home=places[0])
        found = {member: homes.of_name(member, request.importer) for member in wanted}
        return fault._replace(homes={key: only[0] for key, only in found.items() if len(only) == 1})

    def _why_absent(self, gap: Gap) -> str | None:
        owner, namespaces = self._modules.at(gap.owner), self._project.view(Namespaces)
        if not owner or gap.attribute_index is None or gap.class_name:
            return None
        if gap.name in namespaces.of(owner).versions:
            return "only Pythons that the project does not support bind it"
        for source in filter(None, namespaces.sources(owner, gap.name)):
            if why := WHY_ABSENT.get(namespaces.of(source).absent.get(gap.name, "")):
                return why
            for starred in filter(None, namespaces.starred_by(source)):
                is_held_back = not namespaces.exports(starred, gap.name)
                if is_held_back and namespaces.holders(starred, gap.name):
                    return f"`from {starred.name} import *` does not pass it on"
        return None

    def _what_became_of(self, gap: Gap, places: Sequence[str]) -> str:
        is_removed = was_removed(gap, self._project)
        if not is_removed and self._is_left_unstaged(gap):
            return "its file is not in the commit; `git add` it"
        if is_removed and (moved := self._new_among(places, gap)):
            return f"this change moved it to {_listed(moved)}"
        hints = ["this change removed it"] if is_removed else []
        closest = self._project.view(Homes).closest(gap)
        is_renamed = closest and (is_removed or self._project.view(Homes).may_be_renamed(gap))
        if places and len(places) <= _MOST_HOMES_NAMED and not is_renamed:
            verb = "did you mean {}?" if gap.attribute_index is None else "it is in {}"
            hints.append(verb.format(_listed(places)))
        elif closest:
            hints.append(f"did you mean `{closest}`?")
        return "; ".join(hints)

    def _is_left_unstaged(self, gap: Gap) -> bool:
        if gap.owner is None or not self._project.base_projects:
            return False
        path = self._project.root.joinpath(*gap.owner[len(self._layout.prefix) :], gap.name)
        return path.with_suffix(".py").is_file() or (path / "__init__.py").is_file()

    def _new_among(self, places: Sequence[str], gap: Gap) -> list[str]:
        """Return the places that the change made, or gave the missing name."""
        base = self._project.base_projects[0]
        attributes = [] if gap.attribute_index is None else [gap.name]
        requests = (Request(gap.owner or ("",), place, attributes) for place in places)
        return [request.module for request in requests if base.view(Finder).gap(request)]

    def _is_lost_top_level(self, gap: Gap, request: Request) -> bool:
        """Whether a change took away the top-level module, and nothing takes its place."""
        if not worked_before(request, self._project):
            return False
        importer, tree = self._modules.at(request.importer), self._project.tree
        libraries, earlier = self._project.view(Libraries), self._project.base_projects[0]
        # A copy of a library may give way to a requirement that is named otherwise.
        if libraries.may_supply(gap.name) or libraries.names - earlier.view(Libraries).names:
            return False
        if importer and importer.summary.edits_path and self._layout.top_levels(gap.name):
            return False
        root = self._layout.import_root(request.importer[:-1])[len(self._layout.prefix) :]
        path = "/".join([*root, gap.name])
        return tree.lacks(f"{path}.py") and not self._project.source.is_opaque(path)

    def _may_mean_another(self, request: Request) -> bool:
        """Whether an absolute name may start in a library, or in another module of that name."""
        top, *rest = request.module.split(".")
        if not top:
            return False
        found = self._layout.locate(request.importer, top)
        if found == request.importer and found not in self._layout.packages:
            return True
        package = self._modules.at(found)
        is_product = package and package.is_package and not package.is_support_code
        if not is_product and self._project.view(Libraries).may_supply(top):
            return True
        whole = request._replace(attributes=[*rest, *request.attributes])
        others = set(self._layout.top_levels(top)) - {found}
        importer, sibling = self._modules.at(request.importer), (*request.importer[:-1], top)
        if importer and (importer.is_script or request.from_test) and sibling in self._layout.files:
            others |= {sibling} - {found}  # Run directly, it finds its neighbours first.
        return any(not self._finder.gap_from(location, whole) for location in others)


def _listed(modules: Sequence[str]) -> str:
    shown = [f"`{module}`" for module in modules[:_MOST_HOMES_NAMED]]
    return " or ".join(shown)
