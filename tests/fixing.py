"""What the tests of fixes share."""


def fixed(project, rule, files):
    project.write(files).configure(f'extend-select = ["{rule}"]\n[fix]\nallow = ["{rule}"]\n')
    run = project.commit().lintwell("fix", "--apply")
    assert run.status == 0, run
    assert project.lintwell("fix").out == ""
    return {path: (project.root / path).read_text() for path in files}


def one(project, rule, code):
    return fixed(project.requires(">=3.11"), rule, {"m.py": code})["m.py"]
