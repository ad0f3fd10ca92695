# legacy-idiom: by kind of habit, or by the dotted name that is used.
idioms:
  percent-format: {since: "3.6", say: "`%` formatting: use an f-string"}
  format-call: {since: "3.6", say: "`str.format` on a literal: use an f-string"}
  ordered-dict: {since: "3.7", say: "`OrderedDict`: a `dict` keeps its order too"}
  asyncio.get_event_loop:
    since: "3.10"
    say: "`asyncio.get_event_loop`: use `asyncio.get_running_loop`, or `asyncio.run`"
  os.path.basename: {since: "3.6", say: "`os.path.basename`: use `Path.name`"}
  os.path.dirname: {since: "3.6", say: "`os.path.dirname`: use `Path.parent`"}
  os.path.exists: {since: "3.6", say: "`os.path.exists`: use `Path.exists`"}
  os.path.expanduser: {since: "3.6", say: "`os.path.expanduser`: use `Path.expanduser`"}
  os.path.getmtime: {since: "3.6", say: "`os.path.getmtime`: use `Path.stat`"}
  os.path.getsize: {since: "3.6", say: "`os.path.getsize`: use `Path.stat`"}
  os.path.isabs: {since: "3.6", say: "`os.path.isabs`: use `Path.is_absolute`"}
  os.path.isdir: {since: "3.6", say: "`os.path.isdir`: use `Path.is_dir`"}
  os.path.isfile: {since: "3.6", say: "`os.path.isfile`: use `Path.is_file`"}
  os.path.islink: {since: "3.6", say: "`os.path.islink`: use `Path.is_symlink`"}
  os.path.join: {since: "3.6", say: "`os.path.join`: use `Path / name`"}
  os.path.abspath: {since: "3.6", say: "`os.path.abspath`: use `Path.absolute`"}
  os.path.realpath: {since: "3.6", say: "`os.path.realpath`: use `Path.resolve`"}
  os.path.splitext: {since: "3.6", say: "`os.path.splitext`: use `Path.suffix`"}

# code-smell: by kind of habit.
smells:
  bare-except: "a bare `except` also catches Ctrl-C and `sys.exit`"
  swallowed-error: "every `{}` is dropped here without a word"
  mutable-default: "this mutable default of `{}` is shared between calls"
  magic-number: "the number {} in this comparison has no name"
  untyped-function: "`{}` has no annotations, in a module where most functions do"
