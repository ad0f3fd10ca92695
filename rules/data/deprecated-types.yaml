# `since` is the oldest Python on which the replacement, `use`, runs.
types:
  # PEP 585
  typing.Dict: {since: "3.9", use: dict}
  typing.FrozenSet: {since: "3.9", use: frozenset}
  typing.List: {since: "3.9", use: list}
  typing.Set: {since: "3.9", use: set}
  typing.Tuple: {since: "3.9", use: tuple}
  typing.Type: {since: "3.9", use: type}
  typing.ChainMap: {since: "3.9", use: collections.ChainMap}
  typing.Counter: {since: "3.9", use: collections.Counter}
  typing.DefaultDict: {since: "3.9", use: collections.defaultdict}
  typing.Deque: {since: "3.9", use: collections.deque}
  typing.OrderedDict: {since: "3.9", use: collections.OrderedDict}
  typing.AbstractSet: {since: "3.9", use: collections.abc.Set}
  typing.AsyncGenerator: {since: "3.9", use: collections.abc.AsyncGenerator}
  typing.AsyncIterable: {since: "3.9", use: collections.abc.AsyncIterable}
  typing.AsyncIterator: {since: "3.9", use: collections.abc.AsyncIterator}
  typing.Awaitable: {since: "3.9", use: collections.abc.Awaitable}
  typing.Collection: {since: "3.9", use: collections.abc.Collection}
  typing.Container: {since: "3.9", use: collections.abc.Container}
  typing.Coroutine: {since: "3.9", use: collections.abc.Coroutine}
  typing.Generator: {since: "3.9", use: collections.abc.Generator}
  typing.Hashable: {since: "3.9", use: collections.abc.Hashable}
  typing.ItemsView: {since: "3.9", use: collections.abc.ItemsView}
  typing.Iterable: {since: "3.9", use: collections.abc.Iterable}
  typing.Iterator: {since: "3.9", use: collections.abc.Iterator}
  typing.KeysView: {since: "3.9", use: collections.abc.KeysView}
  typing.Mapping: {since: "3.9", use: collections.abc.Mapping}
  typing.MappingView: {since: "3.9", use: collections.abc.MappingView}
  typing.MutableMapping: {since: "3.9", use: collections.abc.MutableMapping}
  typing.MutableSequence: {since: "3.9", use: collections.abc.MutableSequence}
  typing.MutableSet: {since: "3.9", use: collections.abc.MutableSet}
  typing.Reversible: {since: "3.9", use: collections.abc.Reversible}
  typing.Sequence: {since: "3.9", use: collections.abc.Sequence}
  typing.Sized: {since: "3.9", use: collections.abc.Sized}
  typing.ValuesView: {since: "3.9", use: collections.abc.ValuesView}
  typing.AsyncContextManager: {since: "3.9", use: contextlib.AbstractAsyncContextManager}
  typing.ContextManager: {since: "3.9", use: contextlib.AbstractContextManager}
  typing.Match: {since: "3.9", use: re.Match}
  typing.Pattern: {since: "3.9", use: re.Pattern}
  typing.re.Match: {since: "3.9", use: re.Match}
  typing.re.Pattern: {since: "3.9", use: re.Pattern}
  # Up to 3.9.1, one with an argument list cannot be hashed, as Optional[...] needs to.
  typing.Callable: {since: "3.9", hashable-since: "3.10", use: collections.abc.Callable}

  # PEP 604
  typing.Optional: {since: "3.10", use: X | None, operator: true}
  typing.Union: {since: "3.10", use: X | Y, operator: true}

  # Deprecated one by one
  typing.Text: {since: "3.0", use: str}
  typing.io.IO: {since: "3.0", use: typing.IO}
  typing.io.BinaryIO: {since: "3.0", use: typing.BinaryIO}
  typing.io.TextIO: {since: "3.0", use: typing.TextIO}
  typing.ByteString: {since: "3.10", use: bytes | bytearray}
  collections.abc.ByteString: {since: "3.10", use: bytes | bytearray}
  typing.AnyStr: {since: "3.12", use: "[T: (str, bytes)]"}

# standard-library.json says which standard names are types. In another library, a name that starts
# with a capital is likely to be one: that is enough for a finding, but not for a safe fix.
known-types:
  - PIL.Image.Image
  - aiohttp.ClientSession
  - django.http.HttpRequest
  - django.http.HttpResponse
  - fastapi.APIRouter
  - fastapi.BackgroundTasks
  - fastapi.FastAPI
  - fastapi.Request
  - fastapi.Response
  - fastapi.UploadFile
  - fastapi.WebSocket
  - httpx.AsyncClient
  - httpx.Client
  - httpx.Request
  - httpx.Response
  - httpx.Timeout
  - httpx.URL
  - numpy.bool_
  - numpy.dtype
  - numpy.float32
  - numpy.float64
  - numpy.floating
  - numpy.generic
  - numpy.int32
  - numpy.int64
  - numpy.integer
  - numpy.ndarray
  - numpy.random.Generator
  - numpy.random.RandomState
  - numpy.typing.ArrayLike
  - numpy.typing.DTypeLike
  - numpy.typing.NDArray
  - pandas.DataFrame
  - pandas.Index
  - pandas.Series
  - pandas.Timestamp
  - requests.Response
  - requests.Session
  - sqlalchemy.orm.Session
  - starlette.requests.Request
  - starlette.responses.Response
  - torch.BoolTensor
  - torch.FloatTensor
  - torch.Generator
  - torch.LongTensor
  - torch.Size
  - torch.Tensor
  - torch.device
  - torch.dtype
  - torch.nn.Module
  - torch.optim.Optimizer
  - torch.utils.data.DataLoader
  - torch.utils.data.Dataset
# In these, every name that starts with a capital is a type, except those under `not-types`.
modules-of-types: [pydantic, pydantic.networks, pydantic.types]
# Generic classes of other libraries that treat both spellings of an item alike.
plain-generics:
  - numpy.typing.NDArray
  - sqlalchemy.orm.Mapped
not-types:
  - PIL.Image
  - attr.Factory
  - attrs.Factory
  - fastapi.Body
  - fastapi.Cookie
  - fastapi.Depends
  - fastapi.File
  - fastapi.Form
  - fastapi.Header
  - fastapi.Path
  - fastapi.Query
  - fastapi.Security
  - pydantic.Field
  - pydantic.PrivateAttr
  - pydantic.Required
  - pydantic.VERSION
  - sqlmodel.Field
  - sqlmodel.Relationship
  - typer.Argument
  - typer.Option
  - typing.NamedTuple
  - typing.TypedDict
