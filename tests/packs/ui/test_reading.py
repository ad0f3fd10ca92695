def test_broken_jsx_is_a_finding_and_a_type_that_the_grammar_lacks_is_not(project):
    project.write(
        {
            "a.jsx": "\nconst a = 1;\nconst b = <div><img></div>;",
            "b.tsx": "type A = ??;\nconst b = <img />;",
        }
    )
    found = [(f["path"], f["line"], f["code"]) for f in project.findings("--select", "LW7")]
    assert found == [("a.jsx", 2, "LW001"), ("b.tsx", 2, "LW701")]


def test_vendored_files_and_tests_are_left_alone(project):
    names = ["vendor/a.html", "tests/a.html", "a.test.jsx", "nginx.conf.j2", "node_modules/a.html"]
    project.write(dict.fromkeys([*names, "page.html.j2"], "<img />"))
    assert project.places("LW7") == ["page.html.j2:1"]
