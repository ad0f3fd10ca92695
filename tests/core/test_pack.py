import ast
import re
import shutil

import pytest

from lintwell.core.engine import analysis
from lintwell.core.engine.checks import check_for
from lintwell.core.graph.cycles import components
from lintwell.core.pack import all_packs
from lintwell.packs.python.facts import Function
from lintwell.packs.python.modules import Modules
from promises.sample import FILES
from support import REPOSITORY

REMOVED = {
    "logseq": ["logseq", "scores/logseq.yaml"],
    "languages": ["data/language-idioms.yaml"],
    "ui": ["ui", "data/design-tokens.yaml"],
    "agent_plugins": [
        "plugin",
        "scores/plugin.yaml",
        "data/routing.yaml",
        "data/word-frequencies.yaml",
        "data/workflow-types.yaml",
    ],
}
"""The packs that a test deletes, each with what it has under rules/."""


@pytest.fixture
def package(tmp_path):
    """A copy of lintwell, laid out as it is installed."""
    copy = tmp_path / "installed/lintwell"
    caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(REPOSITORY / "checkers/lintwell", copy, ignore=caches)
    shutil.copytree(REPOSITORY / "rules", copy / "rules", ignore=caches)
    return copy


def run_copy(package, project, *arguments):
    return project.python("-m", "lintwell", *arguments, env={"PYTHONPATH": str(package.parent)})


def delete_packs(package):
    for pack, pages in REMOVED.items():
        shutil.rmtree(package / "packs" / pack)
        for page in (package / "rules" / name for name in pages):
            if page.is_dir():
                shutil.rmtree(page)
            else:
                page.unlink()


def references_of(pack):
    functions = [pack.find_files, pack.find_code, pack.package_roots]
    functions += [pack.codebase, pack.unread_files]
    functions += [pack.affects_every_file, pack.scorecards, pack.section, pack.plan_questions]
    yield from filter(None, functions)
    yield from (aspect.affected for aspect in pack.aspects.values())
    yield from (kind.reader for kind in pack.kinds.values())
    yield from (fix.function for fix in pack.fixes.values())
    yield from (*pack.manifests.values(), *pack.tables.values(), *pack.option_types.values())
    for command in pack.commands.values():
        yield from (f"{command.module}:add_arguments", f"{command.module}:run")


@pytest.mark.parametrize("pack", all_packs(), ids=lambda pack: pack.name)
def test_all_that_a_declaration_names_is_there(pack, catalogue):
    assert all(pack.load(reference) for reference in references_of(pack))
    fixable = {
        rule.name for rule in catalogue.rules.values() if rule.pack == pack.name and rule.fix
    }
    assert set(pack.fixes) == fixable


def test_every_aspect_that_a_rule_depends_on_is_defined_once(catalogue):
    defined = [name for pack in all_packs() for name in pack.aspects]
    used = {name for rule in catalogue.rules.values() for name in rule.depends_on or ()}
    assert sorted(defined) == sorted(used)


OUTSIDE_USES = {
    "a view": ("deep-nesting", lambda project: project.view(Modules), "Modules"),
    "the project": ("import-cycle", lambda project: project.text_of("b.py"), "text_of"),
    "facts": ("import-cycle", lambda project: project.code["b.py"].facts(Function), "Function"),
}


@pytest.mark.parametrize(("rule", "use", "name"), OUTSIDE_USES.values(), ids=OUTSIDE_USES)
def test_a_check_cannot_use_more_than_it_depends_on(project, monkeypatch, rule, use, name):
    def check(module, context):
        module.facts(Function)
        use(context.project)
        return []

    monkeypatch.setattr(
        analysis, "check_for", lambda r, kind: check if r.name == rule else check_for(r, kind)
    )
    project.write({"a.py": "def f(): ...", "b.py": "def g(): ..."})
    (finding,) = project.findings("--select", rule, "a.py")
    assert finding["rule"] == "internal-error"
    assert f"it uses `{name}`" in finding["message"]


def test_the_declarations_import_none_of_their_code(project):
    script = "import sys, lintwell.core.pack as p; p.all_packs(); print(*sys.modules)"
    loaded = [name for name in project.python("-c", script).out.split() if "packs." in name]
    loaded = [name for name in loaded if not name.endswith(".declaration")]
    assert loaded == [f"lintwell.packs.{pack.name}" for pack in all_packs()]


@pytest.mark.slow
def test_the_rest_works_without_four_of_the_packs(package, project):
    delete_packs(package)
    project.write({**FILES, "page.html": "<img>"})
    page = run_copy(package, project, "report", "--format=html")
    assert (page.status, page.err) == (0, "")
    assert "shop.rates" in page.out
    report = run_copy(package, project, "report", "--format=json").json
    assert report["complete"]
    assert {"plugins", "templates"}.isdisjoint(report)
    with_packs = [f for f in project.report()["findings"] if f["code"] < "LW6"]
    assert [f for f in report["findings"] if f["path"].endswith(".py")] == [
        f for f in with_packs if f["path"].endswith(".py")
    ]
    assert "route" not in run_copy(package, project, "--help").out


def test_no_file_outside_the_packs_names_one_of_the_four(package):
    delete_packs(package)
    shutil.rmtree(package / "packs")
    name = re.compile(
        r"(?i)logseq|agent.plugin|(?<![\w-])(?<!Segoe )ui(?![\w-])|\bskills?\b|\bedn\b"
        r"|packs\.languages"
    )
    texts = [*package.rglob("*.py"), *package.glob("report/html/[st]*/*")]
    assert [path.name for path in texts if name.search(path.read_text("utf-8"))] == []


def test_rules_without_their_pack_are_a_clear_error(package, project):
    shutil.rmtree(package / "packs/logseq")
    run = run_copy(package, project, "check")
    assert run.status == 2
    assert "no pack declares the family 'logseq'" in run.err


@pytest.mark.parametrize(
    ("path", "old", "new", "cause"),
    [
        ("packs/ui/__init__.py", '"vue": File', '"markdown": File', "kind of file 'markdown'"),
        ("rules/ui/ui-contrast.yaml", "depends-on", "depend-on", "rules/ui/ui-contrast.yaml"),
    ],
)
@pytest.mark.slow
def test_a_mistake_in_a_pack_is_named(package, project, path, old, new, cause):
    file = package / path
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    run = run_copy(package, project, "check")
    assert run.status == 2
    assert cause in run.err
    assert "Traceback" not in run.err


def test_the_pack_in_the_guide_needs_only_its_folder_and_its_rules(package, project):
    guide = (REPOSITORY / "docs/architecture.md").read_text("utf-8")
    for path, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", guide, re.DOTALL):
        file = package / path.removeprefix("checkers/lintwell/")
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, "utf-8")
    project.write({"work.todo": "[x] a\n[ ] b\n[ ] c  # lintwell: ignore[open-item]\n"})
    run = run_copy(package, project, "check")
    assert run == (1, "work.todo:2:1: LW890 this item is still open\n", "")


@pytest.mark.parametrize(
    ("importer", "imported"),
    [
        ("packs.logseq.library", "packs.ui.facts"),
        ("packs.python.modules", "packs.decisions.facts"),
        ("report.report", "packs.consistency.facts"),
        ("core.engine.gate", "packs.python.facts"),
        ("packs.ui.facts", "report.score"),
    ],
)
@pytest.mark.slow
def test_our_own_settings_keep_the_packs_apart(project, importer, imported):
    modules = (REPOSITORY / "checkers").rglob("*.py")
    project.write({path.relative_to(REPOSITORY).as_posix(): "" for path in modules})
    path = f"checkers/lintwell/{importer.replace('.', '/')}.py"
    project.write({"pyproject.toml": (REPOSITORY / "pyproject.toml").read_bytes()})
    project.write({path: f"import lintwell.{imported}\n"})
    assert set(project.places("layer-violation,forbidden-import", path)) == {f"{path}:1"}


@pytest.mark.slow
def test_there_is_no_import_cycle_even_under_type_checking():
    """`deferred-cycle` sees imports in functions, but rightly not those for type checkers."""
    root, imports = REPOSITORY / "checkers", {}
    for path in root.rglob("*.py"):
        name = ".".join(path.relative_to(root).with_suffix("").parts)
        imports[name] = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                imports[name] |= {node.module, *(f"{node.module}.{a.name}" for a in node.names)}
    groups = components(imports, lambda name: imports[name] & imports.keys())
    assert [group for group in groups if len(group) > 1] == []
