"""A skill, a command or an agent, as its Markdown describes it."""

from functools import cached_property

from lintwell.core.model.documents import Node
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, name_of


class Prompt:
    def __init__(self, file: File) -> None:
        self.file = file
        self.folder = folder_of(file.path)

    @cached_property
    def fields(self) -> Node:
        return self.file.first(Node) or Node()

    @property
    def default_name(self) -> str:
        is_alone = self.file.kind == "prompt"
        return name_of(self.file.path).removesuffix(".md") if is_alone else name_of(self.folder)

    @cached_property
    def name(self) -> str:
        return self.fields.at("name").text.strip().rpartition(":")[2] or self.default_name

    @property
    def description(self) -> Node:
        return self.fields.at("description")
