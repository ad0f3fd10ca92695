"""Write the files that come from the rule catalogue. A test fails while one is stale."""

from pathlib import Path

from lintwell.core.catalogue import Catalogue
from lintwell.report.render.hook_manifest import hook_manifest
from lintwell.report.render.rule_pages import rule_reference

ROOT = Path(__file__).parent.parent
GENERATED = {".pre-commit-hooks.yaml": hook_manifest, "docs/rules.md": rule_reference}

if __name__ == "__main__":
    for name, render in GENERATED.items():
        (ROOT / name).write_text(render(Catalogue()), "utf-8", newline="\n")
