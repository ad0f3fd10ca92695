"""The start-up: what an application imports before any other module, as `django.setup()` does.

It is simulated, not run. A unit is a module or a package in that simulation.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from lintwell.core.project.paths import folder_of, folders_above, name_of
from lintwell.packs.python.crash.simulator import Simulator
from lintwell.packs.python.crash.state import Frame, StringList, Task
from lintwell.packs.python.crash.units import Unit, Units
from lintwell.packs.python.modules import Module, Modules

_DJANGO_ADMIN_APPS = ("django.contrib.admin", "django.contrib.admin.apps.AdminConfig")
_Tasks: TypeAlias = Iterator[tuple[Unit, Task]]
"""Tasks for the simulator, each with the module that it imports or runs."""


class Startup(NamedTuple):
    modules: tuple[Unit, ...] = ()
    manage_py: Unit | None = None
    """A Django project's manage.py. If it is set, `modules` holds only the settings."""
    on_newest: bool = False
    """Whether to simulate the newest supported Python, rather than the oldest."""
    is_assumed: bool = False
    """Whether nothing in the project declares it, so that a module may be imported without it."""

    def command(self, entry: Unit | None) -> str:
        """Return a shell command that starts up, and then imports `entry` if there is one."""
        if self.manage_py and entry:
            return f'python {self.manage_py.path} shell -c "{_import_source([entry])}"'
        if self.manage_py:
            return f"python {self.manage_py.path} check"
        units = [*self.modules, entry] if entry else self.modules
        return f'python -c "{_import_source(units)}"'

    def tasks(self, simulator: Simulator) -> _Tasks:
        for unit in self.modules:
            yield unit, simulator.importer.require(unit)
        if self.manage_py:
            yield from _django_setup(self.modules[0], simulator)


class StartupFinder:
    def __init__(self, units: Units) -> None:
        self._units = units
        self._modules = units.project.view(Modules)
        self._django_by_folder: dict[str, Startup] = {}
        for module in self._modules.all:
            if name_of(module.path) == "manage.py":
                manage_py = units.at(module.location)
                name = manage_py.program.django_settings
                if name and (settings := manage_py.find(name)):
                    self._django_by_folder[folder_of(module.path)] = Startup((settings,), manage_py)

    def for_module(self, module: Module) -> Startup:
        if names := module.settings.options["import-crash"]["preload"]:
            locations = [self._modules.locate_named(name, module, "preload") for name in names]
            return Startup(tuple(map(self._units.at, locations)))
        for folder in folders_above(module.path):
            if folder in self._django_by_folder:
                return self._django_by_folder[folder]
        models = _models_of_enclosing_apps(self._units.at(module.location))
        return Startup(models, is_assumed=bool(models))


def _models_of_enclosing_apps(unit: Unit | None) -> tuple[Unit, ...]:
    # A reusable Django application cannot be used until `django.setup()` has loaded its models.
    outermost_first: list[Unit] = []
    while unit:
        models = unit.child("models") if _has_import(unit.child("apps"), "django.apps") else None
        if models and _has_import(models, "django.db"):
            outermost_first.insert(0, models)
        unit = unit.parent
    return tuple(outermost_first)


def _has_import(unit: Unit | None, package: str) -> bool:
    statements = unit.module.imports if unit and unit.module else ()
    return any(statement.module.startswith(package) for statement in statements)


class _App(NamedTuple):
    """A Django application of the project, with the module and the name of its `AppConfig`."""

    package: Unit
    config: Unit | None
    config_class: str | None = None
    is_certain: bool = True
    """Whether it is installed whichever branches the settings take."""


def _django_setup(settings: Unit, simulator: Simulator) -> _Tasks:
    """Import every application, then their models, then call each `ready`, as Django does."""
    namespace = simulator.modules.namespace(settings)
    installed = namespace.values.get("INSTALLED_APPS") if namespace else None
    if not isinstance(installed, StringList):
        return
    apps = {}
    for name in installed.items:
        if app := _find_app(name, settings):
            apps[name] = app._replace(is_certain=name not in installed.uncertain_items)
    for app in apps.values():
        yield from _import_from_app(app, app.package, simulator)
        yield from _import_from_app(app, app.config, simulator)
    yield from _import_from_every_app("models", apps, simulator)
    for name in installed.items:
        if name in apps:
            yield from _call_ready(apps[name], simulator)
        for submodule in _autodiscovered(name, apps, simulator):
            yield from _import_from_every_app(submodule, apps, simulator)


def _import_from_every_app(name: str, apps: dict[str, _App], simulator: Simulator) -> _Tasks:
    for app in apps.values():
        yield from _import_from_app(app, app.package.child(name), simulator)


def _import_from_app(app: _App, unit: Unit | None, simulator: Simulator) -> _Tasks:
    if unit:
        task = simulator.importer.require(unit)
        yield unit, task if app.is_certain else simulator.maybe_run(task, unit)


def _call_ready(app: _App, simulator: Simulator) -> _Tasks:
    if not app.config or not (namespace := simulator.modules.namespace(app.config)):
        return
    methods = simulator.modules.program(app.config).ready
    for class_name, block in methods.items():
        task = simulator.importer.run_frame(Frame(namespace, block, is_writable=False))
        is_named = app.config_class == class_name
        is_default = app.config_class is None and len(methods) == 1
        if app.is_certain and (is_named or is_default):
            yield app.config, task
        elif is_named or not app.config_class:
            yield app.config, simulator.maybe_run(task, app.config)


def _autodiscovered(name: str, apps: dict[str, _App], simulator: Simulator) -> Sequence[str]:
    """Return the submodules that the application `name` imports from every application."""
    if name in apps and (config := apps[name].config):
        return simulator.modules.program(config).autodiscovers
    return ["admin"] if name in _DJANGO_ADMIN_APPS else []


def _find_app(name: str, settings: Unit) -> _App | None:
    """Return the application that an entry such as `shop` or `shop.apps.ShopConfig` installs."""
    if package := settings.find(name):
        return _App(package, package.child("apps"))
    module, _, config_class = name.rpartition(".")
    config = settings.find(module) if module else None
    if not config:
        return None
    is_package = config.is_package and config.location[-1] != "apps"
    return _App(config if is_package or not config.parent else config.parent, config, config_class)


def _import_source(units: Sequence[Unit]) -> str:
    names = [unit.name for unit in units]
    if all(part.isidentifier() for name in names for part in name.split(".")):
        return f"import {', '.join(names)}"
    return "; ".join(f"__import__({name!r})" for name in names)
