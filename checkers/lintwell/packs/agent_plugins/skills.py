"""The Markdown file that defines a skill, a command or an agent."""

from functools import cached_property

from lintwell.core.model.documents import Node
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, name_of


class PromptFile:
    def __init__(self, file: File) -> None:
        self.file = file
        self.folder = folder_of(file.path)

    @cached_property
    def frontmatter(self) -> Node:
        return self.file.first(Node) or Node()

    @property
    def default_name(self) -> str:
        """The name of a command's or an agent's file, or of a skill's folder."""
        if self.file.kind == "prompt":
            return name_of(self.file.path).removesuffix(".md")
        return name_of(self.folder)

    @cached_property
    def name(self) -> str:
        return self.frontmatter.at("name").text.strip().rpartition(":")[2] or self.default_name

    @property
    def description(self) -> Node:
        return self.frontmatter.at("description")
