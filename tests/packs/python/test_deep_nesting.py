from packs.python.sizes import measured_values


def test_depth_counts_nested_blocks_within_one_function(project):
    source = """
        def flat(a):
            if a: pass
            elif b: pass
            else: pass
            try: pass
            except Error: pass
            match a:
                case 1: pass
        def deep(a):
            with a:
                for b in a:
                    if b: pass
                    else:
                        if a:
                            def inner():
                                while a: pass
    """
    assert measured_values(project, "deep-nesting", source) == {
        "flat": 1,
        "deep": 4,
        "deep.inner": 1,
    }
