from packs.python.sizes import measured_values


def test_a_function_is_as_long_as_its_own_body(project):
    source = '''
        def outer(
            a,
        ):
            """Notes."""
            # More notes.
            b = (
                a
            )

            @mark
            def inner():
                return a
            return inner
    '''
    assert measured_values(project, "function-length", source) == {"outer": 4, "outer.inner": 1}


def test_only_the_computed_rows_of_a_table_count(project):
    source = """
        def rates():
            from money import Rate
            return {
                "vat": Rate(20),
                "none": Rate(ZERO),
            }
        def totals(cart):
            return {
                "unit": "EUR",
                "net": sum(cart),
                "count": len(cart),
            }
    """
    assert measured_values(project, "function-length", source) == {"rates": 2, "totals": 3}
