# What to use in place of a standard feature that is too new. Every new name in `typing` is also in
# `typing_extensions`, so those are not listed.
modules:
  compression.zstd: the library backports.zstd
  graphlib: the library graphlib-backport
  importlib.metadata: the library importlib-metadata
  importlib.resources: the library importlib-resources
  tomllib: the library tomli
  zoneinfo: the library backports.zoneinfo

names:
  X | Y: "`typing.Union` or `Optional`, or put an annotation in quotes"
  asyncio.Runner: the library backports.asyncio.runner
  asyncio.TaskGroup: the library taskgroup
  asyncio.timeout: the library async-timeout
  asyncio.timeout_at: the library async-timeout
  builtins.BaseExceptionGroup: the library exceptiongroup
  builtins.ExceptionGroup: the library exceptiongroup
  builtins.dict[...]: "`typing.Dict`"
  builtins.frozenset[...]: "`typing.FrozenSet`"
  builtins.list[...]: "`typing.List`"
  builtins.set[...]: "`typing.Set`"
  builtins.tuple[...]: "`typing.Tuple`"
  builtins.type[...]: "`typing.Type`"
  collections.abc.Buffer: "`typing_extensions.Buffer`"
  datetime.UTC: "`datetime.timezone.utc`"
  enum.StrEnum: the library backports.strenum
  functools.cache: "`functools.lru_cache(maxsize=None)`"
  itertools.batched: "`more_itertools.batched`"
  itertools.pairwise: "`more_itertools.pairwise`"
  types.get_original_bases: "`typing_extensions.get_original_bases`"
  warnings.deprecated: "`typing_extensions.deprecated`"
