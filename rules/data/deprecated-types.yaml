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

# Outside the project, a name is taken for a class if it starts with a capital. These are the
# exceptions, each way.
lower-case-types:
  - array.array
  - collections.defaultdict
  - collections.deque
  - datetime.date
  - datetime.datetime
  - datetime.time
  - datetime.timedelta
  - datetime.timezone
  - datetime.tzinfo
  - functools.partial
  - mmap.mmap
  - numpy.dtype
  - numpy.ndarray
  - os.stat_result
  - socket.socket
  - time.struct_time
  - torch.device
  - torch.dtype
  - weakref.ref
not-types:
  - multiprocessing.Array
  - multiprocessing.Barrier
  - multiprocessing.BoundedSemaphore
  - multiprocessing.Condition
  - multiprocessing.Event
  - multiprocessing.JoinableQueue
  - multiprocessing.Lock
  - multiprocessing.Manager
  - multiprocessing.Pipe
  - multiprocessing.Pool
  - multiprocessing.Queue
  - multiprocessing.RLock
  - multiprocessing.RawArray
  - multiprocessing.RawValue
  - multiprocessing.Semaphore
  - multiprocessing.SimpleQueue
  - multiprocessing.Value
  - tempfile.NamedTemporaryFile
  - tempfile.TemporaryFile
  - threading.Lock
  - threading.RLock
  - typing.NamedTuple
  - typing.TypedDict
