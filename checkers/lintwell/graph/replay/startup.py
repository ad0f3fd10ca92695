"""What an application imports before any one of its modules is asked for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from lintwell.graph.replay.machine import Machine
from lintwell.graph.replay.state import Frame, Strings, Task
from lintwell.graph.replay.units import Unit, Units
from lintwell.project.discovery import folder_of, name_of
from lintwell.project.files import Module

_Apps: TypeAlias = dict[str, tuple[Unit, Unit | None]]
"""The installed applications that are in the project: each one's package and configuration."""

_ADMIN = ("django.contrib.admin", "django.contrib.admin.apps.AdminConfig")


class Startup(NamedTuple):
    modules: tuple[Unit, ...] = ()
    manage: Unit | None = None
    """For Django: its manage.py. The one module is then the settings."""

    def command(self, entry: Unit | None) -> str:
        """One that imports `entry` after the start-up, or only starts up."""
        if self.manage and not entry:
            return f"python {self.manage.path} check"
        if self.manage and entry:
            return f'python {self.manage.path} shell -c "{_import([entry])}"'
        return f'python -c "{_import([*self.modules, *filter(None, [entry])])}"'

    def tasks(self, machine: Machine) -> Iterator[tuple[Unit, Task]]:
        """Each piece of it, with the module that it imports or runs."""
        yield from ((unit, machine.importer.require(unit)) for unit in self.modules)
        if self.manage:
            yield from _django_setup(self.modules[0], machine)


class Startups:
    def __init__(self, units: Units) -> None:
        self._units = units
        self._django = {
            folder_of(module.path): Startup((settings,), manage)
            for module in units.project.modules
            if name_of(module.path) == "manage.py"
            and (name := (manage := units.at(module.location)).program.django_settings)
            and (settings := manage.find(name))
        }

    def of(self, module: Module) -> Startup:
        if names := module.settings.options["import-crash"]["preload"]:
            project = self._units.project
            return Startup(
                tuple(self._units.at(project.named(name, module, "preload")) for name in names)
            )
        folder = folder_of(module.path)
        while folder and folder not in self._django:
            folder = folder_of(folder)
        return self._django.get(folder) or Startup(_own_models(self._units.at(module.location)))


def _own_models(unit: Unit | None) -> tuple[Unit, ...]:
    """A reusable Django application cannot be used until `django.setup()` has loaded its models."""
    found: list[Unit] = []
    while unit:
        if _imports(unit.child("apps"), "django.apps") and (models := unit.child("models")):
            found[:0] = [models] if _imports(models, "django.db") else []
        unit = unit.parent
    return tuple(found)


def _imports(unit: Unit | None, package: str) -> bool:
    statements = unit.module.imports if unit and unit.module else ()
    return any(statement.module.startswith(package) for statement in statements)


def _django_setup(settings: Unit, machine: Machine) -> Iterator[tuple[Unit, Task]]:
    """`django.setup()` imports every application, then their models, then calls each `ready`."""
    namespace = machine.modules.namespace(settings)
    installed = namespace and namespace.values.get("INSTALLED_APPS")
    names = installed.items if isinstance(installed, Strings) else ()
    apps = {name: app for name in names if (app := _application(name, settings))}
    require = machine.importer.require
    for package, config in apps.values():
        yield from ((unit, require(unit)) for unit in (package, config) if unit)
    yield from ((unit, require(unit)) for unit in _submodules(apps, "models"))
    yield from _ready(names, apps, machine)


def _ready(names: Sequence[str], apps: _Apps, machine: Machine) -> Iterator[tuple[Unit, Task]]:
    require = machine.importer.require
    for name in names:
        config = apps[name][1] if name in apps else None
        if config and (namespace := machine.modules.namespace(config)):
            ready = machine.modules.program(config).ready
            yield config, machine.importer.enter(Frame(namespace, ready, writable=False))
        if name in _ADMIN:
            yield from ((unit, require(unit)) for unit in _submodules(apps, "admin"))


def _application(name: str, settings: Unit) -> tuple[Unit, Unit | None] | None:
    """The package and the module of its configuration, for `shop` or `shop.apps.ShopConfig`."""
    if package := settings.find(name):
        return package, package.child("apps")
    config = settings.find(name.rpartition(".")[0]) if "." in name else None
    if not config:
        return None
    is_package = config.is_package and config.location[-1] != "apps"
    return config if is_package or not config.parent else config.parent, config


def _submodules(apps: _Apps, name: str) -> list[Unit]:
    return [child for package, _ in apps.values() if (child := package.child(name))]


def _import(units: Sequence[Unit]) -> str:
    names = [unit.name for unit in units]
    if all(part.isidentifier() for name in names for part in name.split(".")):
        return f"import {', '.join(names)}"
    return "; ".join(f"__import__({name!r})" for name in names)
