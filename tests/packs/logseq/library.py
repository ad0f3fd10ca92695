"""Builders for the files of small Logseq template libraries."""

README_STUB = "# Module\n\n## Contents\n\n- **Classes**: {}\n- **Properties**: {}\n"


def module(name, classes=0, properties=0, *, readme=README_STUB, extends=None):
    """Return a module's files. Its classes and properties are `name0`, `name1` and so on."""
    parent = f":build/class-extends [:user.class/{extends}]" if extends else ""
    bodies = {
        "classes": ("class", [f":{name}{n} {{{parent}}}" for n in range(classes)]),
        "properties": ("property", [f":{name}{n} {{}}" for n in range(properties)]),
    }
    files = {
        f"{kind}.edn": f"{{:{kind} #:user.{namespace}{{\n" + "\n".join(rows) + "}}\n"
        for kind, (namespace, rows) in bodies.items()
        if rows
    }
    if readme:
        files["README.md"] = readme.format(classes, properties)
    return {f"source/{name}/{file}": text for file, text in files.items()}


def module_scores(project):
    return {row["name"]: row["score"] for row in project.report()["templates"][0]["modules"]}
