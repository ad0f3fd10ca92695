"""The project on which releases are recorded. The records depend on it, so it never changes."""

from support import lines_of

ORDERS = """
    from typing import List

    import yaml

    MOST = 500


    def total(prices: List[int], amount):
        if amount > MOST:
            raise ValueError("Orders are limited")
        return yaml.dump(sum(prices) * 0.2)
"""

WORKFLOW = """
    version: "1.0.0"
    definitions: {source: acme/lib@v2.0.0}
    start_node: read
    nodes:
      read:
        type: action
        description: Reads the order.
        actions: [{type: read_file}]
        on_success: check
        on_failure: done
      check:
        type: action
        actions: [{type: display}]
        on_success: done
        on_failure: done
      forgotten:
        type: action
        actions: [{type: display}]
        on_success: done
    endings:
      done: {type: success}
"""

FILES = {
    "pyproject.toml": """
        [project]
        name = "shop"
        version = "1"
        requires-python = ">=3.11"
        dependencies = []
    """,
    "README.md": "# Shop\n\nCall `shop.total()`, and see [the guide](guide.md).\n",
    "shop/__init__.py": 'from shop.orders import total\n\n__all__ = ["total"]\n',
    "shop/orders.py": ORDERS,
    "shop/rates.py": lines_of(600),
    # A cycle that loads.
    "shop/cart.py": "import shop.tax\n",
    "shop/tax.py": "import shop.cart\n",
    # A cycle that crashes.
    "shop/jobs.py": "from shop.worker import WORKERS\n\nJOBS = WORKERS\n",
    "shop/worker.py": "from shop.jobs import JOBS\n\nWORKERS = 1\nSEEN = JOBS\n",
    "CLAUDE.md": "# Rules\n\n- Never round a price twice.\n",
    # A plugin.
    ".claude-plugin/plugin.json": '{"name": "ops", "version": "1.0.0"}\n',
    "skills/deploy/SKILL.md": """
        ---
        name: deploy
        description: Ships a release to production.
        ---
        ## Phase 1: Ship
        Run workflow.yaml.
    """,
    "skills/deploy/workflow.yaml": WORKFLOW,
    "skills/undo/SKILL.md": "---\nname: undo\ndescription: Takes a change back.\n---\n",
    "skills/undo/workflow.yaml": WORKFLOW,
    "commands/ops/intent-mapping.yaml": "rules:\n  - action: deploy\n",
    "commands/notes.md": "---\ndescription: Drafts the notes for a release.\n---\n",
    "agents/scout.md": "---\nname: scout\ndescription: Debugs a crash by its trace.\n---\n",
    ".mcp.json": '{"mcpServers": {"sentry": {"command": "npx"}}}\n',
    # A Logseq template library.
    "source/people/classes.edn": """
        {:classes {:user.class/Person {:build/class-extends [:user.class/Thing]}}}
    """,
    "source/people/properties.edn": "{:properties {:user.property/age {}}}\n",
    "source/spare/README.md": "# Spare\n",
    "source/misc/classes.edn": "{:classes {:user.class/Odd {} :user.class/End {}}}\n",
    "source/things/classes.edn": "{:classes {:user.class/Thing {}}}\n",
    "source/things/README.md": "# Things\n\n## Contents\n\n- **Classes**: 1\n",
}

MINIMAL = {"shop/__init__.py": "", "shop/cart.py": "import shop.tax\n", "shop/tax.py": "RATE = 1\n"}
NEW_CYCLE = {"shop/mail.py": "import shop.user\n", "shop/user.py": "import shop.mail\n"}


def with_history(project):
    """The sample after some commits, with a change staged and its earlier report beside it."""
    project.write({**FILES, "shop/rates.py": lines_of(300), "shop/old.py": lines_of(50)}).commit()
    for size in (400, 550):
        project.write({"shop/rates.py": lines_of(size)}).commit()
    project.git("rm", "shop/old.py")
    project.write({**FILES, "shop/new.py": lines_of(50, "y")}).commit()
    report = project.lintwell("report", "--format=json").out
    project.write({"../earlier.json": report, "../check.txt": project.lintwell("check").out})
    project.write({**NEW_CYCLE, "shop/tax.py": "RATE = 1\n"}).git("add", "--all")
    return project
