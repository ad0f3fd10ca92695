import pytest

RULE = "import-side-effect"

SOURCES = {
    "kinds": """
        import os, socket, subprocess, sys, requests
        open("log", "w")  # hit
        requests.get("http://example.invalid")  # hit
        subprocess.run(["true"])  # hit
        os.environ.update(A="1")  # hit
        del os.environ["A"]  # hit
        link = socket.socket()
        link.connect(("localhost", 1))  # hit
        if not os.getenv("A"):
            sys.exit(1)  # hit
        raise SystemExit  # hit
    """,
    "harmless": """
        import logging, os, re, sqlite3
        from pathlib import Path
        LOG = logging.getLogger(__name__)
        HERE = Path(__file__).resolve().parent
        NAME = HERE.name.replace("a", "b") + str(HERE).replace("a", "b")
        HAS = os.path.exists("a") and os.environ.get("A")
        NULL = open(os.devnull, "w")
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")
        print(re.compile("a"))
        URL = Path("a").as_posix().replace("a", "b"), sqlite3.connect(":memory:"), node.unlink()
        ERROR = SystemExit("later")
        later = lambda: open("a")
    """,
    "aliases": """
        import subprocess as sp
        from os import environ as env, remove
        from pathlib import Path as P
        from .paths import BASE
        run = sp.run
        run(["true"])  # hit
        env["A"] = "1"  # hit
        remove("a")  # hit
        MARK = P.home() / "mark"
        MARK.touch()  # hit
        (BASE / "a").read_text()  # hit
    """,
    "where code runs": """
        class Cart:
            TEXT = open("a").read()  # hit
            def load(self, text=open("b")):  # hit
                return open("c")
        if __name__ == "__main__":
            open("d")
        if TYPE_CHECKING:
            open("e")
    """,
    "own functions": """
        import os
        def make():
            os.makedirs("a")
        def start():
            start()
            make()
        def maybe(really=False):
            if really:
                make()
        def lazily():
            yield make()
        class Store:
            def __init__(self):
                self.load()
            def load(self):
                open("a")
        def mark(function):
            make()
        def ensure(path, really=True):
            if not os.path.exists(path):
                os.makedirs(path)
        def early(really=False):
            if not really:
                return
            make()
        class Cache(Store): ...
        ensure("a")  # hit
        early()
        again = start
        again()  # hit
        CACHE = Cache()  # hit
        CACHE.load()  # hit
        start()  # hit
        maybe()
        lazily()
        STORE = Store()  # hit
        @mark  # hit
        def view(): ...
    """,
    "own open": "def open(name): ...\nopen('a')",
}


@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
def test_the_marked_calls_are_reported(project, source):
    project.write({"shop/__init__.py": "import shop.boot", "shop/boot.py": source})
    assert project.places(RULE) == project.marked()


def test_scripts_are_exempt_unless_the_product_imports_them(project):
    exempt = ["setup.py", "conftest.py", "job.py", "shop/__main__.py", "docs/conf.py"]
    project.write(dict.fromkeys(exempt, "open('a')")).write(
        {
            "shop/__init__.py": "import loose",
            "shop/tool.py": "#!/usr/bin/env python\nopen('a')",
            "loose.py": "open('a')  # hit",
        }
    )
    assert project.places(RULE) == project.marked()


def test_a_pure_module_may_not_even_stat_a_file(project):
    source = "import os, pathlib\nos.stat('a'){0}\npathlib.Path('a').exists(){0}\nos.path.join('a')"
    project.write({"shop/consts/a.py": source.format("  # hit"), "shop/b.py": source.format("")})
    project.configure("rules.import-side-effect.pure = ['shop.consts']")
    assert project.places(RULE) == project.marked()
    project.configure("rules.import-side-effect.pure = ['shop.c']")
    assert project.lintwell("check").status == 2


def test_the_message_names_the_caller_and_reading_has_low_severity(project):
    project.write({"shop/__init__.py": "def log():\n    open('a', 'a')\nlog()\nopen('a')"})
    assert [(f["severity"], f["message"]) for f in project.findings()] == [
        ("medium", "`log` calls `open`, which writes to the file system on import"),
        ("low", "`open` reads a file on import"),
    ]


def test_a_script_can_be_inside_a_package(project):
    scripts = ["docs_src/a/one.py", "shop/release_scripts/a.py", "utils/a.py", "shop/bin/a.py"]
    guard = "\nif __name__ == '__main__':\n    pass"
    project.write(dict.fromkeys(scripts, "open('a')")).write(
        {
            "docs_src/a/two.py": "import docs_src.a.one",
            "shop/__init__.py": "import shop.used, shop.scripts.used",
            "shop/job.py": f"open('a')  # hit{guard}",
            "shop/stop.py": "import argparse\nopen(argparse.ArgumentParser().parse_args().a)",
            "shop/used.py": f"open('a')  # hit{guard}",
            "shop/scripts/used.py": "open('a')  # hit",
            "shop/utils/a.py": "open('a')  # hit",
        }
    )
    assert project.places(RULE) == project.marked()


def test_django_settings_run_on_import_on_purpose(project):
    project.write(
        {
            "shop/__init__.py": "",
            "shop/conf/base.py": "INSTALLED_APPS = []\nopen('a')",
            "shop/conf/live.py": "from .base import *\nopen('a')",
            "shop/apps.py": "from .conf.base import INSTALLED_APPS\nopen('a')  # hit",
            "shop/settings.py": "open('a')  # hit",
            "web/manage.py": "",
            "web/blog/__init__.py": "",
            "web/blog/settings/logs.py": "open('a')",
            "web/blog/views/settings.py": "open('a')  # hit",
        }
    )
    assert project.places(RULE) == project.marked()


def test_only_a_pure_module_may_not_load_dotenv(project):
    project.write({"shop/__init__.py": "from dotenv import load_dotenv\nload_dotenv()"})
    assert project.places(RULE) == []
    project.configure("rules.import-side-effect.pure = ['shop']")
    assert project.places(RULE) == ["shop/__init__.py:2"]
