import json

import pytest

from lintwell.core.engine.workspace import Workspace
from lintwell.packs.languages.imports import Imports


def edges(project, path):
    """The target and the timing of each import of a file."""
    workspace = Workspace(project.root, use_cache=False)
    imports = workspace.analyse().project.view(Imports)
    found = [(e.path, e.timing) for f in imports.files if f.path == path for e in imports.of(f)]
    workspace.close()
    return found


def targets(project, path):
    return [target for target, _ in edges(project, path)]


@pytest.mark.parametrize(
    ("code", "timing"),
    [
        ("import { b } from './b'; b();", "import"),
        ("import { b } from './b';", "import"),
        ("import './b';", "import"),
        ("import {} from './b';", "import"),
        ("import * as b from './b'; b.run();", "import"),
        ("import b = require('./b');", "import"),
        ("export * from './b';", "import"),
        ("export { b } from './b';", "import"),
        ("const b = require('./b');", "import"),
        ("import { type B, b } from './b'; b();", "import"),
        ("import { B } from './b'; class A extends B { b: B }", "import"),
        ("import { b } from './b'; export default { b };", "import"),
        ("import { B } from './b'; export { B };", "import"),
        ("(function () { require('./b'); })();", "import"),
        ("import { B } from './b'; export type { B };", "typing"),
        ("function f() { return require('./b'); }", "deferred"),
        ("const f = () => require('./b');", "deferred"),
        ("const b = await import(/* chunk */ './b');", "deferred"),
        ("import type { B } from './b';", "typing"),
        ("import { type B } from './b';", "typing"),
        ("export type { B } from './b';", "typing"),
        ("export { type B } from './b';", "typing"),
        ("import { B as C } from './b'; let c: C;", "typing"),
        ("import * as b from './b'; let c: b.C;", "typing"),
        ("import { b } from './b'; type B = typeof b;", "typing"),
        ("let b: import('./b').B;", "typing"),
    ],
)
def test_when_an_import_runs(project, code, timing):
    project.write({"a.ts": code, "b.ts": ""})
    assert edges(project, "a.ts") == [("b.ts", timing)]


def test_verbatim_module_syntax_keeps_an_import_of_types(project):
    config = '{"compilerOptions": {"verbatimModuleSyntax": true}}'
    project.write(
        {"a.ts": "import { B } from './b'; let b: B;", "b.ts": "", "tsconfig.json": config}
    )
    assert edges(project, "a.ts") == [("b.ts", "import")]


def test_jsx_uses_what_it_imports_and_text_imports_nothing(project):
    code = "import B from './b';\n// import './c'\nlet p: B = <B>import './c'</B>;"
    project.write({"a.tsx": code, "b.jsx": "", "c.ts": ""})
    assert edges(project, "a.tsx") == [("b.jsx", "import")]


@pytest.mark.parametrize(
    ("text", "others", "target"),
    [
        ("./b", ["src/b.js", "src/b/index.ts"], "src/b.js"),
        ("./b/", ["src/b.js", "src/b/index.ts"], "src/b/index.ts"),
        ("./b.js", ["src/b.ts"], "src/b.ts"),
        ("./b.js", ["src/b.js", "src/b.d.ts"], "src/b.js"),
        ("./b.mjs", ["src/b.mts"], "src/b.mts"),
        ("./b.service", ["src/b.service.ts"], "src/b.service.ts"),
        ("./b.css?inline", ["src/b.css"], "src/b.css"),
        ("..", ["index.js"], "index.js"),
        (".", ["src/index.tsx", "src.ts"], "src/index.tsx"),
        ("b", ["src/b.ts", "b.ts"], None),
    ],
)
def test_suffixes_and_index_files(project, text, others, target):
    project.write({"src/a.ts": f"import '{text}';", **dict.fromkeys(others, "")})
    assert targets(project, "src/a.ts") == [target]


def options(**values):
    return json.dumps({"compilerOptions": values})


@pytest.mark.parametrize(
    "configs",
    [
        {"web/tsconfig.json": options(paths={"@/*": ["./gone/*", "./src/*"], "*": ["x/*"]})},
        {"web/jsconfig.json": options(baseUrl="src", paths={"@/*": ["*"]})},
        {"tsconfig.json": options(paths={"@/b": ["web/src/b"]})},
        {
            "web/tsconfig.json": '{"extends": ["../base"], /* and */ "include": ["src",],}',
            "base.json": options(baseUrl="web", paths={"@/*": ["src/*"]}),
        },
        {
            "web/tsconfig.json": '{"references": [{"path": "./tsconfig.app.json"}]}',
            "web/tsconfig.app.json": options(paths={"@/*": ["./src/*"]}),
        },
        {
            "package.json": '{"workspaces": ["tools/*"]}',
            "tools/ts/package.json": '{"name": "@shop/ts"}',
            "tools/ts/base.json": options(paths={"@/*": ["${configDir}/src/*"]}),
            "web/tsconfig.json": '{"extends": "@shop/ts/base.json"}',
        },
    ],
)
def test_paths_of_tsconfig(project, configs):
    project.write({"web/src/a.ts": "import '@/b';", "web/src/b.ts": "", **configs})
    assert targets(project, "web/src/a.ts") == ["web/src/b.ts"]


def test_configurations_that_extend_each_other_end(project):
    project.write({"tsconfig.json": '{"extends": "./tsconfig.b.json"}', "a.ts": "import 'b';"})
    base = '{"extends": "./tsconfig.json", "compilerOptions": {"baseUrl": "."}}'
    project.write({"tsconfig.b.json": base, "b.ts": ""})
    assert targets(project, "a.ts") == ["b.ts"]


@pytest.mark.parametrize(
    "root",
    [
        {"package.json": '{"workspaces": ["packages/*"]}'},
        {"package.json": '{"workspaces": {"packages": ["./packages/**"]}}'},
        {"pnpm-workspace.yaml": "packages:\n  - 'packages/*'\n"},
    ],
)
def test_workspaces(project, root):
    exports = {".": {"import": "./dist/index.js"}, "./tax/*": "./src/tax/*.ts"}
    project.write(
        {
            **root,
            "packages/kit/package.json": json.dumps({"name": "@shop/kit", "exports": exports}),
            "packages/kit/src/index.ts": "",
            "packages/kit/src/tax/rate.ts": "",
            "packages/old/package.json": '{"name": "old", "main": "main.js"}',
            "packages/old/main.js": "",
            "packages/old/more.js": "",
            "elsewhere/package.json": '{"name": "debug"}',
            "elsewhere/index.js": "",
            "app/package.json": '{"imports": {"#own/*": "./own/*.js"}}',
            "app/own/x.ts": "",
            "app/a.ts": "".join(
                f"import '{name}';\n"
                for name in (
                    "@shop/kit",
                    "@shop/kit/tax/rate",
                    "old",
                    "old/more",
                    "#own/x",
                    "debug",
                )
            ),
        }
    )
    assert targets(project, "app/a.ts") == [
        "packages/kit/src/index.ts",
        "packages/kit/src/tax/rate.ts",
        "packages/old/main.js",
        "packages/old/more.js",
        "app/own/x.ts",
        None,
    ]


def test_go_modules_of_one_repository(project):
    project.write(
        {
            "go.work": "go 1.22\nuse (./api ./cli)\n",
            "api/go.mod": "module example.invalid/api/v2 // The API.\n",
            "api/api.go": "package api",
            "api/tax/tax.go": "package tax",
            "cli/go.mod": "module example.invalid/cli\n",
            "cli/main.go": """
                package main
                import (
                    "fmt"
                    _ "example.invalid/api/v2"
                    t "example.invalid/api/v2/tax"
                    "example.invalid/api/v22"
                )
            """,
        }
    )
    assert targets(project, "cli/main.go") == [None, "api", "api/tax", None]


def test_java_imports(project):
    tax = "core/src/main/java/shop/tax/Tax.java"
    project.write(
        {
            tax: "package shop.tax; public class Tax {}",
            "demo/src/main/java/shop/tax/Tax.java": "package shop.tax; public class Tax {}",
            "core/src/main/java/shop/cart/Cart.java": """
                package shop.cart;
                import java.util.List;
                import shop.tax.*;
                import static shop.tax.Tax.Inner.RATE;
                import shop.tax.Tax;
                /** See {@link Tax}. */
                class Cart {}
            """,
            "core/src/main/java/shop/till/Till.java": """
                package shop.till;
                class Till { shop.tax.Tax tax = shop.tax.Tax.make(); }
            """,
        }
    )
    assert edges(project, "core/src/main/java/shop/cart/Cart.java") == [
        (None, "import"),
        (tax, "import"),
        (tax, "import"),
        (tax, "typing"),
    ]
    assert edges(project, "core/src/main/java/shop/till/Till.java") == [(tax, "import")]
