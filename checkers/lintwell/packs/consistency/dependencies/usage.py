"""Imports held against requirements, with nothing installed."""

import re
from functools import cache, cached_property

from lintwell.core.model.versions import Version, Versions
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.core import Core
from lintwell.packs.consistency.dependencies.distributions import (
    Distribution,
    Distributions,
    normalized,
)
from lintwell.packs.consistency.dependencies.survey import Survey
from lintwell.packs.python import standard
from lintwell.packs.python.facts import Import
from lintwell.packs.python.modules import Module, Modules

_AFFIXES = re.compile(r"^(?:python3?|py|django|flask)-?|-?(?:python3?|py|binary|sdk|lib|\d+)$")
_FRAMEWORK = re.compile(r"^(django|flask|pylint|pytest|sphinx)(?:contrib)?-")
_MODULES = (".py", ".pyi", ".pyx", ".so", ".c", ".cpp", ".rs")


def is_stubs(name: str) -> bool:
    return name.startswith("types-") or name.endswith("-stubs")


def _is_named_after(name: str, other: str) -> bool:
    """With or without the number of its generation."""
    return name.startswith((f"{other}-", f"{other.rstrip('0123456789')}-"))


class Dependencies:
    def __init__(self, project: Project) -> None:
        self._project = project
        self.distributions = project.view(Distributions)
        self._table = table = project.catalogue.table("data/distributions")
        self._tools = re.compile("|".join(table["never-imported"].split()))
        self._given = set(table["never-installed"].split())
        self._standard = {
            *standard.modules(),
            *table["once-standard"].split(),
            *table["added"],
        }
        self._imported_by = cache(self._read_imports)
        self._at_hand = cache(self._find_at_hand)
        self.core = cache(lambda home: Core(home, self.shipped(home), project))
        self.provides = cache(self._provides)
        self.strangers = cache(self._strangers)
        self.has_strange_host = cache(self._has_strange_host)

    @cached_property
    def survey(self) -> Survey:
        return Survey()

    def is_known(self, name: str) -> bool:
        """Whether the names of its modules are."""
        return bool(self.survey.entry(name).modules) or name in self._table["import-names"]

    def is_known_import(self, module: str) -> bool:
        """Whether it is too widely used to be the name of anything else."""
        return module.partition(".")[0] in self.survey.common_modules

    def distribution_of(self, module: str) -> str | None:
        """The one that most likely provides it, if its name is another."""
        owners = self.survey.owners_of(module)
        match [name for name in owners if module in self.survey.entry(name).common] or owners:
            case [only] if normalized(module) not in owners:
                return only
        return None

    def is_tool(self, name: str) -> bool:
        """A server, a driver or a plugin, which does its work without being imported."""
        return is_stubs(name) or bool(self._tools.fullmatch(name))

    def is_passed_in(self, name: str) -> bool:
        """Code can work on its objects without importing it."""
        return name in self._table["passed-in"].split()

    def import_names(self, name: str) -> list[str]:
        hidden = self._table["import-names"].get(name, "").split()
        return [*self.survey.entry(name).modules, *hidden] or [name.replace("-", "_")]

    def _provides(self, name: str, module: str) -> bool:
        """By the survey, or else by a likeness of names."""
        top, dotted = module.partition(".")[0], f"{module}.".lower()
        if is_stubs(name):
            return False
        if self.is_known(name):
            names = (name.replace("-", "_"), *self.import_names(name))
            return any(dotted.startswith(f"{i.lower()}.") for i in names)
        key = normalized(top).strip("-")
        is_alike = _AFFIXES.sub("", name).replace("-", "") == _AFFIXES.sub("", key).replace("-", "")
        is_part = f"-{key}-" in f"-{name}-" or (
            key.startswith(name) and not self.is_known_import(top)
        )
        return is_alike or is_part or normalized(module).startswith(name)

    def lacking_on(self, module: str, versions: Versions) -> Version | None:
        """The version that brought a standard module, if one of these is older."""
        since = self._table["added"].get(module.partition(".")[0])
        return (
            Version.parse(since) if since and versions & ~Version.parse(since).and_later else None
        )

    def is_foreign(self, module: Module, statement: Import) -> bool:
        """Neither standard nor the project's."""
        top = statement.module.partition(".")[0]
        is_given = not top or top in self._standard or top in self._given
        return not is_given and not self._is_own(module, statement)

    def supplies(self, home: Distribution, name: str) -> bool:
        """Whether a requirement has it, or an extra of one, or a program that loads the code."""
        top = name.partition(".")[0]
        if top in self._standard and top not in self._table["added"]:
            return True
        return any(self.provides(n, name) or self.provides(n, top) for n in self._at_hand(home))

    def is_imported(self, name: str, home: Distribution) -> bool:
        return any(self.provides(name, imported) for imported in self._imported_by(home))

    def is_accounted_for(self, name: str, home: Distribution) -> bool:
        """`import django` does not tell what `django-tasks` installs."""
        if self.is_known(name) or self.is_tool(name):
            return True
        rare = (i for i in self._imported_by(home) if not self.is_known_import(i))
        return any(self.provides(name, imported) for imported in rare)

    def _strangers(self, home: Distribution) -> set[str]:
        """The top-level modules that it imports, and that none of its requirements accounts for."""
        statements = ((m, s) for m in self.shipped(home) for s in m.imports if not s.guarded)
        foreign = {
            ".".join([s.module, *s.names[:1]]) for m, s in statements if self.is_foreign(m, s)
        }
        return {name.partition(".")[0] for name in foreign if not self.supplies(home, name)}

    def exposure(self) -> set[tuple[str, bool, bool, bool]]:
        """Each module's path, with all that `Core` says of it."""
        homes = (home for home in self.distributions.all.values() if home.is_measured)
        placed = ((module, self.core(home)) for home in homes for module in self.shipped(home))
        return {(m.path, core.enters(m), core.has(m), core.offers(m)) for m, core in placed}

    def _has_strange_host(self, home: Distribution) -> bool:
        """It is a plugin of a program whose own requirements are unknown."""
        own = tuple({normalized(m.name.partition(".")[0]) for m in self.shipped(home)})
        return any(not (self.is_known(name) or name.startswith(own)) for name in self._hosts(home))

    def comes_anyway(self, top: str, home: Distribution) -> bool:
        """It is installed for every user, because some requirement needs it."""
        installed = self.survey.installed_with(r.name for _, r in home.at_run_time)
        return not installed.isdisjoint(self.survey.owners_of(top))

    def may_be_own(self, top: str, module: Module) -> bool:
        """A file of that name somewhere, which a script or an edit of `sys.path` may reach."""
        is_rare = not self.is_known_import(top)
        if is_rare and not self._project.tree.lacks(f"{top}.py"):  # Git may ignore local settings.
            return True
        reaches = module.is_script or self._edits_path or is_rare
        return reaches and top in self._own_names

    def member_behind(self, module: Module, statement: Import) -> Distribution | None:
        """The project's other distribution that an import leads into."""
        location = self._project.view(Modules).layout.locate(module.location, statement.module)
        other = self._project.view(Modules).at(location)
        home = self.distributions.for_module(other) if other else None
        return (
            home
            if home and home.name and home is not self.distributions.for_module(module)
            else None
        )

    def shipped(self, home: Distribution) -> list[Module]:
        modules = filter(self.distributions.ships, self.distributions.modules[home])
        return [module for module in modules if module.role == "source"]

    def _find_at_hand(self, home: Distribution) -> set[str]:
        """A folder's bare list adds to that of the distribution around it."""
        outer = self.distributions.nearest(home.folder)
        inherited = outer.available if outer.manifests and not home.manifests else ()
        extras = self.survey.offered_by(home.with_extras)
        name = normalized(home.name or "")
        hosts = self._hosts(home)
        of_hosts = (self.survey.entry(host).needs for host in hosts)
        own = inherited, _FRAMEWORK.findall(name), hosts, extras, self._cores(home)
        names = home.available.union(*own, *of_hosts)
        return names.union(*(self._table["interfaces"].get(n, "").split() for n in names))

    def _hosts(self, home: Distribution) -> set[str]:
        """The programs that load it, or that it is named after, as flask-login is."""
        name = normalized(home.name or "")
        members = {normalized(member.name or "") for member in self.distributions.all.values()}
        others = home.available - members
        return home.plugin_hosts.union(n for n in others if _is_named_after(name, n))

    def _cores(self, home: Distribution) -> set[str]:
        """What its requirements are named after, as rich-click is, or built around, as boto3 is."""
        pairs = ((name, need) for name in home.available for need in self.survey.entry(name).needs)
        return {
            need
            for name, need in pairs
            if (need.endswith("core") and need[:4] == name[:4]) or f"{need}-" in f"{name}-"
        }

    def _is_own(self, module: Module, statement: Import) -> bool:
        """A folder of the project's may share its name with a library, as a namespace does."""
        layout = self._project.view(Modules).layout
        names = statement.module.partition(".")[0], statement.module
        return any(layout.locate(module.location, name) in layout.files for name in names)

    def _read_imports(self, distribution: Distribution) -> set[str]:
        """Every absolute name in its imports, whoever's it is."""
        statements = [s for m in self.distributions.modules[distribution] for s in m.imports]
        names = {s.module for s in statements} | {
            f"{s.module}.{n}" for s in statements for n in s.names
        }
        return {name for name in names if not name.startswith(".")}

    @cached_property
    def _own_names(self) -> set[str]:
        parts = (part for path in self._project.source.paths() for part in path.split("/"))
        return {
            part.partition(".")[0] for part in parts if "." not in part or part.endswith(_MODULES)
        }

    @cached_property
    def _edits_path(self) -> bool:
        return any(
            module.summary.edits_path and module.role == "source" and not module.is_support_code
            for module in self._project.view(Modules).all
        )
