import pytest

from support import lines_of

SCRIPT_CYCLE = {"web/a.ts": "import './b';\n", "web/b.js": "require('./a');\n"}
GO_CYCLE = {
    "go.mod": "module example.invalid/shop\n",
    "cart/cart.go": 'package cart\nimport "example.invalid/shop/tax"\n',
    "tax/rate.go": "package tax\n",
    "tax/tax.go": 'package tax\nimport "example.invalid/shop/cart"\n',
}


def java(name, *imports, root="src/main/java"):
    package, _, own = name.rpartition(".")
    lines = [f"package {package};", *(f"import {other};" for other in imports), f"class {own} {{}}"]
    return {f"{root}/{name.replace('.', '/')}.java": "\n".join(lines)}


def described(project, *arguments):
    return [(f["path"], f["kind"], f["message"]) for f in project.findings(*arguments)]


def test_a_cycle_of_scripts_is_a_defect(project):
    assert described(project.write(SCRIPT_CYCLE)) == [
        ("web/a.ts", "defect", "import cycle: web/a -> web/b -> web/a"),
        ("web/b.js", "defect", "import cycle: web/b -> web/a -> web/b"),
    ]


def test_a_language_that_is_off_closes_no_cycle(project):
    assert project.write(SCRIPT_CYCLE).configure('languages = "typescript"').findings() == []


def test_tests_outside_a_go_package_close_no_cycle(project):
    project.write(GO_CYCLE)
    assert project.places("import-cycle") == ["cart/cart.go:2", "tax/tax.go:2"]
    (project.root / "tax/tax.go").unlink()
    project.write({"tax/tax_test.go": 'package tax_test\nimport "example.invalid/shop/cart"\n'})
    project.write({"tax/run.go": 'package main\nimport "example.invalid/shop/cart"\n'})
    project.write({"tax/gen.go": f"//go:build ignore\n\n{GO_CYCLE['tax/tax.go']}"})
    assert project.findings() == []


def test_in_java_only_cycles_of_packages_count_and_they_are_advice(project):
    project.write(java("shop.cart.A", "shop.cart.B") | java("shop.cart.B", "shop.cart.A"))
    project.write(java("shop.tax.Tax", "shop.cart.A"))
    project.write(java("shop.cart.ATest", "shop.tax.Tax", root="src/test/java"))
    assert project.findings() == []
    project.write(java("shop.cart.C", "shop.tax.Tax"))
    assert [row[1:] for row in described(project)] == [
        ("advice", "import cycle: shop.cart -> shop.tax -> shop.cart"),
        ("advice", "import cycle: shop.tax -> shop.cart -> shop.tax"),
    ]


def test_folders_that_import_each_other(project):
    project.write({"a/one.ts": "import '../b/two';", "a/three.ts": "import '../b/two';"})
    project.write({"a/four.ts": "", "b/two.ts": "", "b/five.ts": "import '../a/four';"})
    message = "importing a/four closes a package cycle: b -> a -> b"
    assert described(project) == [("b/five.ts", "advice", message)]


@pytest.mark.parametrize(
    ("layers", "place"),
    [
        ('["web/b", "web/a.ts"]', "web/a.ts:1"),
        ('["tax", "cart"]', "cart/cart.go:2"),
        ('["example.invalid/shop/cart", "example.invalid/shop/tax"]', "tax/tax.go:2"),
        ('["org.high", "org.low"]', "src/main/java/org/low/Low.java:2"),
        (
            '["src/main/java/org/high/", "src/main/java/org/low"]',
            "src/main/java/org/low/Low.java:2",
        ),
    ],
)
def test_layers(project, layers, place):
    project.write(SCRIPT_CYCLE | GO_CYCLE | {"tool.py": "import os"})
    project.write(java("org.low.Low", "org.high.High") | java("org.high.High"))
    project.more(f"rules.layer-violation.layers = {layers}")
    assert project.places("layer-violation") == [place]


def test_a_mistyped_layer_is_named(project):
    project.write(SCRIPT_CYCLE).more('rules.layer-violation.layers = ["web/a", "web/bb"]')
    run = project.lintwell("check")
    assert run.status == 2
    assert "'web/bb'" in run.err
    assert "'web/b'" in run.err


def test_forbidden_libraries_and_their_exceptions(project):
    code = "import fs from 'node:fs';\nimport '@aws-sdk/client-s3';\nimport 'fs-extra';\n"
    project.write({"web/a.ts": code, "web/my-io.ts": code, "cli/c.ts": code})
    project.write(java("org.low.Low", "org.slf4j.Logger"))
    project.more(
        """
        [rules.forbidden-import]
        forbid = { web = ["fs", "@aws-sdk/*"], "org.low" = ["org.slf4j"] }
        exceptions = ["web/my-io -> fs", "web/my-io -> gone"]
    """.replace("        ", "")
    )
    assert project.places("forbidden-import") == [
        "lintwell.toml:5",
        "src/main/java/org/low/Low.java:2",
        "web/a.ts:1",
        "web/a.ts:2",
        "web/my-io.ts:2",
    ]


def test_a_god_module(project):
    project.write({f"src/{name}.js": "import './core';\nrun();" for name in "abcd"})
    project.write({"src/core.js": "import('./a');\n" + lines_of(5)})
    assert project.places("god-module") == []
    assert project.more("rules.god-module.min-lines = 3").places("god-module") == ["src/core.js:1"]


def test_size_leaves_out_comments_and_tests(project):
    code = "/* One,\n two. */\n\n// Three.\n" + lines_of(3)
    project.write({"a.js": code, "b.js": code + "b(); // Four.", "b.test.js": code * 2})
    project.more("rules.module-size.limit = 3")
    assert [(f["path"], f["value"]) for f in project.findings()] == [("b.js", 4)]


def test_missing_files(project):
    imports = ["./gone", "./gone.css", "./here", "./made/api", "./built", "./phone", "library"]
    project.write(
        {
            "a.ts": "".join(f"import '{text}';\n" for text in imports),
            "b.js": "try { require('./optional'); } catch {}\nimport('./later');",
            "here.vue": "",
            "phone.ios.tsx": "",
            ".gitignore": "made/\nbuilt.ts\n",
            "kit/tsconfig.json": '{"extends": "./.svelte-kit/tsconfig.json"}',
            "kit/page.ts": "import type { Load } from './$types';",
            "c.ts": "// @ts-expect-error\nimport './a1';\nimport('./a2').catch(f);\nimport '@/a3';",
            "app/tsconfig.json": '{"compilerOptions": {"paths": {"@/*": ["./*"]}}}',
            "app/d.ts": "import '@/gone';\nconst {\n  e,\n} = require('./gone');",
        }
    )
    places = ["a.ts:1", "a.ts:2", "app/d.ts:1", "app/d.ts:2", "b.js:2"]
    assert project.places("missing-import") == places


def test_a_comment_about_generated_things_hides_nothing(project):
    project.write({"a.js": "// Helpers for auto-generated IDs.\nrequire('./gone');"})
    assert project.places("missing-import") == ["a.js:2"]


@pytest.mark.parametrize(
    ("path", "header"),
    [
        ("vendor/a.js", ""),
        ("a.min.js", ""),
        ("test/fixtures/a.js", ""),
        ("a.js", "var a = 1;" * 500),
        ("a.ts", "/**\n * @generated\n */\n"),
        ("a.ts", "// This file is auto-generated by a tool.\n"),
        ("a.go", "// Code generated by protoc. DO NOT EDIT.\npackage a\n"),
    ],
)
def test_what_is_left_out(project, path, header):
    project.write({path: f"{header}\nimport './gone';\nf();\n"}).more("rules.module-size.limit = 1")
    assert project.findings() == []


def test_suppression_comments(project):
    project.write({"a.ts": "import './gone'; // lintwell: ignore[missing-import]\nimport './too';"})
    project.write({"b.ts": "// lintwell: ignore[LW112]\nimport './gone';\n"})
    assert project.places("missing-import") == ["a.ts:2"]


def test_a_component_is_checked_by_two_packs(project):
    code = "import './gone';\nimport './too'; // lintwell: ignore\nconst a = <img src='a.png' />;"
    project.write({"a.tsx": code}).more('extend-select = ["LW7"]')
    assert [(f["rule"], f["line"]) for f in project.findings()] == [
        ("missing-import", 1),
        ("ui-accessibility", 3),
    ]


def test_what_python_linters_ignore_stays_on(project):
    project.write({**SCRIPT_CYCLE, ".pylintrc": "[MESSAGES CONTROL]\ndisable = cyclic-import\n"})
    assert len(project.findings()) == 2


@pytest.mark.parametrize(
    ("path", "text"),
    [("package.json", '{\n"name": }'), ("tsconfig.json", "{\n]"), ("pom.xml", "<a>\n</b>")],
)
def test_a_broken_build_file_is_reported(project, path, text):
    project.write({f"web/{path}": text})
    assert project.places("unreadable-file") == [f"web/{path}:2"]


def test_an_unknown_language_is_named(project):
    run = project.configure('languages = ["typescrip"]').lintwell("check")
    assert run.status == 2
    assert "'typescript'" in run.err


def test_fix_edits_no_other_language(project):
    project.requires(">=3.11").write({**SCRIPT_CYCLE, "c.js": "import './gone'; arguments.callee"})
    project.write({"shop.py": "def label(name):\n    return 'Dear %s' % name\n"})
    assert project.lintwell("fix") == (0, "", "Nothing to fix.\n")


class TestGate:
    def staged(self, project):
        project.git("add", "--all")
        return [(f["rule"], f["path"], f["kind"]) for f in project.findings("--staged")]

    @pytest.mark.parametrize("path", ["b.ts", "b.css"])
    def test_deleting_an_imported_file_is_blocked(self, project, path):
        project.write({"a.ts": f"import './{path}';\nimport './old';", path: ""}).commit()
        (project.root / path).unlink()
        assert self.staged(project) == [("missing-import", "a.ts", "defect")]

    def test_a_changed_build_file_affects_unchanged_sources(self, project):
        project.write({"go.mod": "module a\ngo 1.17", "a.go": "package a\nvar A interface{}"})
        project.commit().write({"go.mod": "module a\ngo 1.18"})
        assert self.staged(project) == [("legacy-idiom", "a.go", "advice")]

    def test_joining_an_old_cycle_is_advice(self, project):
        project.write(SCRIPT_CYCLE).commit()
        project.write({"web/a.ts": "import './b';\nimport './c';", "web/c.ts": "import './b';"})
        assert {kind for _, _, kind in self.staged(project)} == {"advice"}

    def test_renamed_files_keep_their_findings(self, project):
        large = "export function total() {}\n" + lines_of(5)
        project.write({**SCRIPT_CYCLE, "web/large.ts": large}).more("rules.module-size.limit = 3")
        project.commit().git("mv", "web", "site")
        project.git("mv", "site/large.ts", "site/totals.ts")
        assert self.staged(project) == []

    def test_the_hint_is_a_comment_of_the_language(self, project):
        project.commit().write({"a.ts": "import './gone';"}).git("add", "--all")
        assert "`// lintwell: ignore[" in project.lintwell("check", "--staged").err

    def test_the_baseline(self, project):
        project.write(GO_CYCLE).lintwell("baseline")
        assert project.findings() == []
        assert {f["path"] for f in project.write(SCRIPT_CYCLE).findings()} == set(SCRIPT_CYCLE)
