# What frameworks find by name, for dead-code and orphan-module. A `*` stands for any text.

# Modules that a framework imports. A pattern is the end of a module's path, without `.py`.
loaded-modules:
  # Django
  - admin
  - apps
  - models
  - management/commands/*
  - templatetags/*
  # Celery and other task queues, Wagtail and Haystack
  - tasks
  - celery
  - wagtail_hooks
  - search_indexes

# Modules in which a framework also looks public names up.
read-modules:
  # Django, and servers
  - settings
  - settings/*
  - urls
  - migrations/*
  - locale/*
  - asgi
  - wsgi
  - gunicorn*
  - locustfile
  # Alembic
  - env
  - versions/*
  # Sphinx, and Python itself
  - conf
  - sitecustomize
  - usercustomize
  # PyInstaller
  - __pyinstaller/*

# Functions and classes that something calls by their name, in any module.
called-names:
  - __*__
  # pytest
  - pytest_*
  - test_*
  - Test[A-Z]*
  - load_tests
  # Django, Flask, Pyramid and AWS Lambda
  - Command
  - create_app
  - make_app
  - includeme
  - lambda_handler
  # Sphinx, pylint, IPython and Jupyter
  - setup
  - register
  - "*load_ipython_extension"
  - "*_jupyter_*"
  # The launcher of PyTorch/XLA
  - _mp_fn

# Decorators that keep no record of what they are given. Any other may register it.
plain-decorators:
  - abc.abstractmethod
  - attr.define
  - attr.frozen
  - attr.s
  - attrs.define
  - attrs.frozen
  - builtins.classmethod
  - builtins.property
  - builtins.staticmethod
  - contextlib.asynccontextmanager
  - contextlib.contextmanager
  - dataclasses.dataclass
  - enum.unique
  - functools.cache
  - functools.cached_property
  - functools.lru_cache
  - functools.singledispatch
  - functools.total_ordering
  - functools.wraps
  - typing.final
  - typing.no_type_check
  - typing.overload
  - typing.runtime_checkable

# Bases that keep no record of their subclasses, as do those of the standard library.
plain-bases:
  - pydantic.BaseModel
  - pydantic.main.BaseModel

# The private methods that a subclass of these can override. Any other base may have any.
private-methods-of-bases:
  abc.*: []
  builtins.*: []
  collections.OrderedDict: []
  collections.namedtuple: [_asdict, _make, _replace]
  enum.*: []
  threading.Thread: [_bootstrap*, _delete, _reset_internal_locks, _set_*, _stop, _wait_for_*]
  typing.*: []
  django.apps.*: [_is_default_auto_field_overridden, _path_from_module]
  django.contrib.admin.*Admin:
    - _*_view
    - _create_formsets
    - _filter_actions_by_permissions
    - _get_*
    - _response_post_save
  django.contrib.admin.*Inline: [_get_form_for_get_fields, _has_any_perms_for_target_model]
  django.core.management.*: []
  django.db.models.Model:
    - _check_*
    - _do_insert
    - _do_update
    - _get_FIELD_display
    - _get_*_checks
    - _get_expr_references
    - _get_field_*_map
    - _get_next_or_previous_*
    - _*_pk_*
    - _parse_*params
    - _perform_*_checks
    - _prepare_related_fields_for_save
    - _save_parents
    - _save_table
    - _validate_force_insert
  django.views.View: [_allowed_methods]
  django.views.generic.*:
    [_allowed_methods, _get_current_*, _get_dated_items, _get_next_*, _get_weekday, _make_*date_lookup*]
  pydantic.BaseModel: [_calculate_keys, _copy_and_set_values, _get_value, _iter, _setattr_handler]
