code: LW303
pylint: R7743
severity: medium
kind: advice
high-above: 100
category: size
exempt: [test, generated, stub]
equivalents: [too-many-public-methods, R0904, PLR0904, too-many-instance-attributes, R0902]
options:
  limit: {type: number, default: 50, help: The most members that a class may have.}
  tolerance: {type: number, default: 10, help: The percentage by which an existing finding may grow before it counts as new.}
depends-on: []
summary: A class has too many methods and attributes.
what: |
  Each name that the class body binds, or that its methods assign on `self` or `cls`, counts once.
  Inherited members do not count, nor do the values of an enumeration.

  The fields that the class body declares count only up to twice the number of methods. So a
  dataclass, a model or a `TypedDict` with few methods may have any number of fields.
why: |
  Any method may touch any attribute, so the whole class has to be read to change a part.
remedy: |
  Move attributes that are used together, with their methods, into a class of their own.
advice: Divide class `{symbol}` in {path}
measure: "{value} members"
effort: {finding: 120, unit: 4}
bad:
  lintwell.toml: |
    rules.class-size.limit = 3
  shop.py: |
    class Order:
        items: list
        street: str
        town: str

        def total(self): ...
        def label(self): ...
good:
  lintwell.toml: |
    rules.class-size.limit = 3
  shop.py: |
    class Address:
        street: str
        town: str

        def label(self): ...


    class Order:
        items: list
        address: Address

        def total(self): ...
