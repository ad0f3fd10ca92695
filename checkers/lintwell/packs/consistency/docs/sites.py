"""Decides whether a link that leads to no file may still work on the built documentation site.

A site has URLs of its own, and pages that its build generates, moves or includes.
"""

import re
from functools import cached_property

from lintwell.core.project.files import File
from lintwell.core.project.paths import folders_above, join, name_of, resolve
from lintwell.core.project.project import Project
from lintwell.packs.consistency.text_search import TextSearch

_DOCS_FOLDER = re.compile(r"(?i)(?P<root>.*?(?:^|/))(?:docs?|documentation)/")
_LANGUAGE_FOLDER = re.compile(r"(?<=/)[a-z]{2}(?:[-_][A-Za-z]+)?/")
_CONFIG_NAMES = frozenset(
    {"_config.yml", "_quarto.yml", "book.toml", "conf.py", "docs.json", "docusaurus.config.js"}
    | {"docusaurus.config.ts", "mkdocs.yaml", "mkdocs.yml", "pydoc-markdown.yml", "zensical.toml"}
)
_GENERATES_PAGES = re.compile(r"gen-files|monorepo|multirepo|api-autonav")
_MOVES_PAGES = re.compile(r"INHERIT|hooks|i18n|include|redirects|snippets|(?:auto|ez|roam)links")
_GENERATED_FOLDER = re.compile(
    r"(?i)(?:^|/)_?(?:auto(?:api|gen|summary|_\w+)|generated|images?_gen)\w*/"
)
_API_REFERENCE = re.compile(r"(?i)(?:^|[-_])(?:api(?:docs?)?|ref(?:erences?)?)(?:$|[-_])")
_COMMON_SUFFIXES = frozenset(
    {"gif", "ipynb", "jpeg", "jpg", "md", "pdf", "png", "py", "rst", "svg", "txt", "yaml", "yml"}
)


class DocSites:
    def __init__(self, project: Project) -> None:
        self._project = project

    def may_serve(self, target: str, path: str, page: File) -> bool:
        """Whether a site may serve the `target` of a link, which resolves to the missing `path`."""
        tree, site = self._project.tree, _DOCS_FOLDER.match(page.path)
        if target.endswith(".html") or not re.search(r"[./]|^[A-Z]+$", target):
            return True
        if self._is_in_missing_reference(path):
            return True
        if not site:  # A site may include the page, and then its links start from `docs`.
            is_included = self._configs and tree.has(resolve("docs", target) or target)
            return bool(is_included) or tree.has(f"{path}.md")
        root = site["root"]
        return self._is_package_data(root) or self._may_serve_from(root, target, path)

    def _may_serve_from(self, site_root: str, target: str, path: str) -> bool:
        configs = self._configs_in(site_root)
        if not self._names_a_file(target):
            is_page = self._exists_elsewhere(f"{target.rstrip('/')}.md", "")
            return is_page or bool(configs) or not target.endswith("/")
        if not configs:
            return False
        translations = _LANGUAGE_FOLDER.sub("en/", path), _LANGUAGE_FOLDER.sub("", path)
        may_move = not target.endswith(".md") or any(map(self._may_move_pages, configs))
        return (
            any(map(self._project.tree.has, translations))
            or (may_move and self._exists_elsewhere(target, site_root))
            or self._exists_elsewhere(re.sub(r"\.\w+$", ".ipynb", name_of(path)), "")
            or self._may_generate(path, configs)
        )

    def is_under_sphinx(self, page: File) -> bool:
        """Whether Sphinx builds a page, so that `#name` also finds any label or page so named."""
        if site := _DOCS_FOLDER.match(page.path):
            return any(path.endswith("conf.py") for path in self._configs_in(site[0]))
        return False

    def _is_in_missing_reference(self, path: str) -> bool:
        """Whether a path is in a missing API reference folder, which most sites generate."""
        missing = (folder for folder in folders_above(path) if not self._project.tree.has(folder))
        is_in_site = bool(self._configs and _DOCS_FOLDER.match(path))
        return is_in_site and any(_API_REFERENCE.search(name_of(folder)) for folder in missing)

    def _is_package_data(self, folder: str) -> bool:
        """Whether a folder is in a package, which serves it or has copied it from another site."""
        init_files = (join(above, "__init__.py") for above in folders_above(folder) if above)
        return any(map(self._project.tree.has, init_files))

    def _names_a_file(self, target: str) -> bool:
        """Whether a target is a file, not a page without its suffix or a dotted object name."""
        name = name_of(target)
        suffix = name.rpartition(".")[2]
        if "." not in name or name.startswith("llms"):
            return False
        paths = self._project.source.paths()
        return suffix.lower() in _COMMON_SUFFIXES or any(p.endswith(f".{suffix}") for p in paths)

    def _exists_elsewhere(self, target: str, root: str) -> bool:
        """Whether a link would work if its page were included in another folder under `root`."""
        tail = re.sub(r"^(?:\.\.?/)*(?:_static/|_images/)?", "/", target)
        paths = (path for path in self._project.source.paths() if path.startswith(root))
        return any(f"/{path}".endswith(tail) and self._project.tree.has(path) for path in paths)

    def _may_move_pages(self, config: str) -> bool:
        """Whether a site's build may move pages. MkDocs does so only with a plugin."""
        is_mkdocs = name_of(config).startswith("mkdocs.")
        return not is_mkdocs or bool(_MOVES_PAGES.search(self._project.text_of(config)))

    def _may_generate(self, path: str, configs: list[str]) -> bool:
        texts = map(self._project.text_of, configs)
        if _GENERATED_FOLDER.search(path) or any(map(_GENERATES_PAGES.search, texts)):
            return True
        name = name_of(path)
        writers = self._project.view(TextSearch).files_with(name, rf"\b{re.escape(name)}\b")
        return any(not name_of(writer).startswith("mkdocs.") for writer in writers)

    def _configs_in(self, folder: str) -> list[str]:
        return [path for path in self._configs if path.startswith(folder)]

    @cached_property
    def _configs(self) -> list[str]:
        return [path for path in self._project.source.paths() if name_of(path) in _CONFIG_NAMES]
