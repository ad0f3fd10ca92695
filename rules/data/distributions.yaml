# What is known of distributions without installing them. Their names are normalized.

# Imported under their own name, with underscores.
same-name: >
  aiofiles aiohttp aiosqlite alembic altair amqp anthropic anyio appdirs apprise argcomplete arrow
  asgiref astroid asyncpg authlib babel backoff bcrypt billiard black bleach blinker bokeh boto3
  botocore bottle brotli cachetools cbor2 celery certifi cffi chardet charset-normalizer click
  cloudpickle colorama coverage croniter cryptography cssselect cycler dask dateparser decorator
  defusedxml dill diskcache distro django docker docopt docutils duckdb elasticsearch
  email-validator emoji eventlet exceptiongroup faker falcon fastapi feedparser filelock fire
  flask freezegun fsspec geopandas gevent greenlet gunicorn h11 h2 h5py html5lib httpcore httplib2
  httpx huggingface-hub humanize hypothesis idna imageio importlib-metadata importlib-resources
  inflection isodate itsdangerous jax jinja2 jmespath joblib jsonschema keras keyring kombu
  kubernetes lark libcst lightgbm loguru lxml mako markdown markupsafe marshmallow mistune mock
  more-itertools msgpack multidict mypy mypy-extensions networkx nltk numba numpy oauthlib
  omegaconf openai openpyxl orjson packaging pandas paramiko parsel passlib pathspec peewee
  pendulum pexpect pika platformdirs playwright plotly pluggy polars prometheus-client
  prompt-toolkit psutil psycopg psycopg2 pyarrow pycurl pydantic pydantic-core pydantic-settings
  pygame pygments pymysql pyparsing pypdf pytz qrcode rapidfuzz redis regex reportlab requests
  requests-oauthlib requests-toolbelt responses rich scipy scrapy seaborn selenium semver
  sentry-sdk shapely simplejson six sniffio spacy sphinx sqlalchemy sqlmodel sqlparse starlette
  statsmodels streamlit stripe structlog sympy tabulate tenacity tensorflow termcolor textual
  tiktoken tokenizers toml tomli tomli-w tomlkit toolz torch torchvision tornado tqdm traitlets
  transformers trio twilio twisted typer typing-extensions typing-inspect tzlocal ujson unidecode
  urllib3 uvicorn uvloop vine voluptuous w3lib watchdog watchfiles wcwidth websockets werkzeug
  wrapt xarray xgboost xlrd xlsxwriter xmltodict yarl zstandard

import-names:
  apache-airflow: airflow
  argon2-cffi: argon2
  attrs: attr attrs
  beautifulsoup4: bs4
  biopython: Bio
  cattrs: cattr cattrs
  cython: Cython pyximport
  discord-py: discord
  django-cors-headers: corsheaders
  django-crispy-forms: crispy_forms
  django-debug-toolbar: debug_toolbar
  django-environ: environ
  django-filter: django_filters
  djangorestframework: rest_framework
  djangorestframework-simplejwt: rest_framework_simplejwt
  dnspython: dns
  factory-boy: factory
  faiss-cpu: faiss
  faiss-gpu: faiss
  gitpython: git
  google-api-core: google.api_core
  google-api-python-client: googleapiclient apiclient
  google-auth: google.auth google.oauth2
  grpcio: grpc
  grpcio-tools: grpc_tools
  ipython: IPython
  kafka-python: kafka
  markdown-it-py: markdown_it
  matplotlib: matplotlib mpl_toolkits pylab
  msgpack-python: msgpack
  mysql-connector-python: mysql
  mysqlclient: MySQLdb
  opencv-contrib-python: cv2
  opencv-python: cv2
  opencv-python-headless: cv2
  pdfminer-six: pdfminer
  pillow: PIL
  protobuf: google.protobuf
  psycopg2-binary: psycopg2
  pycairo: cairo
  pycryptodome: Crypto
  pycryptodomex: Cryptodome
  pydispatcher: pydispatch
  pygithub: github
  pygobject: gi
  pyhumps: humps
  pyjwt: jwt
  pymongo: pymongo bson gridfs
  pymupdf: fitz pymupdf
  pynacl: nacl
  pyopenssl: OpenSSL
  pyqt5: PyQt5
  pyqt6: PyQt6
  pyserial: serial
  pyside6: PySide6 shiboken6
  pysocks: socks sockshandler
  pytest: pytest _pytest
  python-dateutil: dateutil
  python-docx: docx
  python-dotenv: dotenv
  python-jose: jose
  python-json-logger: pythonjsonlogger
  python-ldap: ldap
  python-magic: magic
  python-multipart: multipart python_multipart
  python-pptx: pptx
  python-slugify: slugify
  python-socketio: socketio
  python-telegram-bot: telegram
  pyusb: usb
  pywin32: win32api win32com win32con win32file win32job win32process pywintypes pythoncom
  pyyaml: yaml _yaml
  pyzmq: zmq
  ruamel-yaml: ruamel
  scikit-image: skimage
  scikit-learn: sklearn
  setuptools: setuptools pkg_resources distutils
  sorl-thumbnail: sorl
  tensorflow-cpu: tensorflow
  websocket-client: websocket
  wxpython: wx
  zope-interface: zope.interface

# Patterns for servers, drivers, plugins, stubs and tools, which work without being imported.
never-imported: >
  aiosqlite asyncpg black brotli build coverage cython daphne eventlet flake8.* flower gevent
  granian gunicorn hiredis httptools hypercorn ipykernel ipython isort jupyter.* mkdocs.* mypy
  mysql.* notebook pip pre-commit psycopg.* pycurl pylint pymysql pysocks pytest.* ruff setuptools
  sphinx.* supervisor tox twine tzdata types-.* .*-stubs uv uvicorn uvloop uwsgi waitress wheel
  whitenoise zstandard

# Those that are declared for the sake of others, which need them or can use them; `*` is any.
companions:
  aiofiles: starlette fastapi
  amqp: celery kombu
  anyio: httpx starlette fastapi
  argon2-cffi: django passlib
  asgiref: django flask
  babel: django sphinx jinja2
  bcrypt: django passlib paramiko
  beautifulsoup4: lxml pandas
  billiard: celery
  blinker: flask
  botocore: boto3
  certifi: "*"
  cffi: "*"
  chardet: requests beautifulsoup4
  charset-normalizer: requests
  click: flask typer uvicorn celery
  colorama: "*"
  cryptography: pyjwt paramiko pyopenssl pymysql python-jose authlib twisted
  cssselect: lxml
  dnspython: pymongo
  email-validator: pydantic fastapi wtforms
  greenlet: sqlalchemy gevent sqlmodel
  h11: httpx httpcore uvicorn
  h2: httpx twisted
  html5lib: beautifulsoup4 pandas
  httpcore: httpx
  idna: "*"
  itsdangerous: flask starlette fastapi
  jinja2: flask fastapi starlette pandas sphinx
  kombu: celery
  lxml: beautifulsoup4 pandas
  markupsafe: jinja2 flask
  numpy: pandas scipy matplotlib torch scikit-learn
  openpyxl: pandas
  pillow: django matplotlib qrcode reportlab imageio
  protobuf: "*"
  pyarrow: pandas polars dask
  pygments: prompt-toolkit markdown rich docutils sphinx
  pynacl: discord-py paramiko
  python-dateutil: pandas botocore
  python-dotenv: flask pydantic pydantic-settings uvicorn
  python-multipart: fastapi starlette
  pytz: django pandas celery
  redis: celery django kombu
  requests: google-auth starlette fastapi
  rich: typer structlog
  six: python-dateutil
  sniffio: anyio httpx
  sqlparse: django
  starlette: fastapi
  tabulate: pandas
  typing-extensions: pydantic sqlalchemy
  unidecode: python-slugify
  urllib3: requests botocore boto3
  vine: celery kombu
  wcwidth: prompt-toolkit tabulate
  websockets: uvicorn fastapi
  werkzeug: flask
  xlrd: pandas
  xlsxwriter: pandas

# Large ones, which need or can use too many others to list.
heavy: >
  altair anthropic apache-airflow apprise bokeh dask dateparser discord-py djangorestframework
  djangorestframework-simplejwt docker geopandas google-api-python-client huggingface-hub ipython
  jax jsonschema keras kubernetes matplotlib nltk openai pandas pygithub python-socketio
  python-telegram-bot scikit-image scrapy seaborn selenium spacy sphinx statsmodels streamlit
  tensorflow textual tiktoken torch torchvision transformers twilio xarray

# Used by the project itself or not at all: others seldom need them, or take them as a back end.
stand-alone: >
  apprise arrow art bottle cattrs configargparse croniter dateparser deepdiff docopt
  emoji faker feedparser fire freezegun fuzzywuzzy halo html2text humanize inflect inquirer
  jsonlines loguru markdownify mock munch natsort prettytable progressbar2 pyfiglet questionary
  ratelimit responses retry schedule seaborn selenium streamlit structlog termcolor
  terminaltables texttable tweepy validators wget xmltodict yaspin

# Many others need them, so a version may be a pin. Without one, the line does nothing for those.
often-needed: >
  appdirs attrs backoff click coloredlogs deprecated inflection jsonpickle more-itertools pendulum
  pyperclip python-dateutil python-slugify pytz requests semver six tenacity toolz tqdm

# Which of the small, known ones can use these is all in `companions`.
well-known: >
  aiohttp boto3 django fastapi flask httpx jinja2 matplotlib numpy openai pandas pydantic pymongo
  pyyaml rich scikit-learn scipy sqlalchemy tabulate toml torch

# Modules that some extra of a distribution installs.
extras-bring:
  celery: redis boto3 botocore gevent eventlet msgpack sqlalchemy yaml
  dask: numpy pandas pyarrow distributed
  django: argon2 bcrypt
  fastapi: uvicorn httpx jinja2 email_validator multipart pydantic_settings
  flask: asgiref dotenv
  httpx: h2 socksio brotli
  passlib: argon2 bcrypt
  psycopg: psycopg_pool
  pydantic: email_validator dotenv
  pyjwt: cryptography
  python-jose: cryptography
  requests: socks
  sqlalchemy: greenlet asyncpg aiosqlite psycopg psycopg2
  twisted: h2 OpenSSL service_identity cryptography
  typer: rich shellingham
  uvicorn: uvloop httptools websockets watchfiles dotenv yaml

# Standard modules by the version that brought them, and those that some supported version had.
added:
  {graphlib: "3.9", zoneinfo: "3.9", tomllib: "3.11", annotationlib: "3.14", compression: "3.14"}
once-standard: >
  _dummy_thread aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils
  dummy_threading formatter imghdr imp lib2to3 mailcap msilib nis nntplib ossaudiodev parser pipes
  smtpd sndhdr spwd sunau symbol telnetlib uu xdrlib
