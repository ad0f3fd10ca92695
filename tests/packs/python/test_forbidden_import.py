import pytest

from packs.python.contracts import FORBIDDEN, SHOP


@pytest.fixture
def shop(project):
    return project.write(SHOP)


def test_forbidden_imports_of_other_libraries_and_of_the_project(shop):
    source = """
        import django.http.response  # hit
        from django import http  # hit
        from django import db
        import django_extras, shop.api
        def connect():
            import boto3  # hit
            import shop.web  # hit
    """
    forbid = "forbid = { 'shop.*.tax' = ['django.http', 'boto*', 'shop.web', 'unused'] }"
    shop.configure(f"[rules.forbidden-import]\n{forbid}").write({"shop/domain/tax.py": source})
    assert shop.places(FORBIDDEN) == shop.marked()
    shop.configure(f"[rules.forbidden-import]\n{forbid}\nindirect = true")
    assert set(shop.places(FORBIDDEN)) - set(shop.marked()) == {"shop/domain/tax.py:4"}
