"""The automatic fix for legacy-idiom, which writes f-strings."""

from fixing import one


def test_an_ignored_rule_is_not_fixed(project):
    project.requires(">=3.11").write({"m.py": "a = 1\nb = '{}'.format(a)\n"})
    allow = '[fix]\nallow = ["legacy-idiom"]\n'
    assert "f'{a}'" in project.configure(allow).lintwell("fix").out
    assert project.configure('ignore = ["legacy-idiom"]\n' + allow).lintwell("fix").out == ""


def test_only_an_equivalent_f_string_is_made(project):
    code = "a = b = (1,)\nprint('{} {!r}'.format(a, b))\nprint('%s' % a)\nprint('%d' % (1.5,))\n"
    before = project.write({"m.py": code}).python("m.py").out
    assert one(project, "legacy-idiom", code) == code.replace(
        "'{} {!r}'.format(a, b)", "f'{a} {b!r}'"
    )
    assert project.python("m.py").out == before


def test_the_text_of_a_t_string_stays(project):
    project.requires(">=3.14").write({"m.py": """a = 1\nb = t"{'{}'.format(a)}"\n"""})
    run = project.lintwell("fix", "--select=legacy-idiom")
    assert (run.out, "m.py:2: it is inside an f-string or a t-string" in run.err) == ("", True)
