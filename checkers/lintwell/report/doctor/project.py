"""`lintwell doctor`'s checks of a project's git history, source roots, Python, files and packs."""

import shutil
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.extras import unchecked_files
from lintwell.core.model.facts import Unreadable
from lintwell.core.model.wording import count, join_words
from lintwell.core.project import git
from lintwell.core.project.files import CodeFile
from lintwell.core.project.project import Project
from lintwell.packs.python.modules import Modules
from lintwell.report.coverage import other_language_counts
from lintwell.report.doctor.diagnosis import Diagnosis


def examine_project(analysis: Analysis) -> Iterator[Diagnosis]:
    project = analysis.project
    yield _examine_roots(project)
    if project.view(Modules).all:
        yield _examine_python(project)._replace(essential=True)
    yield _examine_files(project)
    yield from _examine_linter_settings(project)
    yield _examine_languages(project)
    yield _examine_packs(analysis)


def examine_git(root: Path) -> Diagnosis:
    needs = "`--since`, `--staged` and `trend` need"
    if not shutil.which("git"):
        return Diagnosis("git", "not ready", f"git is not installed, which {needs}", "Install git.")
    if not git.work_tree_of(root):
        detail = f"this is no repository, which {needs}"
        return Diagnosis("git", "not ready", detail, "Run `git init`, and commit.")
    try:
        is_shallow = git.is_shallow(root)
    except git.GitError as error:
        return Diagnosis("git", "not ready", str(error), "See what `git status` says.")
    if not git.resolve_commit(root, "HEAD"):
        return Diagnosis("git", "ready with gaps", "there is no commit yet", "Make the first one.")
    commits = count(int(git.try_run(root, "rev-list", "--count", "HEAD", "--") or 0), "commit")
    if is_shallow:
        remedy = f"For trends and gates, {git.UNSHALLOW_HINT}."
        return Diagnosis("git", "ready with gaps", f"a shallow clone of {commits}", remedy)
    return Diagnosis("git", "ready", commits)


def _examine_roots(project: Project) -> Diagnosis:
    modules = project.view(Modules)
    layout = modules.layout
    roots = Counter(
        "/".join(layout.base(module.location)[len(layout.prefix) :]) or "."
        for module in modules.sources
    )
    if roots:
        phrases = [f"{root} ({count(number, 'module')})" for root, number in roots.most_common()]
        return Diagnosis("source roots", "ready", join_words(phrases, 5), essential=True)
    if any(pack.standalone and project.found_by(pack) for pack in project.packs):
        return Diagnosis("source roots", "ready", "none, and the packs that apply need none")
    detail = "no Python here"
    if modules.all:
        detail = "all its Python is tests, stubs, notebooks or generated"
    remedy = "Run lintwell in the project's folder, and look at `exclude` and .gitignore."
    return Diagnosis("source roots", "not ready", detail, remedy, essential=True)


def _examine_python(project: Project) -> Diagnosis:
    modules = project.view(Modules)
    settings = [module.settings for module in modules.sources or modules.all]
    counts = Counter(f"{s.target_source} {s.target}" for s in settings if s.target)
    sources = join_words([phrase for phrase, _ in counts.most_common()]) if counts else ""
    if undeclared_count := sum(not s.target for s in settings):
        where = f" for {count(undeclared_count, 'module')}" if counts else ""
        detail = f"no oldest Python is declared{where}, so modernity is not measured"
        remedy = "Set requires-python in pyproject.toml, or target-python for lintwell."
        return Diagnosis("python", "ready with gaps", detail, remedy)
    return Diagnosis("python", "ready", f"the oldest Python is known, since {sources}")


def _examine_files(project: Project) -> Diagnosis:
    unread = [(path, f) for path, file in project.files.items() for f in file.facts(Unreadable)]
    if not unread:
        return Diagnosis("files", "ready", f"{count(len(project.files), 'file')} read")
    (path, first), total = unread[0], len(project.files)
    return Diagnosis(
        "files",
        "not ready" if 2 * len(unread) > total else "ready with gaps",
        f"{len(unread):,} of {total:,} cannot be read, such as {path}: {first.cause}",
        "`lintwell check --select LW001` lists them. Fix them, or name them under `exclude`.",
        essential=True,
    )


def _examine_linter_settings(project: Project) -> Iterator[Diagnosis]:
    for path, unreadable in project.configuration.linter_ignores.unreadable_files():
        detail = f"it cannot be read: {unreadable.cause}"
        remedy = "Fix it. Until then, the rules that it ignores and its target Python do not count."
        yield Diagnosis(path, "ready with gaps", detail, remedy)


def _examine_languages(project: Project) -> Diagnosis:
    read = count(len(project.view(Modules).all), "Python file")
    if other_count := sum(isinstance(file, CodeFile) for file in project.other_code.values()):
        read += f" and {other_count:,} in other languages"
    if others := other_language_counts(project.paths, project):
        detail = f"{read}; not read: {', '.join(others)}"
        remedy = "The score says nothing of the files that are not read."
        return Diagnosis("languages", "ready with gaps", detail, remedy)
    return Diagnosis("languages", "ready", read)


def _examine_packs(analysis: Analysis) -> Diagnosis:
    project = analysis.project
    absent = {p.name for p in project.packs if p.standalone and not project.found_by(p)}
    families = set()
    for file in project.files.values():
        for rule in analysis.rules_for(file):
            if not rule.always_on and rule.pack not in absent:
                families.add(rule.family)
    if skipped := analysis.missing_from_baseline:
        detail = f"the baseline does not cover {join_words(skipped)}, which are skipped"
        remedy = f"Adopt them with `lintwell baseline --add {','.join(skipped)}`."
        return Diagnosis("packs", "ready with gaps", detail, remedy)
    if gaps := list(unchecked_files(project, [""], project.packs)):
        detail = f"not checked: {', '.join(gaps)}"
        return Diagnosis("packs", "ready with gaps", detail, "Install that.")
    return Diagnosis("packs", "ready", ", ".join(sorted(families)) or "none applies")
