# `same` marks a replacement that is the same thing under another name.
# The standard library's deprecations. benchmarks/deprecations.py holds them against interpreters.
#
# since: the first Python that warns     gone: the first that lacks it
# use:   the replacement                 call: arguments with which it warns, if only a call does
# added: the first that has it, if that is later than 3.8
# backports: the distributions that install a removed module, besides `standard-NAME`
# until: the first in which the deprecation is withdrawn
modules:
  aifc: {since: "3.11", gone: "3.13"}
  asynchat: {since: "3.10", gone: "3.12", use: asyncio, backports: [pyasynchat]}
  asyncore: {since: "3.10", gone: "3.12", use: asyncio, backports: [pyasyncore]}
  audioop: {since: "3.11", gone: "3.13", backports: [audioop-lts]}
  binhex: {since: "3.9", gone: "3.11"}
  cgi: {since: "3.11", gone: "3.13", use: urllib.parse or email.message, backports: [legacy-cgi]}
  cgitb: {since: "3.11", gone: "3.13", use: traceback, backports: [legacy-cgi]}
  chunk: {since: "3.11", gone: "3.13"}
  crypt: {since: "3.11", gone: "3.13", use: hashlib, backports: [legacycrypt, crypt-r]}
  distutils: {since: "3.10", gone: "3.12", use: "setuptools, packaging, shutil or sysconfig"}
  dummy_threading: {gone: "3.9", use: threading}
  formatter: {since: "3.4", gone: "3.10"}
  imghdr: {since: "3.11", gone: "3.13", use: a library such as filetype}
  imp: {since: "3.4", gone: "3.12", use: importlib, backports: [zombie-imp]}
  lib2to3: {since: "3.11", gone: "3.13", use: ast or a library such as LibCST}
  mailcap: {since: "3.11", gone: "3.13", use: mimetypes}
  nntplib: {since: "3.11", gone: "3.13"}
  nturl2path: {since: "3.14", use: urllib.request}
  ossaudiodev: {since: "3.11", gone: "3.13"}
  parser: {since: "3.9", gone: "3.10", use: ast}
  pipes: {since: "3.11", gone: "3.13", use: shlex or subprocess}
  profile: {since: "3.15", use: cProfile or profiling.tracing}
  smtpd: {since: "3.10", gone: "3.12", use: a library such as aiosmtpd}
  sndhdr: {since: "3.11", gone: "3.13", use: a library such as filetype}
  spwd: {since: "3.11", gone: "3.13"}
  sre_compile: {since: "3.11", gone: "3.15", use: re}
  sre_constants: {since: "3.11", gone: "3.15", use: re}
  sre_parse: {since: "3.11", gone: "3.15", use: re}
  sunau: {since: "3.11", gone: "3.13"}
  symbol: {since: "3.9", gone: "3.10", use: ast}
  telnetlib: {since: "3.11", gone: "3.13", use: a library such as telnetlib3}
  uu: {since: "3.11", gone: "3.13", use: base64}
  xdrlib: {since: "3.11", gone: "3.13", use: struct}

members:
  ast.Bytes: {since: "3.12", gone: "3.14", use: ast.Constant}
  ast.Ellipsis: {since: "3.12", gone: "3.14", use: ast.Constant}
  ast.NameConstant: {since: "3.12", gone: "3.14", use: ast.Constant}
  ast.Num: {since: "3.12", gone: "3.14", use: ast.Constant}
  ast.Str: {since: "3.12", gone: "3.14", use: ast.Constant}
  asyncio.AbstractChildWatcher: {gone: "3.14"}
  asyncio.AbstractEventLoopPolicy: {since: "3.14", use: asyncio.Runner with a loop_factory}
  asyncio.DefaultEventLoopPolicy: {since: "3.14", use: asyncio.Runner with a loop_factory}
  asyncio.FastChildWatcher: {since: "3.12", gone: "3.14", call: ""}
  asyncio.MultiLoopChildWatcher: {since: "3.12", gone: "3.14", call: ""}
  asyncio.SafeChildWatcher: {since: "3.12", gone: "3.14", call: ""}
  asyncio.ThreadedChildWatcher: {gone: "3.14"}
  asyncio.Task.all_tasks: {since: "3.7", gone: "3.9", use: asyncio.all_tasks, call: ""}
  asyncio.Task.current_task: {since: "3.7", gone: "3.9", use: asyncio.current_task, call: ""}
  asyncio.coroutine: {since: "3.8", gone: "3.11", use: async def, call: len}
  asyncio.get_child_watcher: {since: "3.12", gone: "3.14", call: ""}
  asyncio.get_event_loop_policy: {since: "3.14", use: asyncio.Runner with a loop_factory, call: ""}
  asyncio.iscoroutinefunction: {since: "3.14", use: inspect.iscoroutinefunction, call: len}
  asyncio.set_child_watcher: {since: "3.12", gone: "3.14", call: None}
  asyncio.set_event_loop_policy: {since: "3.14", use: asyncio.Runner with a loop_factory, call: None}
  base64.decodestring: {since: "3.1", gone: "3.9", use: base64.decodebytes, call: "b''", same: true}
  base64.encodestring: {since: "3.1", gone: "3.9", use: base64.encodebytes, call: "b''", same: true}
  calendar.February: {since: "3.12", use: calendar.FEBRUARY}
  calendar.January: {since: "3.12", use: calendar.JANUARY}
  codecs.open: {since: "3.14", use: open, call: "'/dev/null'"}
  collections.AsyncGenerator: {since: "3.7", gone: "3.10", use: collections.abc.AsyncGenerator, same: true}
  collections.AsyncIterable: {since: "3.7", gone: "3.10", use: collections.abc.AsyncIterable, same: true}
  collections.AsyncIterator: {since: "3.7", gone: "3.10", use: collections.abc.AsyncIterator, same: true}
  collections.Awaitable: {since: "3.7", gone: "3.10", use: collections.abc.Awaitable, same: true}
  collections.Callable: {since: "3.7", gone: "3.10", use: collections.abc.Callable, same: true}
  collections.Collection: {since: "3.7", gone: "3.10", use: collections.abc.Collection, same: true}
  collections.Container: {since: "3.7", gone: "3.10", use: collections.abc.Container, same: true}
  collections.Coroutine: {since: "3.7", gone: "3.10", use: collections.abc.Coroutine, same: true}
  collections.Generator: {since: "3.7", gone: "3.10", use: collections.abc.Generator, same: true}
  collections.Hashable: {since: "3.7", gone: "3.10", use: collections.abc.Hashable, same: true}
  collections.ItemsView: {since: "3.7", gone: "3.10", use: collections.abc.ItemsView, same: true}
  collections.Iterable: {since: "3.7", gone: "3.10", use: collections.abc.Iterable, same: true}
  collections.Iterator: {since: "3.7", gone: "3.10", use: collections.abc.Iterator, same: true}
  collections.KeysView: {since: "3.7", gone: "3.10", use: collections.abc.KeysView, same: true}
  collections.Mapping: {since: "3.7", gone: "3.10", use: collections.abc.Mapping, same: true}
  collections.MappingView: {since: "3.7", gone: "3.10", use: collections.abc.MappingView, same: true}
  collections.MutableMapping: {since: "3.7", gone: "3.10", use: collections.abc.MutableMapping, same: true}
  collections.MutableSequence: {since: "3.7", gone: "3.10", use: collections.abc.MutableSequence, same: true}
  collections.MutableSet: {since: "3.7", gone: "3.10", use: collections.abc.MutableSet, same: true}
  collections.Reversible: {since: "3.7", gone: "3.10", use: collections.abc.Reversible, same: true}
  collections.Sequence: {since: "3.7", gone: "3.10", use: collections.abc.Sequence, same: true}
  collections.Set: {since: "3.7", gone: "3.10", use: collections.abc.Set, same: true}
  collections.Sized: {since: "3.7", gone: "3.10", use: collections.abc.Sized, same: true}
  collections.ValuesView: {since: "3.7", gone: "3.10", use: collections.abc.ValuesView, same: true}
  configparser.LegacyInterpolation: {since: "3.11", gone: "3.13", use: configparser.BasicInterpolation, call: ""}
  configparser.SafeConfigParser: {since: "3.2", gone: "3.12", use: configparser.ConfigParser, call: "", same: true}
  ctypes.SetPointerType: {since: "3.13", gone: "3.15", call: "0, 0"}
  datetime.datetime.utcfromtimestamp: {since: "3.12", use: "datetime.fromtimestamp(t, timezone.utc)", call: "0"}
  datetime.datetime.utcnow: {since: "3.12", use: datetime.now(timezone.utc), call: ""}
  fractions.gcd: {since: "3.5", gone: "3.9", use: math.gcd, call: "2, 4"}
  gettext.bind_textdomain_codeset: {since: "3.8", gone: "3.11", call: "'a'"}
  gettext.lgettext: {since: "3.8", gone: "3.11", use: gettext.gettext, call: "'a'"}
  gettext.lngettext: {since: "3.8", gone: "3.11", use: gettext.ngettext, call: "'a', 'b', 1"}
  glob.glob0: {since: "3.13", gone: "3.15", use: glob.glob, call: "'.', 'a'"}
  glob.glob1: {since: "3.13", gone: "3.15", use: glob.glob, call: "'.', 'a'"}
  http.server.CGIHTTPRequestHandler: {since: "3.13", gone: "3.15", call: "0, 0, 0"}
  importlib.abc.Finder: {gone: "3.12", use: importlib.abc.MetaPathFinder}
  importlib.abc.ResourceReader: {since: "3.12", gone: "3.14", use: importlib.resources.abc.ResourceReader}
  importlib.abc.Traversable: {added: "3.9", since: "3.12", gone: "3.14", use: importlib.resources.abc.Traversable}
  importlib.abc.TraversableResources: {added: "3.9", since: "3.12", gone: "3.14", use: importlib.resources.abc.TraversableResources}
  importlib.find_loader: {since: "3.4", gone: "3.12", use: importlib.util.find_spec, call: "'os'"}
  importlib.resources.contents: {since: "3.11", use: importlib.resources.files, call: "'json'"}
  importlib.util.module_for_loader: {since: "3.4", gone: "3.12", call: len}
  importlib.util.set_loader: {gone: "3.12"}
  importlib.util.set_package: {gone: "3.12"}
  inspect.ArgSpec: {gone: "3.11", use: inspect.FullArgSpec}
  inspect.formatargspec: {since: "3.5", gone: "3.11", use: inspect.signature, call: "[]"}
  inspect.getargspec: {since: "3.0", gone: "3.11", use: inspect.signature, call: "lambda: 0"}
  locale.format: {since: "3.7", gone: "3.12", use: locale.format_string, call: "'%d', 1"}
  locale.getdefaultlocale: {since: "3.11", until: "3.14", use: locale.getlocale, call: ""}
  locale.resetlocale: {since: "3.11", gone: "3.13", use: "locale.setlocale(locale.LC_ALL, '')", call: ""}
  logging.warn: {since: "3.3", use: logging.warning, call: "''", same: true}
  os.path.commonprefix: {since: "3.15", use: os.path.commonpath, call: "['a']"}
  pkgutil.ImpImporter: {since: "3.3", gone: "3.12", use: importlib, call: ""}
  pkgutil.ImpLoader: {since: "3.3", gone: "3.12", use: importlib, call: "0, 0, 0, 0"}
  pkgutil.find_loader: {since: "3.12", gone: "3.14", use: importlib.util.find_spec, call: "'os'"}
  pkgutil.get_loader: {since: "3.12", gone: "3.14", use: importlib.util.find_spec, call: "'os'"}
  platform.java_ver: {since: "3.13", gone: "3.15", call: ""}
  plistlib.readPlist: {since: "3.4", gone: "3.9", use: plistlib.load, call: "'/dev/null'"}
  plistlib.readPlistFromBytes: {since: "3.4", gone: "3.9", use: plistlib.loads, call: "b''"}
  plistlib.writePlist: {since: "3.4", gone: "3.9", use: plistlib.dump, call: "{}, '/dev/null'"}
  plistlib.writePlistToBytes: {since: "3.4", gone: "3.9", use: plistlib.dumps, call: "{}"}
  pty.master_open: {since: "3.12", gone: "3.14", use: pty.openpty, call: ""}
  pty.slave_open: {since: "3.12", gone: "3.14", use: pty.openpty, call: "'/dev/null'"}
  re.template: {since: "3.11", gone: "3.13", use: re.compile, call: "''"}
  shutil.ExecError: {since: "3.14", use: RuntimeError}
  sqlite3.OptimizedUnicode: {since: "3.10", gone: "3.12", use: str}
  sqlite3.enable_shared_cache: {since: "3.10", gone: "3.12", call: "0"}
  sqlite3.version: {since: "3.12", gone: "3.14"}
  sqlite3.version_info: {since: "3.12", gone: "3.14"}
  ssl.RAND_pseudo_bytes: {since: "3.10", gone: "3.12", use: ssl.RAND_bytes, call: "1"}
  ssl.match_hostname: {since: "3.10", gone: "3.12", use: SSLContext.check_hostname, call: "{}, 'a'"}
  ssl.wrap_socket: {since: "3.10", gone: "3.12", use: SSLContext.wrap_socket, call: None}
  sys.getcheckinterval: {since: "3.2", gone: "3.9", use: sys.getswitchinterval, call: ""}
  sys.setcheckinterval: {since: "3.2", gone: "3.9", use: sys.setswitchinterval, call: "100"}
  tarfile.version: {since: "3.15"}
  threading.activeCount: {since: "3.10", use: threading.active_count, call: "", same: true}
  threading.currentThread: {since: "3.10", use: threading.current_thread, call: "", same: true}
  typing.no_type_check_decorator: {since: "3.13", gone: "3.15", call: len}
  unittest.findTestCases: {since: "3.11", gone: "3.13", use: TestLoader.loadTestsFromModule, call: None}
  unittest.getTestCaseNames: {since: "3.11", gone: "3.13", use: TestLoader.getTestCaseNames, call: "int, 'a'"}
  unittest.makeSuite: {since: "3.11", gone: "3.13", use: TestLoader.loadTestsFromTestCase, call: int}
  urllib.request.FancyURLopener: {since: "3.3", gone: "3.14", use: urllib.request.urlopen, call: ""}
  urllib.request.URLopener: {since: "3.3", gone: "3.14", use: urllib.request.urlopen, call: ""}
  urllib.parse.splitattr: {since: "3.8", use: urllib.parse.urlparse, call: "'a'"}
  urllib.parse.splithost: {since: "3.8", use: urllib.parse.urlparse, call: "'a'"}
  urllib.parse.splitnport: {since: "3.8", use: urllib.parse.urlparse, call: "'a'"}
  urllib.parse.splitpasswd: {since: "3.8", use: urllib.parse.urlparse, call: "'a'"}
  urllib.parse.splitport: {since: "3.8", use: urllib.parse.urlparse, call: "'a'"}
  urllib.parse.splitquery: {since: "3.8", use: urllib.parse.urlparse, call: "'a'"}
  urllib.parse.splittag: {since: "3.8", use: urllib.parse.urlparse, call: "'a'"}
  urllib.parse.splittype: {since: "3.8", use: urllib.parse.urlparse, call: "'a'"}
  urllib.parse.splituser: {since: "3.8", use: urllib.parse.urlparse, call: "'a'"}
  urllib.parse.splitvalue: {since: "3.8", use: urllib.parse.urlparse, call: "'a'"}
  xml.etree.ElementTree.VERSION: {since: "3.15"}

# On instances, by the class that has them. `make` holds the arguments that make one.
methods:
  array.array.fromstring: {since: "3.2", gone: "3.9", use: frombytes, make: "'b'", call: "b''"}
  array.array.tostring: {since: "3.2", gone: "3.9", use: tobytes, make: "'b'", call: ""}
  configparser.RawConfigParser.readfp: {since: "3.2", gone: "3.12", use: read_file, call: "[]"}
  html.parser.HTMLParser.unescape: {since: "3.4", gone: "3.9", use: html.unescape, call: "''"}
  http.cookies.BaseCookie.js_output: {since: "3.15", use: output, call: ""}
  http.cookies.Morsel.js_output: {since: "3.15", use: output, call: ""}
  logging.Logger.warn: {since: "3.3", use: warning, make: "'a'", call: "''"}
  logging.LoggerAdapter.warn: {since: "3.3", use: warning, make: "logging.root, {}", call: "''"}
  pathlib.Path.link_to: {since: "3.10", gone: "3.12", use: hardlink_to, call: "''"}
  pathlib.PurePath.is_reserved: {since: "3.13", gone: "3.15", use: os.path.isreserved, call: ""}
  threading.Condition.notifyAll: {since: "3.10", use: notify_all, call: ""}
  threading.Event.isSet: {since: "3.10", use: is_set, call: ""}
  threading.Thread.getName: {since: "3.10", use: name, call: ""}
  threading.Thread.isAlive: {since: "3.8", gone: "3.9", use: is_alive, call: ""}
  threading.Thread.isDaemon: {since: "3.10", use: daemon, call: ""}
  threading.Thread.setDaemon: {since: "3.10", use: daemon, call: "True"}
  threading.Thread.setName: {since: "3.10", use: name, call: "'a'"}
  unittest.TestCase.assertAlmostEquals: {since: "3.2", gone: "3.12", use: assertAlmostEqual, call: ""}
  unittest.TestCase.assertDictContainsSubset: {since: "3.2", gone: "3.12", call: "{}, {}"}
  unittest.TestCase.assertEquals: {since: "3.2", gone: "3.12", use: assertEqual, call: ""}
  unittest.TestCase.assertNotAlmostEquals: {since: "3.2", gone: "3.12", use: assertNotAlmostEqual, call: ""}
  unittest.TestCase.assertNotEquals: {since: "3.2", gone: "3.12", use: assertNotEqual, call: ""}
  unittest.TestCase.assertNotRegexpMatches: {since: "3.5", gone: "3.12", use: assertNotRegex, call: ""}
  unittest.TestCase.assertRaisesRegexp: {since: "3.2", gone: "3.12", use: assertRaisesRegex, call: ""}
  unittest.TestCase.assertRegexpMatches: {since: "3.2", gone: "3.12", use: assertRegex, call: ""}
  unittest.TestCase.assert_: {since: "3.2", gone: "3.12", use: assertTrue, call: ""}
  unittest.TestCase.failIf: {since: "3.1", gone: "3.12", use: assertFalse, call: ""}
  unittest.TestCase.failIfEqual: {since: "3.1", gone: "3.12", use: assertNotEqual, call: ""}
  unittest.TestCase.failUnless: {since: "3.1", gone: "3.12", use: assertTrue, call: ""}
  unittest.TestCase.failUnlessEqual: {since: "3.1", gone: "3.12", use: assertEqual, call: ""}
  unittest.TestCase.failUnlessRaises: {since: "3.1", gone: "3.12", use: assertRaises, call: ""}
  xml.etree.ElementTree.Element.getchildren: {since: "3.2", gone: "3.9", use: list(element), make: "'a'", call: ""}
  xml.etree.ElementTree.Element.getiterator: {since: "3.2", gone: "3.9", use: iter, make: "'a'", call: ""}
  xml.etree.ElementTree.ElementTree.getiterator: {since: "3.2", gone: "3.9", use: iter, call: ""}
