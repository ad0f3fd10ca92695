"""What the tests of fixes share."""


def allowing(project, rule):
    return project.configure(f'extend-select = ["{rule}"]\n[fix]\nallow = ["{rule}"]\n')


def fixed(project, rule, files, *flags):
    run = allowing(project.write(files), rule).commit().lintwell("fix", "--apply", *flags)
    assert run.status == 0, run
    assert [line for line in project.lintwell("fix", *flags).lines if line[0] != "#"] == []
    return {path: (project.root / path).read_text() for path in files}


def one(project, rule, code):
    return fixed(project.requires(">=3.11"), rule, {"m.py": code})["m.py"]
