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
