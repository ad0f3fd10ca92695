"""What a site that is built from the documents has, besides the files in the repository."""

import re
from functools import cached_property

from lintwell.core.project.files import File
from lintwell.core.project.paths import folders_above, join, name_of, resolve
from lintwell.core.project.project import Project
from lintwell.packs.consistency.text_search import Corpus

_IN_SITE = re.compile(r"(?i)(.*?(?:^|/))(?:docs?|documentation)/")
_TRANSLATED = re.compile(r"(?<=/)[a-z]{2}(?:[-_][A-Za-z]+)?/")
_SETTINGS = frozenset(
    {"_config.yml", "_quarto.yml", "book.toml", "conf.py", "docs.json", "docusaurus.config.js"}
    | {"docusaurus.config.ts", "mkdocs.yaml", "mkdocs.yml", "pydoc-markdown.yml", "zensical.toml"}
)
_MAKES_PAGES = re.compile(r"gen-files|monorepo|multirepo|api-autonav")
_MOVES_PAGES = re.compile(r"INHERIT|hooks|i18n|include|redirects|snippets|(?:auto|ez|roam)links")
_MADE = re.compile(r"(?i)(?:^|/)_?(?:auto(?:api|gen|summary|_\w+)|generated|images?_gen)\w*/")
_REFERENCE = re.compile(r"(?i)(?:^|[-_])(?:api(?:docs?)?|ref(?:erences?)?)(?:$|[-_])")
_USUAL = frozenset(
    {"gif", "ipynb", "jpeg", "jpg", "md", "pdf", "png", "py", "rst", "svg", "txt", "yaml", "yml"}
)


class Sites:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._project = project

    def may_serve(self, written: str, path: str, file: File) -> bool:
        """A site has addresses of its own, and pages that a build makes, moves or brings in."""
        tree, site = self._project.tree, _IN_SITE.match(file.path)
        if written.endswith(".html") or not re.search(r"[./]|^[A-Z]+$", written):
            return True
        if self._is_in_missing_reference(path):
            return True
        if not site:  # A site may include it.
            is_included = self._settings and tree.has(resolve("docs", written) or written)
            return bool(is_included) or tree.has(f"{path}.md")
        return self._is_shipped(site[1]) or self._may_serve_from(site[1], written, path)

    def _may_serve_from(self, home: str, written: str, path: str) -> bool:
        tree, settings = self._project.tree, self._settings_in(home)
        if not self._names_a_file(written):
            is_page = self._is_elsewhere(f"{written.rstrip('/')}.md", "")
            return is_page or bool(settings) or not written.endswith("/")
        translations = (_TRANSLATED.sub(own, path) for own in ("en/", ""))
        is_there = any(map(tree.has, translations))
        if not written.endswith(".md") or any(map(self._may_move_pages, settings)):
            is_there = is_there or self._is_elsewhere(written, home)
        is_there = is_there or self._is_elsewhere(re.sub(r"\.\w+$", ".ipynb", name_of(path)), "")
        return bool(settings) and (is_there or self._may_make(path, settings))

    def is_under_sphinx(self, file: File) -> bool:
        """There, `#name` also finds a label or a page of that name anywhere."""
        site = _IN_SITE.match(file.path)
        return any(
            path.endswith("conf.py") for path in (self._settings_in(site[0]) if site else ())
        )

    def _is_in_missing_reference(self, path: str) -> bool:
        """Most sites generate that folder from the code."""
        missing = (folder for folder in folders_above(path) if not self._project.tree.has(folder))
        is_in_site = bool(self._settings and _IN_SITE.match(path))
        return is_in_site and any(_REFERENCE.search(name_of(f)) for f in missing)

    def _is_shipped(self, folder: str) -> bool:
        """A package's data, which the program serves or has copied from another site."""
        packages = (join(above, "__init__.py") for above in folders_above(folder) if above)
        return any(map(self._project.tree.has, packages))

    def _names_a_file(self, written: str) -> bool:
        """Rather than a page without its suffix, or an object such as `shop.cart.total`."""
        name = name_of(written)
        suffix = name.rpartition(".")[2] if "." in name and not name.startswith("llms") else "/"
        paths = self._project.source.paths()
        return suffix.lower() in _USUAL or any(path.endswith(f".{suffix}") for path in paths)

    def _is_elsewhere(self, written: str, home: str) -> bool:
        """Seen from another folder, as by a page that is included or copied there."""
        tail = re.sub(r"^(?:\.\.?/)*(?:_static/|_images/)?", "/", written)
        paths = (path for path in self._project.source.paths() if path.startswith(home))
        return any(f"/{path}".endswith(tail) and self._project.tree.has(path) for path in paths)

    def _may_move_pages(self, settings: str) -> bool:
        """Without a plugin, MkDocs follows a link from where the page is."""
        is_plain = name_of(settings).startswith("mkdocs.")
        return not is_plain or bool(_MOVES_PAGES.search(self._project.text_of(settings)))

    def _may_make(self, path: str, settings: list[str]) -> bool:
        texts = map(self._project.text_of, settings)
        if _MADE.search(path) or any(map(_MAKES_PAGES.search, texts)):
            return True
        name = name_of(path)
        writers = self._project.view(Corpus).files_with(name, rf"\b{re.escape(name)}\b")
        return any(not name_of(writer).startswith("mkdocs.") for writer in writers)

    def _settings_in(self, folder: str) -> list[str]:
        return [path for path in self._settings if path.startswith(folder)]

    @cached_property
    def _settings(self) -> list[str]:
        return [path for path in self._project.source.paths() if name_of(path) in _SETTINGS]
