# Standard names that a module can call or read while it loads, with the same result at any time
# and no effect on other modules. `fix` lets such a module load later.

# Every name directly in one of these.
modules:
  - __future__
  - abc
  - collections
  - collections.abc
  - dataclasses
  - enum
  - fractions
  - functools
  - math
  - re
  - string
  - typing
  - typing_extensions
names:
  - builtins.len
  - builtins.max
  - builtins.min
  - builtins.sorted
  - contextlib.asynccontextmanager
  - contextlib.contextmanager
  - datetime.date
  - datetime.timedelta
  - decimal.Decimal
  - logging.getLogger
  - os.path.dirname
  - os.path.join
  - pathlib.Path
  - sys.platform
  - sys.version_info
  - threading.Lock
  - threading.RLock
