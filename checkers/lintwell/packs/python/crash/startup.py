"""What an application imports before any one of its modules is asked for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from lintwell.core.project.paths import folder_of, folders_above, name_of
from lintwell.packs.python.crash.machine import Machine
from lintwell.packs.python.crash.state import Frame, Strings, Task
from lintwell.packs.python.crash.units import Unit, Units
from lintwell.packs.python.modules import Module, Modules

_ADMIN = ("django.contrib.admin", "django.contrib.admin.apps.AdminConfig")


class Startup(NamedTuple):
    modules: tuple[Unit, ...] = ()
    manage: Unit | None = None
    """For Django: its manage.py. The one module is then the settings."""
    newest: bool = False
    """Whether to take the newest supported Python."""
    is_assumed: bool = False
    """Nothing in the project declares it, so a module may be imported without it."""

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
            for module in units.project.view(Modules).all
            if name_of(module.path) == "manage.py"
            and (name := (manage := units.at(module.location)).program.django_settings)
            and (settings := manage.find(name))
        }

    def of(self, module: Module) -> Startup:
        if names := module.settings.options["import-crash"]["preload"]:
            project = self._units.project
            return Startup(
                tuple(
                    self._units.at(project.view(Modules).named(name, module, "preload"))
                    for name in names
                )
            )
        for folder in folders_above(module.path):
            if folder in self._django:
                return self._django[folder]
        models = _own_models(self._units.at(module.location))
        return Startup(models, is_assumed=bool(models))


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


class _App(NamedTuple):
    """An installed application that is in the project."""

    package: Unit
    config: Unit | None
    config_class: str | None = None
    certain: bool = True


def _django_setup(settings: Unit, machine: Machine) -> Iterator[tuple[Unit, Task]]:
    """`django.setup()` imports every application, then their models, then calls each `ready`."""
    namespace = machine.modules.namespace(settings)
    installed = namespace and namespace.values.get("INSTALLED_APPS")
    if not isinstance(installed, Strings):
        return
    apps = {
        name: app._replace(certain=name not in installed.doubtful)
        for name in installed.items
        if (app := _application(name, settings))
    }
    imports = [(app, unit) for app in apps.values() for unit in (app.package, app.config)]
    imports += [(app, app.package.child("models")) for app in apps.values()]
    yield from _imported(imports, machine)
    yield from _all_ready(installed.items, apps, machine)


def _all_ready(
    names: Iterable[str], apps: Mapping[str, _App], machine: Machine
) -> Iterator[tuple[Unit, Task]]:
    for name in names:
        yield from _ready(apps[name], machine) if name in apps else ()
        found = _discovered_by(name, apps, machine)
        yield from _imported(
            [(a, a.package.child(c)) for c in found for a in apps.values()], machine
        )


def _imported(
    imports: Iterable[tuple[_App, Unit | None]], machine: Machine
) -> Iterator[tuple[Unit, Task]]:
    for app, unit in imports:
        if unit:
            task = machine.importer.require(unit)
            yield unit, task if app.certain else machine.perhaps(task, unit)


def _ready(app: _App, machine: Machine) -> Iterator[tuple[Unit, Task]]:
    namespace = app.config and machine.modules.namespace(app.config)
    if not app.config or not namespace:
        return
    methods = machine.modules.program(app.config).ready
    for name, block in methods.items():
        task = machine.importer.enter(Frame(namespace, block, writable=False))
        if app.certain and app.config_class in (name, None if len(methods) == 1 else name):
            yield app.config, task
        elif not app.config_class or app.config_class == name:
            yield app.config, machine.perhaps(task, app.config)


def _discovered_by(name: str, apps: Mapping[str, _App], machine: Machine) -> Sequence[str]:
    if name in apps and (config := apps[name].config):
        return machine.modules.program(config).discovers
    return ["admin"] if name in _ADMIN else []


def _application(name: str, settings: Unit) -> _App | None:
    """For `shop` or `shop.apps.ShopConfig`."""
    if package := settings.find(name):
        return _App(package, package.child("apps"))
    module, _, config_class = name.rpartition(".")
    config = settings.find(module) if module else None
    if not config:
        return None
    is_package = config.is_package and config.location[-1] != "apps"
    return _App(config if is_package or not config.parent else config.parent, config, config_class)


def _import(units: Sequence[Unit]) -> str:
    names = [unit.name for unit in units]
    if all(part.isidentifier() for name in names for part in name.split(".")):
        return f"import {', '.join(names)}"
    return "; ".join(f"__import__({name!r})" for name in names)
