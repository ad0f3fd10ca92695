# What import-side-effect looks for. A method goes by the class that makes its object.
kinds:
  read: {does: reads a file, severity: low}
  write: {does: writes to the file system}
  network: {does: uses the network}
  process: {does: starts a process}
  environment: {does: changes the environment}
  exit: {does: can end the process}
  look: {does: looks at the file system, pure-only: true}
  settings: {does: changes the environment, pure-only: true}
  terminal: {does: uses the terminal, pure-only: true}

calls:
  builtins.open: read
  bz2.open: read
  codecs.open: read
  gzip.open: read
  io.open: read
  lzma.open: read
  os.open: read
  pathlib.Path.open: read
  pathlib.Path.read_bytes: read
  pathlib.Path.read_text: read
  tarfile.open: read
  zipfile.ZipFile: read

  logging.FileHandler: write
  logging.handlers.RotatingFileHandler: write
  logging.handlers.TimedRotatingFileHandler: write
  os.chmod: write
  os.chown: write
  os.link: write
  os.makedirs: write
  os.mkdir: write
  os.remove: write
  os.removedirs: write
  os.rename: write
  os.replace: write
  os.rmdir: write
  os.symlink: write
  os.truncate: write
  os.unlink: write
  pathlib.Path.chmod: write
  pathlib.Path.hardlink_to: write
  pathlib.Path.mkdir: write
  pathlib.Path.rename: write
  pathlib.Path.replace: write
  pathlib.Path.rmdir: write
  pathlib.Path.symlink_to: write
  pathlib.Path.touch: write
  pathlib.Path.unlink: write
  pathlib.Path.write_bytes: write
  pathlib.Path.write_text: write
  shelve.open: write
  shutil.copy: write
  shutil.copy2: write
  shutil.copyfile: write
  shutil.copytree: write
  shutil.move: write
  shutil.rmtree: write
  sqlite3.connect: write
  tempfile.NamedTemporaryFile: write
  tempfile.TemporaryDirectory: write
  tempfile.TemporaryFile: write
  tempfile.mkdtemp: write
  tempfile.mkstemp: write

  httpx.Client.get: network
  httpx.Client.post: network
  httpx.delete: network
  httpx.get: network
  httpx.head: network
  httpx.patch: network
  httpx.post: network
  httpx.put: network
  httpx.request: network
  psycopg.connect: network
  psycopg2.connect: network
  pymysql.connect: network
  requests.Session.get: network
  requests.Session.post: network
  requests.delete: network
  requests.get: network
  requests.head: network
  requests.patch: network
  requests.post: network
  requests.put: network
  requests.request: network
  socket.create_connection: network
  socket.getaddrinfo: network
  socket.getfqdn: network
  socket.gethostbyaddr: network
  socket.gethostbyname: network
  socket.socket.connect: network
  urllib.request.urlopen: network
  urllib.request.urlretrieve: network

  os.execv: process
  os.execve: process
  os.execvp: process
  os.fork: process
  os.popen: process
  os.system: process
  subprocess.Popen: process
  subprocess.call: process
  subprocess.check_call: process
  subprocess.check_output: process
  subprocess.getoutput: process
  subprocess.getstatusoutput: process
  subprocess.run: process

  os.chdir: environment
  os.environ.__setitem__: environment
  os.environ.clear: environment
  os.environ.pop: environment
  os.environ.setdefault: environment
  os.environ.update: environment
  os.putenv: environment
  os.umask: environment
  os.unsetenv: environment

  builtins.SystemExit: exit
  builtins.exit: exit
  builtins.quit: exit
  os._exit: exit
  os.abort: exit
  sys.exit: exit

  glob.glob: look
  glob.iglob: look
  importlib.metadata.version: look
  importlib.resources.read_text: look
  os.access: look
  os.getcwd: look
  os.listdir: look
  os.lstat: look
  os.path.exists: look
  os.path.getmtime: look
  os.path.getsize: look
  os.path.isdir: look
  os.path.isfile: look
  os.path.islink: look
  os.path.lexists: look
  os.path.realpath: look
  os.path.samefile: look
  os.readlink: look
  os.scandir: look
  os.stat: look
  os.walk: look
  pathlib.Path.cwd: look
  pathlib.Path.exists: look
  pathlib.Path.glob: look
  pathlib.Path.is_dir: look
  pathlib.Path.is_file: look
  pathlib.Path.is_symlink: look
  pathlib.Path.iterdir: look
  pathlib.Path.lstat: look
  pathlib.Path.readlink: look
  pathlib.Path.resolve: look
  pathlib.Path.rglob: look
  pathlib.Path.samefile: look
  pathlib.Path.stat: look
  pathlib.Path.walk: look
  pkgutil.get_data: look
  shutil.which: look

  dotenv.load_dotenv: settings

  builtins.input: terminal
  builtins.print: terminal
  sys.stderr.write: terminal
  sys.stdin.read: terminal
  sys.stdout.write: terminal
