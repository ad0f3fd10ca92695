"""legacy-idiom, code-smell and unused-suppression."""

from support import CYCLE


def test_legacy_idioms_follow_the_declared_python(project):
    source = """
        import asyncio, os.path
        from collections import OrderedDict
        "%s" % a  # hit
        "{}".format(a)  # hit
        OrderedDict()  # hit
        os.path.join(a, b)  # hit
        a % 2, template.format(a), "{a}".format(**b), os.path.normpath(a)
        asyncio.get_event_loop()  # hit
    """
    assert project.write({"shop.py": source}).places("legacy-idiom") == []
    assert project.requires(">=3.9").places("legacy-idiom") == project.marked()[:-1]
    assert project.requires(">=3.10").places("legacy-idiom") == project.marked()


def test_code_smells(project):
    source = """
        def add(a: int, cart=[]):  # hit
            try: pass
            except: log()  # hit
            try: pass
            except Exception: pass  # hit
            try: pass
            except KeyError: pass
            except: raise
            return a > 50  # hit
        def fine(a=(), b=None) -> bool:
            return a == 0 or b > LIMIT
        def untyped(a): ...  # hit
    """
    project.write({"shop.py": source, "plain.py": "def a(b): ...\ndef c(d: int): ..."})
    assert project.places("code-smell") == project.marked()


def test_unused_suppressions_are_judged_name_by_name(project):
    source = """
        import shop.cart  # lintwell: ignore[import-cycle]
        import shop.cart  # lintwell: ignore
        import shop.cart  # lintwell: ignore[import-cycle, module-size]  # hit
        import os  # lintwell: ignore  # hit
        import os  # noqa: LW102
        import os  # lintwell: ignore[deprecated-method]
        def add(a=[]): ...  # lintwell: ignore[code-smell]
        # lintwell: ignore-file[import-cylce]  # hit
    """
    project.write({**CYCLE, "shop/tax.py": source})
    assert project.places("unused-suppression") == project.marked()
    last = project.findings("--select", "unused-suppression")[-1]
    assert last["message"].endswith("did you mean 'import-cycle'?")
