import pytest

from fixing import fixed
from packs.consistency.manifests import pyproject
from support import marked


def test_the_version_that_a_tool_starts_with(project):
    files = {
        "pyproject.toml": pyproject('version = "5.1"'),
        "package.json": '{"name": "shop", "version": "1.0.0"}',
        "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"',
    }
    assert project.write(files).places("version-mismatch") == []


def test_versions(project):
    listing = '{"plugins": [{"name": "shop", "source": "./",\n"version": "2.0.0", "a": "HIT"}]}'
    files = {
        "pyproject.toml": pyproject('version = "1.0.0rc1"'),
        "setup.cfg": "[metadata]\nversion = 0.9\n# lintwell: ignore-file[LW501]",
        "shop/__init__.py": "__version__ = '1.0'  # HIT",
        "shop/vendored/__init__.py": "__version__ = '7'",
        "package.json": '{"name": "@acme/shop", "version": "1.0.0-rc.1"}',
        "Cargo.toml": '[package]\nname = "shop"\nversion = "1.1.0"  # HIT',
        ".claude-plugin/marketplace.json": listing,
        "web/package.json": '{"name": "shop", "version": "3.0.0"}',
    }
    assert project.write(files).places("version-mismatch") == marked(project)


@pytest.mark.parametrize(
    "files",
    [
        {"package.json": '{"name": "shop", "version": "2.0.0", "private": true}'},
        {"package.json": '{"name": "dashboard", "version": "2.0.0"}'},
        {"package.json": '{"name": "shop-js", "version": "2.0.0"}'},
        {"shop/__init__.py": "__version__ = '0.0.0'"},
        {"shop/__init__.py": "__version__ = '0.3'  # Replaced during the build."},
        {"pyproject.toml": pyproject('version = "0.0.1"'), "shop.py": "__version__ = '5.0'"},
        {"shop/__init__.py": "try:\n  from ._v import *\nexcept ImportError:\n  __version__ = '9'"},
        {"pyproject.toml": pyproject('dynamic = ["version"]'), "shop.py": "__version__ = '2'"},
        {"test_wheels/shop/__init__.py": "__version__ = '0.7'"},
        {"src/store/__init__.py": "", "Shop/__init__.py": "__version__ = '0.7'"},
    ],
    ids=range(10),
)
def test_versions_that_are_not_compared(project, files):
    project.write({"pyproject.toml": pyproject('version = "1.0"'), **files})
    assert project.places("version-mismatch") == []


def test_the_fix_writes_the_reference_version(project):
    files = {
        "pyproject.toml": '[project]\nname = "shop"\nversion = "1.2.0"\n',
        "shop/__init__.py": "__version__ = '1.1.0'  # was 1.1.0\n",
    }
    new = fixed(project, "version-mismatch", files)
    assert new == files | {"shop/__init__.py": "__version__ = '1.2.0'  # was 1.1.0\n"}
