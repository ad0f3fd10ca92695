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

# Bases that leave no private method for a subclass to fill in.
bases-without-private-methods:
  - abc.*
  - builtins.*
  - collections.OrderedDict
  - collections.namedtuple
  - enum.*
  - threading.Thread
  - typing.*
  - django.apps.*
  - django.contrib.admin.*
  - django.core.management.*
  - django.db.models.Model
  - django.views.*
  - pydantic.BaseModel
