from packs.consistency.manifests import pyproject
from support import marked


def test_pins_that_cannot_all_hold(project):
    lists = """dependencies = ["a>=2,<3", "b~=1.4", "c>1; os_name=='nt'", "c<1; os_name!='nt'"]
[project.optional-dependencies]
old = ["d<1", "b>1.4,<1.4.1"]
new = ["d>2"]
odd = ["a==1.*"]  # HIT
"""
    files = {
        "pyproject.toml": pyproject(lists),
        "requirements.txt": "a==2.5\nb==2.0  # HIT\ne==1",
        "requirements-dev.txt": "-r requirements.txt\ne>=2  # HIT",
        "requirements-oldest.txt": "e==0.1",
        "examples/demo/requirements.txt": "a==1",
    }
    assert project.write(files).places("dependency-mismatch") == marked(project)


def test_poetrys_group_is_not_the_standard_one(project):
    groups = 'dependency-groups.test = ["a==1"]\ntool.poetry.group.test.dependencies.a = "2"\n'
    project.write({"pyproject.toml": groups + pyproject("dependencies = []")})
    assert project.places("dependency-mismatch") == []


def test_a_list_of_pins_may_be_for_other_pythons_than_a_marker(project):
    manifest = pyproject("""dependencies = ["a<2; python_version < '3.10'"]""")
    project.write({"pyproject.toml": manifest, "requirements.txt": "a==2"})
    assert project.write({"e2e/requirements.txt": "b==1\nb==2"}).places("dependency-mismatch") == []


def test_lists_that_a_setup_script_may_choose_between(project):
    choice = "open('requirements_arm.txt' if is_arm else 'requirements.txt')"
    files = {"setup.py": f"import setuptools\nsetuptools.setup(install_requires={choice})"}
    files |= {"requirements.txt": "a==2", "requirements_arm.txt": "a==1"}
    project.write({**files, "requirements-dev.txt": "a==3  # HIT"})
    assert project.places("dependency-mismatch") == marked(project)


def test_a_setup_script_whose_list_is_not_installed(project):
    setup = "import setuptools\nsetuptools.setup(install_requires=['a>=2', 'b>=2'])"
    files = {"pyproject.toml": pyproject('dependencies = ["a>=2"]'), "setup.py": setup}
    project.write({**files, "requirements.txt": "a==1  # HIT\nb==1"})
    assert project.places("dependency-mismatch") == marked(project)
