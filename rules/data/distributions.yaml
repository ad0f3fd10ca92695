# What published files do not say of a distribution; distributions.tsv has what they do.

# Modules that an archive's layout hides, and commands that have another name.
import-names:
  msgpack-python: msgpack
  pyside6: PySide6 shiboken6
  python-ldap: ldap
  pywin32: >
    commctrl mmapfile ntsecuritycon odbc perfmon pywin pywintypes servicemanager sspi sspicon timer
    win32api win32clipboard win32con win32console win32cred win32crypt win32cryptcon win32event
    win32evtlog win32evtlogutil win32file win32gui win32gui_struct win32help win32inet win32inetcon
    win32job win32lz win32net win32netcon win32pdh win32pdhutil win32pipe win32print win32process
    win32profile win32ras win32security win32service win32serviceutil win32timezone win32trace
    win32traceutil win32transaction win32ts win32ui win32wnet winerror winioctlcon winnt winxpgui
  ruamel-yaml: ruamel
  setuptools: distutils
  watchdog: watchmedo
  windows-curses: curses

# Patterns for servers, drivers, plugins and tools, which work without being imported.
never-imported: >
  aiosqlite asyncpg black brotli build coverage cython daphne eventlet flake8.* flower gevent
  granian gunicorn hiredis httptools hypercorn ipykernel ipython isort jupyter.* mkdocs.* mypy
  mysql.* notebook pip pre-commit psycopg.* pycurl pylint pymysql pysocks pytest.* ruff setuptools
  sphinx.* supervisor tox twine tzdata uv uvicorn uvloop uwsgi waitress wheel
  whitenoise zstandard

# What those who build on it find wherever it runs: its interface, the library that it wraps, or a
# driver that its user picks.
interfaces:
  aiohttp: multidict yarl
  dash: plotly
  django: psycopg psycopg2
  fastapi: pydantic starlette
  flask: werkzeug
  flask-migrate: alembic
  motor: pymongo
  pylint: astroid
  rioxarray: rasterio xarray
  sphinx: docutils
  tensorflow: keras

# Libraries whose objects a caller hands in. Any mention in the code counts as a use.
passed-in: numpy pandas polars pyarrow torch

# Modules that the interpreter, or a program that embeds it, provides.
never-installed: >
  __main__ __pypy__ _typeshed anki aqt awsglue binaryninja bmesh bpy bpy_extras c4d cfnresponse
  FreeCAD FreeCADGui gdb ghidra hexchat hou idaapi idautils idc js lldb mathutils maya micropython
  nuke pcbnew pip pyodide qgis site_packages sublime sublime_plugin test unreal uwsgi vim weechat
  xbmc xbmcaddon xbmcgui xbmcplugin xbmcvfs

# Standard modules by the version that brought them, and those that an older Python had.
added:
  {graphlib: "3.9", zoneinfo: "3.9", tomllib: "3.11", annotationlib: "3.14", compression: "3.14",
   profiling: "3.15"}
once-standard: >
  _dummy_thread aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils
  dummy_threading formatter imghdr imp lib2to3 mailcap msilib nis nntplib ossaudiodev parser pipes
  smtpd sndhdr spwd sunau symbol telnetlib uu xdrlib
  BaseHTTPServer ConfigParser Cookie HTMLParser Queue SimpleHTTPServer SocketServer StringIO Tkinter
  __builtin__ _winreg cPickle cStringIO commands cookielib copy_reg hotshot htmlentitydefs httplib
  md5 sets thread urllib2 urlparse xmlrpclib
