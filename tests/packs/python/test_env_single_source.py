import pytest

RULE = "env-single-source"


def test_every_kind_of_read_outside_the_owner(project):
    source = """
        import os as system
        from os import environ, getenv
        KEY = "SHOP_URL"
        environ[KEY]  # hit
        getenv(key="SHOP_URL")  # hit
        system.environ.get("SHOP_PORT", "80")  # hit
        "SHOP_URL" in environ  # hit
        environ["SHOP_URL"] = "a"
        getenv("HOME"), {}.get("SHOP_URL")
    """
    project.configure("rules.env-single-source.owners = { 'SHOP_*' = 'shop.settings' }").write(
        {
            "shop/client.py": source,
            "shop/settings/base.py": "import os\nos.getenv('SHOP_PORT', '8080')",
            "tests/test_client.py": "import os\nos.getenv('SHOP_URL')",
        }
    )
    assert project.places(RULE) == project.marked()


@pytest.mark.parametrize(
    ("first", "second", "differ"),
    [
        ("getenv('A', '5')", "environ.get('A', '30')", True),
        ("getenv('A', '5')", "getenv('A') or '30'", True),
        ("getenv('A', '1')", "getenv('A', '0')", True),
        ("getenv('A', '5')", "getenv('A', 5)", False),
        ("getenv('A', '')", "getenv('A', False)", False),
        ("getenv('A', '5')", "getenv('A')", False),
        ("getenv('A', '5')", "getenv('A', False)", False),
        ("getenv('A', '5')", "not getenv('A', '')", False),
        ("getenv('A', True)", "getenv('A', False)", True),
        ("getenv('A', '5')", "getenv('A', compute())", False),
        ("getenv('A', '5'), getenv('A', '30')", "getenv('B', '1')", False),
    ],
)
def test_defaults_that_differ_between_modules_are_reported(project, first, second, differ):
    head = "from os import environ, getenv\n"
    project.write({"shop/a.py": head + first, "shop/b.py": head + second})
    assert project.places(RULE) == (["shop/a.py:2", "shop/b.py:2"] if differ else [])
    assert project.places(RULE, "shop/b.py") == (["shop/b.py:2"] if differ else [])
