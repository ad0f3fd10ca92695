"""`lintwell decisions`, which states each business rule in the code as a Given/When/Then card."""

import pytest

ORDERS = """
    from shop.limits import MOST

    class Order:
        def add(self, amount):
            if amount is None:
                raise ValueError("no amount")
            if not isinstance(amount, int):
                raise ValueError("not a number")
            if amount > MOST:
                raise ValueError("Orders are limited")

        def tax(self):
            return self.net * 0.2

        def ship(self):
            if self.status == "packed":
                self.status = "shipped"
    """


@pytest.fixture
def shop(project):
    files = {"shop/__init__.py": "", "shop/limits.py": "MOST = 500\n", "shop/orders.py": ORDERS}
    return project.write(files)


def decisions_json(project, *arguments):
    return project.lintwell("decisions", "--format", "json", *arguments).json


def test_each_kind_is_found_and_type_checks_are_not(shop):
    kinds = sorted((card["line"], card["kind"]) for card in decisions_json(shop)["rules"])
    assert kinds == [(9, "validation"), (13, "calculation"), (17, "transition")]


def test_a_card_resolves_constants_and_quotes_its_line(shop):
    (card,) = (card for card in decisions_json(shop)["rules"] if card["kind"] == "validation")
    assert (card["priority"], card["constants"]) == ("P0", {"MOST": "500"})
    assert card["citation"] == "shop/orders.py:9"
    assert card["quote"].startswith("if amount > MOST:")
    assert "Orders are limited" in card["then"]
    assert f"### {card['id']}: Orders are limited" in shop.lintwell("decisions").lines


def test_ids_survive_moved_lines(shop):
    before = {card["id"] for card in decisions_json(shop)["rules"]}
    shop.write({"shop/orders.py": "\n    # A comment.\n" + ORDERS})
    assert {card["id"] for card in decisions_json(shop)["rules"]} == before


def test_a_path_limits_the_cards(shop):
    assert decisions_json(shop, "shop/limits.py")["rules"] == []


def test_what_cannot_be_stated_is_unconfirmed(project):
    code = """
        def pay(amount):
            try:
                if amount > 5:
                    raise ValueError("too much")
            except ValueError:
                pass
        """
    document = decisions_json(project.write({"pay.py": code}))
    assert (document["rules"], len(document["unconfirmed"])) == ([], 1)


def test_in_a_handler_the_error_is_the_trigger(project):
    code = """
        class Form:
            OPEN, SHUT = "open", "shut"

            def clean(self, password):
                if password:
                    try:
                        validate(password)
                    except Invalid:
                        self.status = self.SHUT
        """
    (card,) = decisions_json(project.write({"forms.py": code}))["rules"]
    assert card["when"] == "`validate(password)` raises `Invalid`"
    assert card["then"] == "`self.status` becomes `self.SHUT` (`self.SHUT = 'shut'`)"


def test_a_returned_rejection_is_a_validation(project):
    source = """
        def view(request, key):
            if not request.user.is_staff:
                return HttpResponseForbidden()
            if len(key) != 32:
                return error("Wrong key", 401)
            if request.quota > 9:
                return Response(status=status.HTTP_429_TOO_MANY_REQUESTS)
            if request.is_old:
                return resize(request, 400)
            if request.is_gone:
                return "Gone", 404
    """
    rules = decisions_json(project.write({"views.py": source}))["rules"]
    assert [card["then"] for card in sorted(rules, key=lambda card: card["line"])] == [
        "it returns `HttpResponseForbidden`",
        'it returns status 401 through `error` with "Wrong key"',
        "it returns status 429 through `Response`",
    ]


def test_scripts_are_left_out_unless_they_are_named(project):
    seed = "def seed(price):\n    return price * random()\n"
    scripts = {
        "scripts/seed.py": seed,
        "fill.py": f"{seed}if __name__ == '__main__':\n    seed(1)",
        "shop/management/commands/fill.py": seed,
    }
    project.write({**scripts, "shop/__init__.py": "", "shop/tax.py": "def vat(n): return n * 0.2"})
    assert [card["path"] for card in decisions_json(project)["rules"]] == ["shop/tax.py"]
    assert len(decisions_json(project, "scripts")["rules"]) == 1


def test_checks_of_the_set_up_are_no_business_rules(project):
    source = """
        def start(password_file, orders):
            if not password_file.exists():
                raise ValueError("no password file")
            if not os.environ.get("TOKEN"):
                raise ValueError("no token")
            if orders.exists():
                raise ValueError("there are orders already")
    """
    cards = decisions_json(project.write({"shop.py": source}))["rules"]
    assert [card["name"] for card in cards] == ["there are orders already"]
