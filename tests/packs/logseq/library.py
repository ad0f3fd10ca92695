"""The parts of small template libraries."""

STUB = "# Module\n\n## Contents\n\n- **Classes**: {}\n- **Properties**: {}\n"


def module(name, classes=0, properties=0, *, readme=STUB, extends=None):
    """Its classes are `name0`, `name1` and so on."""
    parent = f":build/class-extends [:user.class/{extends}]" if extends else ""
    bodies = {
        "classes": ("class", [f":{name}{n} {{{parent}}}" for n in range(classes)]),
        "properties": ("property", [f":{name}{n} {{}}" for n in range(properties)]),
    }
    files = {
        f"{kind}.edn": f"{{:{kind} #:user.{space}{{\n" + "\n".join(rows) + "}}\n"
        for kind, (space, rows) in bodies.items()
        if rows
    }
    files |= {"README.md": readme.format(classes, properties)} if readme else {}
    return {f"source/{name}/{file}": text for file, text in files.items()}


def scores(project):
    return {row["name"]: row["score"] for row in project.report()["templates"][0]["modules"]}
