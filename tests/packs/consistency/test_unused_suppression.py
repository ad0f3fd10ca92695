from support import CYCLE


def test_unused_suppressions_are_checked_name_by_name(project):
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
