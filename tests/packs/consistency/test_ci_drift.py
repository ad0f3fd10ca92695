import pytest

from packs.consistency.manifests import WITH_SCRIPT
from support import marked

PIPELINES = {
    ".github/workflows/ci.yml": """
        jobs:
          test:
            strategy:
              matrix:
                python-version:
                  - "3.10"
                  - 3.8  # HIT
                exclude: [{python-version: 3.7}]
            steps:
              - uses: ./.github/actions/setup  # HIT
              - run: |
                  pytest && make test
                  ./scripts/gone.sh  # HIT
                  curl -o get.sh https://example.invalid && sh get.sh
                  if [ -f more.txt ]; then pip install -r more.txt; fi
                  python -m venv env2 && ./env2/bin/pip list && tar czf a.tgz b
                  bash -e scripts/lost.sh  # HIT
                  cd elsewhere
                  ./theirs.sh
              - run: sh check.sh
                working-directory: scripts
              - run: pip install -r ${{ matrix.list }} -r gone.txt  # HIT
          other:
            steps:
              - {uses: actions/checkout@v4, with: {repository: acme/other}}
              - {uses: actions/setup-python@v5, with: {python-version: 3.8}}
              - run: ./theirs.sh
    """,
    ".gitlab-ci.yml": """
        test:
          image: python:3.9-slim  # HIT
          script:
            - bash scripts/check.sh
            - make test
            - make gone  # HIT
    """,
    ".circleci/config.yml": """
        jobs:
          test:
            docker: [{image: "cimg/python:3.12"}]
            steps:
              - run: {command: python scripts/gone.py}  # HIT
    """,
    "azure-pipelines.yml": """
        steps:
          - script: ./scripts/check.sh
          - script: python scripts\\build.py
          - bash: source scripts/gone.sh  # HIT
    """,
    "Jenkinsfile": """
        stage('a') {
          // sh './old.sh'
          sh './scripts/check.sh'
          sh '''
            make gone  # HIT
          '''
        }
    """,
    "CONTRIBUTING.md": "See `.github/workflows/ci.yml`.\n\nAnd `.github/workflows/gone.yml`. HIT",
}


def test_each_kind_of_pipeline(project):
    project.requires(">=3.10").write({**PIPELINES, "scripts/check.sh": "", "Makefile": "test:\n"})
    assert project.places("ci-drift,docs-drift") == marked(project)


@pytest.mark.parametrize(
    "line",
    [
        "mv dev/* .",
        """echo "A=$(cut -d "'" -f2 a)" > made.sh""",
        "curl -sLO https://example.invalid/made",
        "wget $INSTALLER",
        "bash <(curl https://example.invalid/get.bash)",
        "./bootstrap.sh",
    ],
)
def test_a_script_that_an_earlier_line_may_make(project, line):
    script = "./made" if "curl" in line else "sh made.sh"
    project.write({"bootstrap.sh": "echo true > made.sh"})
    project.write({".gitlab-ci.yml": f"a:\n  script: |\n    {line}\n    {script}"})
    assert project.places("ci-drift") == []


def test_a_step_that_needs_no_file_of_the_repository(project):
    workflow = """
        jobs:
          test:
            steps:
              - run: source on_the_path.sh
              - run: source ./gone.sh  # HIT
              - {if: "hashFiles('more.txt') != ''", run: pip install -r more.txt}
              - {if: "matrix.slow == false", run: ./slow.sh}  # HIT
          off:
            if: ${{ false }}
            steps: [run: ./old.sh]
    """
    project.write({".github/workflows/ci.yml": workflow})
    assert project.places("ci-drift") == marked(project)


@pytest.mark.parametrize(
    "shared", ["before_script: [{}]", "default: {{before_script: [{}]}}", ".base: {{script: [{}]}}"]
)
def test_a_script_that_is_made_before_any_job(project, shared):
    jobs = "a: {extends: .base, script: [./made]}\n.other: {script: [cargo build]}\n"
    jobs += "b: {script: [./gone]}  # HIT\n"
    project.write({".gitlab-ci.yml": jobs + shared.format("echo true > made")})
    assert project.places("ci-drift") == marked(project)


@pytest.mark.parametrize(
    ("command", "is_reported"),
    [
        ("python -m pytest", True),
        ("./run_tests.sh", True),
        ("pytest --mypy docs", True),
        ("make lint test", True),
        ('pip install -e ".[lint]"', True),
        ("pip install pytest", False),
        ("ruff check shop tests", False),
        ("hatch run test:typing", False),
        ("tox -e docs", False),
        ("tox", False),
        ("tox -e py", True),
    ],
)
def test_only_a_job_that_runs_the_project_needs_its_python(project, command, is_reported):
    workflow = f"""
        jobs:
          check:
            env: {{PYTHON: "3.7"}}
            steps:
              - {{uses: actions/setup-python@v5, with: {{python-version: "3.8"}}}}
              - name: Lint the tests
                run: {command}
    """
    project.requires(">=3.10").write({".github/workflows/ci.yml": workflow, "run_tests.sh": ""})
    found = project.findings("--select", "ci-drift")
    assert [finding["symbol"] for finding in found] == ["3.8"] * is_reported


def test_a_folder_that_an_earlier_step_clones(project):
    steps = "[run: git clone $SOURCE, {run: ./configure, working-directory: engine}]"
    project.write({".github/workflows/ci.yml": f"jobs: {{a: {{steps: {steps}}}}}"})
    assert project.places("ci-drift") == []


def test_the_python_of_a_sample_is_ignored(project):
    sample = '[project]\nname = "a"\nrequires-python = ">=3.12"'
    project.write({"tests/samples/a/pyproject.toml": sample, "tests/samples/a/a.py": ""})
    project.write({".gitlab-ci.yml": "a: {image: python:3.9, script: [pytest]}"})
    assert project.commit().places("ci-drift") == []


def test_a_job_that_no_workflow_runs(project):
    config = """
        jobs:
          old: {steps: [run: ./a.sh]}
          test: {steps: [run: ./b.sh]}  # HIT
          ship: {steps: [run: ./c.sh]}  # HIT
        workflows:
          all: {jobs: [test, ship: {requires: [test]}]}
    """
    assert project.write({".circleci/config.yml": config}).places("ci-drift") == marked(project)


def test_what_a_sparse_checkout_leaves_out_is_not_gone(project):
    steps = "[{run: ./tools/ship.sh}, {run: make test}, {run: ./gone.sh}]"
    files = {"tools/ship.sh": "", "Makefile": "test:\n", "docs/guide.md": "# Use"}
    files |= {".github/workflows/ci.yml": f"jobs: {{a: {{steps: {steps}}}}}"}
    project.write(files | {"README.md": "[Guide](docs/guide.md#use), [tools](tools)"}).commit()
    project.git("sparse-checkout", "set", "--no-cone", "*.py", ".github", "/README.md")
    assert not (project.root / "Makefile").exists()
    assert [finding["symbol"] for finding in project.findings()] == ["./gone.sh"]


@pytest.mark.parametrize(
    ("events", "condition", "findings"),
    [
        ("push: {branches-ignore: ['**']}", "true", 0),
        ("push: {branches-ignore: ['**'], tags: ['v*']}", "true", 2),
        ("push: {branches-ignore: ['**']}, workflow_dispatch: {}", "true", 2),
        ("push: {branches-ignore: [main]}", "false", 0),
    ],
)
def test_what_is_switched_off(project, events, condition, findings):
    steps = f"[with: {{python-version: '3.8'}}, {{if: {condition}, run: ./test.sh}}]"
    workflow = f"on: {{{events}}}\njobs: {{a: {{steps: {steps}}}}}"
    manifest = '[project]\nname = "shop"\nrequires-python = ">=3.10"'
    project.write({".github/workflows/ci.yml": workflow, "pyproject.toml": manifest})
    assert len(project.findings("--select=ci-drift")) == findings


@pytest.mark.parametrize("step", ["ruff check scripts", "uv run mypy scripts", "sh scripts/a.sh"])
def test_a_step_that_does_not_make_the_missing_script(project, step):
    jobs = f"test:\n  script:\n    - {step}\n    - sh scripts/gone.sh"
    project.write({".gitlab-ci.yml": jobs, "scripts/a.sh": "# Run this before gone.sh"})
    assert project.places("ci-drift") == [".gitlab-ci.yml:4"]


def test_a_workflow_for_the_reader_to_copy(project):
    readme = (
        "`.github/workflows/a.yml`:\n\n```yaml\non: push\n```\n\nSee `.github/workflows/b.yml`."
    )
    project.write({**WITH_SCRIPT, "README.md": readme, ".github/workflows/ci.yml": "on: push"})
    assert project.places("ci-drift") == ["README.md:7"]
