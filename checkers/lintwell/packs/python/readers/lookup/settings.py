"""Finds the strings that Django, its add-ons and pytest load from well-known variables."""

import ast
import re
from collections.abc import Iterator

from lintwell.packs.python.facts import StringUse
from lintwell.packs.python.readers.names import NameResolver

_LOADED_SETTING = re.compile(
    r"pytest_plugins|default_app_config|handler\d{3}|MIDDLEWARE|ROOT_URLCONF|[AW]SGI_APPLICATION"
    r"|(?:INSTALLED|LOCAL|PROJECT)_APPS|AUTHENTICATION_BACKENDS|TEST_RUNNER|DATABASE_ROUTERS"
    r"|(?:EMAIL_BACKEND|SESSION_ENGINE|SESSION_SERIALIZER|MESSAGE_STORAGE|FORM_RENDERER)"
    r"|CSRF_FAILURE_VIEW|DEFAULT_(?:AUTO_FIELD|FILE_STORAGE|EXCEPTION_REPORTER\w*)"
    r"|FILE_UPLOAD_HANDLERS|PASSWORD_HASHERS|STATICFILES_(?:FINDERS|STORAGE)|CELERY_IMPORTS"
    r"|AUTH_PASSWORD_VALIDATORS|CACHES|CHANNEL_LAYERS|DATABASES|LOGGING|STORAGES|TEMPLATES"
    r"|REST_FRAMEWORK"
)
# In a setting that is a dictionary, the keys that lead to import paths.
_LOADED_KEY = re.compile(
    r"\(\)|class|BACKEND|ENGINE|builtins|context_processors|environment|loaders"
    r"|DEFAULT_\w+_(?:CLASS|CLASSES|BACKENDS)|EXCEPTION_HANDLER"
)


def loaded_by_settings(names: NameResolver) -> Iterator[tuple[ast.Constant, tuple[str, StringUse]]]:
    for name, bindings in names.globals.items():
        if not _LOADED_SETTING.fullmatch(name):
            continue
        for binding in bindings:
            # A setting that is made on some condition may name an optional part of the project.
            if not binding.site.guard and (value := getattr(binding.node, "value", None)):
                is_loaded = name != "TEMPLATES"  # Other code keeps file names under that name.
                for node in _strings(value, name, is_loaded=is_loaded):
                    yield node, (str(node.value), "load")


def _strings(node: ast.expr, setting: str, *, is_loaded: bool) -> Iterator[ast.Constant]:
    match node:
        case ast.Constant(str()) if is_loaded:
            yield node
        case ast.List(items) | ast.Tuple(items):
            for item in items:
                yield from _strings(item, setting, is_loaded=is_loaded)
        case ast.BinOp(left, ast.Add(), right):
            for operand in (left, right):
                yield from _strings(operand, setting, is_loaded=is_loaded)
        case ast.Dict(keys, values):
            for key, value in zip(keys, values, strict=True):
                label = str(getattr(key, "value", ""))
                is_validator = (setting, label) == ("AUTH_PASSWORD_VALIDATORS", "NAME")
                is_path = is_validator or bool(_LOADED_KEY.fullmatch(label))
                yield from _strings(value, setting, is_loaded=is_path)
