def test_imports_test_code(project):
    source = """
        from tests import data  # hit
        import benchmarks.load  # hit
        from .examples import demo  # hit
        from . import test_cart  # hit
        from . import rank_test, test_results, testing
        import shop.test.client, django.test
        def check():
            import shop.tests.fakes  # hit
        if __name__ == "__main__":
            import tests.data
    """
    empty = """tests/data benchmarks/load shop/__init__ shop/examples/demo shop/rank_test
        shop/test/client shop/tests/fakes"""
    project.write({f"{name}.py": "" for name in empty.split()}).write(
        {
            "shop/cart.py": source,
            "shop/test_cart.py": "def test_total(): ...",
            "shop/test_results.py": "class TestResult: ...",
            **dict.fromkeys(
                ["shop/testing.py", "examples/a.py", "scripts/b.py"], "import tests.data"
            ),
        }
    )
    assert project.places("imports-test-code") == project.marked()
