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
