from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import notebook

APPLICATION = {
    "pyproject.toml": "[project]\nname = 'shop'\nscripts.shop = 'shop.cli:main'",
    "shop/__init__.py": "",
    "shop/cli.py": "def main(): ...",
}
LIBRARY = {"pyproject.toml": "[project]\nname = 'shop'", "shop/__init__.py": ""}

IN_ONE_MODULE = {
    "recursion and chains": """
        def _even(n): return _odd(n)  # hit
        def _odd(n): return _even(n)  # hit
        def _depth(tree): return _depth(tree)
        def public(): return _depth(1)
        """,
    "a local variable or an attribute of the same name": """
        def _size(): ...  # hit
        def _name(): ...  # hit
        def public(_size, thing): return _size, thing._name
        """,
    "defaults, annotations and class bodies": """
        def _default(): ...
        class _Hint: ...
        class _Quoted: ...
        class _Inner: ...
        class _Commented: ...
        def _field(): ...
        Alias = list["_Inner | None"]
        def public(a: _Hint = _default(), b: "list[_Quoted]" = None):
            c = None  # type: _Commented
        class Public:
            _field = _field
        """,
    "prose": """
        def _old(): ...  # hit
        def public():
            "This replaces shop.m._old."
            print("_old is gone")  # _old()
        """,
    "__all__": """
        __all__ = ["_listed"]
        def _listed(): ...
        def _unlisted(): ...  # hit
        """,
    "overloads and branches are one finding": """
        import sys
        from typing import overload
        @overload
        def _parse(x: int): ...  # hit
        def _parse(x): ...
        if sys.platform == "win32":
            def _home(): ...
            def _drive(): ...  # hit
        else:
            def _home(): ...
            def _drive(): ...
        HOME = _home()
        """,
    "a fallback for an import": """
        try:
            from fast import _dumps
        except ImportError:
            def _dumps(): ...
        def public(): return _dumps()
        """,
    "decorators": """
        import functools
        HANDLERS = []
        def _register(function):
            HANDLERS.append(function)
            return function
        def _timed(function):  # hit
            @functools.wraps(function)
            def wrapper(*args): return function(*args)
            return wrapper
        def _route(path):
            def add(function):
                HANDLERS.append(function)
                return function
            return add
        @_register
        def _registered(): ...
        @_route("/")
        def _routed(): ...
        @_timed
        def _wrapped(): ...  # hit
        @functools.lru_cache(2)
        def _cached(): ...  # hit
        @functools.singledispatch
        def show(thing): ...
        @show.register
        def _show_int(thing: int): ...
        """,
    "bases": """
        import abc, dataclasses, framework
        class Hooked:
            def __init_subclass__(cls): ...
        class Listed: ...
        class Asking:
            @classmethod
            def kinds(cls): return cls.__subclasses__()
        class Meta(type): ...
        class Made(metaclass=Meta): ...
        class Plain(abc.ABC): ...
        KINDS = Listed.__subclasses__
        Base = framework.declarative_base()
        class Middle(Hooked): ...
        class _A(Middle): ...
        class _B(Listed): ...
        class _C(Asking): ...
        class _D(Made): ...
        class _E(framework.Model): ...
        class _F(Base): ...
        class _G(Plain): ...  # hit
        class _H(ValueError): ...  # hit
        @dataclasses.dataclass
        class _I: ...  # hit
        """,
    "globals by prefix": """
        def _do_add(): ...
        def _other(): ...  # hit
        def public(name): return globals()["_do_" + name]()
        """,
    "all globals": """
        def _check_a(): ...
        CHECKS = [f for name, f in globals().items() if name.startswith("_check")]
        """,
    "its own module": """
        import sys
        def _on_start(): ...
        def _other(): ...  # hit
        def public(event): return getattr(sys.modules[__name__], "_on_%s" % event)
        """,
    "eval and doctests": """
        def _evaluated(): ...
        def _shown(): ...
        def public():
            '''
            >>> _shown()
            '''
            return eval("_evaluated() + 1")
        """,
    "hooks": """
        def __getattr__(name): return _lazy(name)
        def _lazy(name): ...
        def _jupyter_server_extension_points(): ...
        """,
    "methods": """
        import framework
        class Cart:
            def _unused(self): ...  # hit
            def __hidden(self): ...  # hit
            @staticmethod
            def _static(): ...  # hit
            def _called(self): ...
            def __mangled(self): ...
            def _get(self): ...
            def _on_add(self): ...
            def _spelled(self): ...
            def _repr_html_(self): ...
            @framework.listener
            def _listening(self): ...
            size = property(_get)
            def public(self, event):
                name = f"_on_{event}"
                return self._called(), getattr(self, name), getattr(self, "_spelled")
        Cart()._Cart__mangled()
        class View(framework.View):
            def _overridden(self): ...
        class Mixin:
            def _mixed_in(self): ...
        class Both(Mixin, framework.View): ...
        class _Dead:  # hit
            def _inside(self): ...
        """,
    "methods that are listed": """
        class Checker:
            def _check_size(self): ...
            def _other(self): ...  # hit
            def run(self):
                return [getattr(self, n) for n in dir(self) if n.startswith("_check")]
        """,
    "methods that a pattern lists": """
        import re
        class Checker:
            def _rule_size(self): ...
            def _other(self): ...  # hit
            def run(self):
                return [getattr(self, n) for n in dir(self) if re.match(r"_rule_\\w+", n)]
        """,
    "a computed name in lower case": """
        class Client:
            def _get(self): ...
            def send(self, verb): return getattr(self, f"_{verb}".lower())
        """,
    "the private methods of a base that is known": """
        from django.db import models
        class Order(models.Model):
            def _perform_unique_checks(self, checks): ...
            def _old_total(self): ...  # hit
        """,
    "names that are not ASCII": """
        def _größe(): ...  # hit
        """,
}


@pytest.mark.parametrize("code", IN_ONE_MODULE.values(), ids=IN_ONE_MODULE)
def test_in_one_module(project, code):
    project.write({**LIBRARY, "shop/m.py": code})
    assert project.places("dead-code") == project.marked()


USERS = {
    "an import": ("shop/user.py", "from shop.m import _f\n_f()"),
    "an unused import": ("shop/user.py", "from .m import _f"),
    "an alias": ("shop/user.py", "from .m import _f as g\ndef public(): g()"),
    "an attribute": ("shop/user.py", "import shop.m\ndef public(): shop.m._f()"),
    "an import in a function": ("shop/user.py", "def public():\n  from . import m\n  m._f()"),
    "a module that is stored": ("shop/user.py", "from . import m\nALL = [m]\nALL[0]._f()"),
    "a module that is loaded": ("shop/user.py", "def public(n): __import__(n)._f()"),
    "one of two modules": ("shop/u.py", "try: import x as i\nexcept: import shop.m as i\ni._f()"),
    "a test": ("tests/test_m.py", "from shop import m\ndef test(): m._f()"),
    "a mock": ("tests/test_m.py", "from shop import m\ndef test(p): p.setattr(m, '_f', 1)"),
    "a mock's path": ("tests/test_m.py", "def test(patch): patch('shop.m._f')"),
    "an example": ("examples/a.py", "from shop.m import _f\ndef _never_called(): _f()"),
    "a changed path": ("tools/a.py", "import m\nm._f()"),
    "code in a string": ("shop/user.py", "CODE = 'from shop.m import _f; _f()'"),
    "a stub": ("shop/m.pyi", "def _f() -> None: ..."),
    "YAML": ("jobs.yaml", "nightly:\n  call: shop.m._f"),
    "a Procfile": ("Procfile", "web: gunicorn shop.m:_f"),
    "a document's directive": ("docs/a.rst", ".. autofunction:: shop.m._f"),
    "a document's example": ("README.md", "```python\nfrom shop.m import (\n  _f,\n)\n```"),
    "Cython": ("shop/fast.pyx", "from shop.m import _f"),
    "a file that cannot be parsed": ("shop/user.py", "from shop.m import _f\ndef ("),
    "an excluded file": ("old/user.py", "from shop.m import _f"),
    "an alias in an excluded file": ("old/user.py", "import shop.m as other\nother._f()"),
    "a star in an excluded file": ("old/user.py", "from shop.m import *\n_f()"),
    "a Dockerfile's variant": ("Dockerfile.prod", "CMD gunicorn shop.m:_f"),
    "Flask's variables": (".flaskenv", "FLASK_APP=shop/m.py:_f"),
    "a script for mod_wsgi": ("app.wsgi", "from shop.m import _f as application"),
    "a line magic": ("a.ipynb", notebook("from shop import m as u", "%lprun -f u._f u._f()")),
    "a shell line": ("a.ipynb", notebook("import shop.m as u", "!echo {u._f()}")),
    "a cell that cannot be parsed": ("a.ipynb", notebook("from shop import m", "m._f(")),
    "a cell that writes a file": ("a.ipynb", notebook("%%writefile b.py\nfrom shop.m import _f")),
    "a module that is run": ("a.ipynb", notebook("%run -i shop/m.py --fast", "_f()")),
    "a notebook that is run": ("a.ipynb", notebook("%run ./setup.ipynb", "m._f()")),
    "run without its sign": ("a.ipynb", notebook("run shop/m.py", "_f()")),
    "run as a call": ("a.ipynb", notebook("get_ipython().run_line_magic('run', 'm.py')", "_f()")),
    "run in a conflict": ("a.ipynb", b"<<<<\n" + notebook("%run shop/m.py", "_f()")),
    "a continued import": ("old/user.py", "from shop.m import \\\n  _f"),
    "an indented table": ("a.toml", "[tool.ruff]\n  x = 1\n  [tool.job]\n  call = 'shop.m._f'"),
    "an excluded notebook": ("old/a.ipynb", notebook("from shop.m import _f")),
    "a notebook with a conflict": ("a.ipynb", b"<<<<\n" + notebook("x\nfrom shop.m import _f")),
    "a notebook for Python 2": (
        "a.ipynb",
        notebook("from shop.m import _f\nprint _f()", kernelspec={"name": "python2"}),
    ),
}


@pytest.mark.parametrize(("path", "text"), USERS.values(), ids=USERS)
def test_what_keeps_a_function_alive(project, path, text):
    project.write({**LIBRARY, "shop/m.py": "def _f(): ...\ndef _dead(): ...", path: text})
    project.configure("exclude = ['old']")
    findings = project.findings("--select", "dead-code")
    assert [f["symbol"] for f in findings if f["rule"] == "dead-code"] == ["_dead"]


def test_names_are_resolved_across_modules(project):
    project.write(
        {
            **APPLICATION,
            "shop/cli.py": """
                from shop import text, prices as p
                from shop.stars import *
                from shop.text import quote as q
                def main(page): return p.render(), page.render(), starred()
                def export(): return q(), text.escape()  # hit
                """,
            "shop/prices.py": "def render(): ...",
            "shop/stars.py": "from shop.deeper import *",
            "shop/deeper.py": "def starred(): ...\ndef unstarred(): ...  # hit",
            "shop/text.py": """
                def render(): ...  # hit
                def quote(): ...  # hit
                def escape(): ...  # hit
                """,
            "NOTES.md": "We no longer call shop.text.render.",
        }
    )
    assert project.places("dead-code") == project.marked()
    (finding,) = project.findings("--select", "dead-code", "shop/deeper.py")
    assert finding["message"] == "nothing uses the function `unstarred`"
    messages = [f["message"] for f in project.findings("--select", "dead-code", "shop/text.py")]
    assert messages[:2] == [
        "nothing uses the function `render`",
        "only dead code uses the function `quote`",
    ]


def test_a_library_exports_names_from_its_private_modules(project):
    project.write(
        {
            **LIBRARY,
            "shop/__init__.py": "from ._cart import Cart\nfrom ._tax import *",
            "shop/_cart.py": "class Cart: ...\nclass Draft: ...  # hit",
            "shop/_tax.py": "def vat(): ...\ndef _rate(): ...  # hit",
        }
    )
    assert project.places("dead-code") == project.marked()


def test_a_method_may_be_used_from_another_file(project):
    methods = "".join(f"  def {name}(self): ...\n" for name in ("_a", "_b", "_c", "_visit_d"))
    project.write(
        {
            **LIBRARY,
            "shop/cart.py": f"class Cart:\n{methods}  def _dead(self): ...  # hit",
            "shop/user.py": "def f(cart, x): return cart._a(), getattr(cart, '_visit_' + x)",
            "shop/sub.py": "class Other:\n  def _b(self): ...",
            "shop/page.html": "{{ cart._c() }} _dead",
        }
    )
    assert project.places("dead-code") == project.marked()


def test_public_names_that_unseen_code_may_use(project):
    function = "def run(): ...\ndef _dead(): ...  # hit"
    project.write(
        {
            **APPLICATION,
            "shop/cli.py": """
                import framework
                from shop import hooks, settings, used
                def main(): framework.add(hooks), framework.load("shop.named"), used.X
                """,
            "shop/used.py": """
                X = 1
                def pytest_configure(): ...
                def for_old_plugins(): print("This is deprecated.")
                def run(): ...  # hit
                """,
            **{f"shop/{name}.py": function for name in ("hooks", "settings", "named", "alone")},
        }
    )
    assert project.places("dead-code") == project.marked()


NO_LOADERS = {
    "mypy's overrides": ("mypy.toml", "[[tool.mypy.overrides]]\nmodule = ['shop.m']"),
    "mypy's sections": ("mypy.ini", "[mypy-shop.m]\nignore_errors = True"),
    "a logger": ("shop/__init__.py", "LOGGING = {'loggers': {'shop.m': {}}}"),
    "a logger in YAML": ("log.yaml", "loggers:\n  shop.m:\n    level: INFO"),
    "a logger in INI": ("log.ini", "[logger_m]\nqualname = shop.m"),
    "ruff's settings": ("ruff.toml", "lint.isort.known-first-party = ['shop.m']"),
}


@pytest.mark.parametrize(("path", "text"), NO_LOADERS.values(), ids=NO_LOADERS)
def test_what_names_a_module_without_using_all_of_it(project, path, text):
    project.write({**APPLICATION, "shop/m.py": "app = 1\ndef old(): ...  # hit", path: text})
    project.write({"shop/cli.py": "from shop.m import app\nmain = app"})
    assert project.places("dead-code") == project.marked()


def test_a_server_uses_only_the_variable_that_it_names(project):
    project.write({**APPLICATION, "shop/m.py": "app = 1\ndef old(): ...  # hit"})
    project.write({"Dockerfile": "CMD uvicorn shop.m:app"})
    assert project.places("dead-code") == project.marked()


COMMAND = "[project]\nname = 'shop'\nscripts.shop = 'shop.cli:main'\n"
LIBRARIES = "Topic :: Software Development :: Libraries"
PROJECT_TYPES = {
    "a command": ({}, True),
    "no command": (LIBRARY, False),
    "a server": ({**LIBRARY, "manage.py": ""}, True),
    "never packaged": ({"pyproject.toml": "", "main.py": ""}, True),
    "nothing to go by": ({"pyproject.toml": ""}, False),
    "types": ({"shop/py.typed": ""}, False),
    "exports": ({"shop/__init__.py": "from .m import A, B"}, False),
    "documented": ({"README.md": "    from shop.m import A"}, False),
    "for end users": (
        {
            "pyproject.toml": f"{COMMAND}classifiers = ['Intended Audience :: End Users/Desktop']",
            "shop/py.typed": "",
        },
        True,
    ),
    "a library's classifier": (
        {"pyproject.toml": f"{COMMAND}classifiers = ['{LIBRARIES}']"},
        False,
    ),
    "said to be a library": ({"lintwell.toml": "rules.dead-code.project-type = 'library'"}, False),
    "said to be an application": (
        {**LIBRARY, "lintwell.toml": "rules.dead-code.project-type = 'application'"},
        True,
    ),
}


@pytest.mark.parametrize(("files", "is_application"), PROJECT_TYPES.values(), ids=PROJECT_TYPES)
def test_public_names_are_dead_only_in_an_application(project, files, is_application):
    code = {"shop/cli.py": "import shop.m\nmain = 1", "shop/m.py": "def f(): ...\nA = B = 1"}
    project.write({**APPLICATION, **code, **files})
    assert bool(project.places("dead-code")) == is_application


def test_a_wrong_project_type_is_an_error(project):
    project.write(LIBRARY).configure("rules.dead-code.project-type = 'app'")
    run = project.lintwell("check")
    assert run.status == 2
    assert "expected 'auto', 'application' or 'library', not 'app'" in run.err


def test_keep(project):
    code = "def _on_a(): _b()\ndef _b(): ...\ndef _c(): ...  # hit\nclass A:\n  def _m(self): ..."
    project.write({**LIBRARY, "shop/m.py": code, "shop/hooks.py": "def _d(): ..."})
    project.configure("rules.dead-code.keep = ['shop.m._on_*', 'A._m', 'shop.hooks']")
    assert project.places("dead-code") == project.marked()


def test_code_that_only_tests_use_is_reported_on_request(project):
    project.write(
        {
            **LIBRARY,
            "shop/m.py": "def _tested(): _helper()\ndef _helper(): ...\ndef _dead(): ...",
            "tests/test_m.py": "from shop.m import _tested\ndef _unused_helper(): ...",
        }
    )
    assert project.places("dead-code") == ["shop/m.py:3"]
    project.configure("rules.dead-code.test-only = true")
    assert [f["message"] for f in project.findings("--select", "dead-code")] == [
        "only tests use the function `_tested`",
        "only tests use the function `_helper`",
        "nothing uses the function `_dead`",
    ]


def test_many_searches_give_the_same_answers_as_few(project):
    names = [f"_größe{number}" for number in range(60)]
    project.write(
        {
            **LIBRARY,
            "shop/m.py": "".join(f"def {name}(): ...\n" for name in names),
            "shop/user.py": "from . import m\n" + "".join(f"m.{n}()\n" for n in names[::2]),
        }
    )
    assert [f["symbol"] for f in project.findings("--select", "dead-code")] == names[1::2]


BEFORE_THE_CHANGE = {
    **APPLICATION,
    "shop/cli.py": "from shop.export import export\ndef main(): export()",
    "shop/export.py": "from shop import text\ndef export(): text.quote()\ndef _old(): ...",
    "shop/text.py": "def quote(): ...\ndef _job(): ...\nclass A:\n  def _m(self): ...\nA()",
    "shop/other.py": "def f(a): a._m()\nf(1)",
    "jobs.yaml": "call: shop.text._job",
}
CHANGES = {
    "the last call": ("shop/cli.py", "import shop.export\ndef main(): ...", ["export", "quote"]),
    "a method's last call": ("shop/other.py", "", ["A._m"]),
    "a setting": ("jobs.yaml", "call: nothing", ["_job"]),
    "something else": ("shop/other.py", "def f(a): a._m()\nf(2)", []),
}


@pytest.mark.parametrize(("path", "text", "symbols"), CHANGES.values(), ids=CHANGES)
def test_the_gate_tells_what_a_change_left_unused(project, path, text, symbols):
    project.write(BEFORE_THE_CHANGE).commit().write({path: text}).git("add", "-A")
    findings = project.findings("--staged", "--select", "dead-code")
    assert [finding["symbol"] for finding in findings] == symbols
    assert all(finding["message"].endswith(" after this change") for finding in findings)


def test_what_an_orphan_never_used_is_not_blamed_on_its_first_import(project):
    project.write({**APPLICATION, "shop/m.py": "X = 1\ndef old(): ..."}).commit()
    project.write({"shop/cli.py": "from shop.m import X\nmain = X"}).git("add", "-A")
    (finding,) = project.findings("--staged", "--select", "dead-code")
    assert finding["message"] == "nothing uses the function `old`"


def test_the_gate_sees_that_a_new_base_collects_nothing(project):
    project.write({**LIBRARY, "shop/a.py": "", "shop/b.py": "from . import a\nclass _B(a.A): ..."})
    project.commit().write({"shop/a.py": "class A: ..."}).git("add", "-A")
    assert project.places("dead-code", "--staged") == ["shop/b.py:2"]


STATEMENTS = [
    *("def f(): ...", "def f(): b.g()", "def g(): _h()", "def _h(): a.f()", "def _h(): ..."),
    *("from shop import a", "from shop import b", "from shop.b import g", "from .a import *"),
    *("f()", "a.f()", "g()", "X = [b]", "X = 'shop.b.g'", "X = 'shop.c'", "x._m()"),
    *("class K:\n  def _m(self): ...", "class L(a.K): ...", "K()", "getattr(a, x)"),
    *("@x\ndef g(): f", "import shop.c"),
]
COMMIT_NUMBERS = count()
MODULES = st.dictionaries(
    st.sampled_from(["shop/a.py", "shop/b.py", "shop/c.py", "shop/cli.py"]),
    st.lists(st.sampled_from(STATEMENTS), max_size=6).map("\n".join),
    min_size=1,
)


@settings(max_examples=15)
@given(st.lists(MODULES, min_size=3, max_size=3))
def test_the_gate_finds_all_that_a_change_left_unused(project, states):
    def found(*flags):
        findings = project.findings("--select", "dead-code,orphan-module", *flags)
        return {(finding["path"], finding["symbol"]) for finding in findings}

    project.write({**APPLICATION, **states[0], **states[1]})
    project.write({"number.txt": str(next(COMMIT_NUMBERS))}).commit()
    before = found()
    path, text = next(iter(states[2].items()))
    project.write({path: text}).git("add", "-A")
    after = found()
    moved = {symbol for _, symbol in before - after}
    assert {new for new in after - before if new[1] not in moved} <= found("--staged") <= after
