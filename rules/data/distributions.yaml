# Well-known exceptions, for what a distribution's name does not tell. Keep it under 300 entries:
# a lock file, the `dependencies.modules` setting or an environment says the rest.

# The modules of distributions that are named otherwise. The first to have a module is suggested.
modules:
  absl-py: absl
  ag2: autogen
  apache-airflow: airflow
  apache-libcloud: libcloud
  argon2-cffi: argon2
  attrs: attr attrs
  beautifulsoup4: bs4
  biopython: Bio
  cupy: cupy cupyx
  discord-py: discord
  django-cors-headers: corsheaders
  django-filter: django_filters
  django-oauth-toolkit: oauth2_provider
  djangorestframework: rest_framework
  djangorestframework-simplejwt: rest_framework_simplejwt
  dnspython: dns
  factory-boy: factory
  ffmpeg-python: ffmpeg
  fpdf2: fpdf
  gitpython: git
  google-api-python-client: googleapiclient apiclient
  google-auth: google.auth google.oauth2
  google-cloud-aiplatform: google.cloud.aiplatform vertexai
  google-cloud-core: google.cloud.exceptions google.cloud._helpers
  googleapis-common-protos: google.api google.rpc google.type google.longrunning
  graphql-core: graphql
  grpcio: grpc
  grpcio-tools: grpc_tools
  hydra-core: hydra
  ipython: IPython
  lightning: lightning pytorch_lightning
  matplotlib: matplotlib mpl_toolkits pylab
  msgpack: msgpack
  msgpack-python: msgpack
  mysql-connector-python: mysql
  mysqlclient: MySQLdb
  nvidia-ml-py: pynvml
  openai-whisper: whisper
  opencv-python: cv2
  opencv-contrib-python: cv2
  opentelemetry-api: opentelemetry
  paho-mqtt: paho
  pdfminer-six: pdfminer
  pillow: PIL
  protobuf: google.protobuf
  pycairo: cairo
  pycryptodome: Crypto
  pycryptodomex: Cryptodome
  pygobject: gi
  pymongo: pymongo bson gridfs
  pymupdf: fitz pymupdf
  pyobjc: objc AppKit Foundation Quartz Cocoa
  pyside6: PySide6 shiboken6
  pysocks: socks
  pytest: pytest _pytest py
  pytest-xdist: xdist
  python-memcached: memcache
  python-telegram-bot: telegram
  python3-saml: onelogin
  pywavelets: pywt
  pywin32: >
    ntsecuritycon pythoncom pywintypes servicemanager win32api win32clipboard win32com win32con
    win32console win32cred win32crypt win32event win32evtlog win32evtlogutil win32file win32gui
    win32job win32net win32pipe win32print win32process win32security win32service
    win32serviceutil win32timezone win32ts win32ui winerror
  pyzmq: zmq
  rpds-py: rpds
  scikit-image: skimage
  scikit-learn: sklearn
  scikit-optimize: skopt
  setuptools: setuptools pkg_resources distutils
  snowflake-connector-python: snowflake
  social-auth-app-django: social_django
  social-auth-core: social_core
  speechrecognition: speech_recognition
  strawberry-graphql: strawberry
  toolz: toolz tlz
  torch: torch torchgen functorch
  vcrpy: vcr
  webdavclient3: webdav3
  windows-curses: curses
  wxpython: wx

# What comes along with a distribution, for projects that have no lock file to say so.
brings:
  accelerate: huggingface-hub numpy packaging psutil pyyaml safetensors torch
  aiohttp: attrs frozenlist multidict yarl
  alembic: mako sqlalchemy
  anthropic: httpx pydantic
  anyio: idna sniffio typing-extensions
  beautifulsoup4: soupsieve
  boto3: botocore jmespath s3transfer
  botocore: jmespath python-dateutil urllib3
  celery: amqp billiard click kombu python-dateutil vine
  cffi: pycparser
  cryptography: cffi
  cvxpy: numpy scipy
  dash: flask plotly
  dask: click cloudpickle fsspec packaging pyyaml toolz
  datasets: dill filelock fsspec huggingface-hub multiprocess pandas pyarrow xxhash
  django: asgiref sqlparse
  djangorestframework: django
  docker: requests
  factory-boy: faker
  fastapi: pydantic starlette
  fastapi[standard]: httpx jinja2 python-multipart uvicorn
  flask: blinker click itsdangerous jinja2 werkzeug
  flask-migrate: alembic
  flask-socketio: flask python-socketio
  flask-sqlalchemy: sqlalchemy
  flask-wtf: wtforms
  geopandas: pandas pyproj shapely
  google-api-core: google-auth googleapis-common-protos protobuf requests
  google-api-python-client: google-api-core httplib2
  google-auth: cachetools pyasn1 rsa
  google-cloud-bigquery: google-api-core google-cloud-core
  google-cloud-storage: google-api-core google-cloud-core
  gradio: fastapi httpx huggingface-hub numpy pandas pillow uvicorn
  grpcio-tools: grpcio protobuf
  h5py: numpy
  httpx: anyio certifi h11 httpcore idna
  huggingface-hub: filelock fsspec packaging pyyaml requests tqdm typing-extensions
  hydra-core: omegaconf
  hypothesis: attrs sortedcontainers
  imageio: numpy pillow
  ipykernel: ipython jupyter-client
  ipython: decorator jedi prompt-toolkit pygments traitlets
  jax: jaxlib numpy scipy
  jinja2: markupsafe
  jsonschema: attrs referencing
  jupyter: ipykernel ipywidgets nbconvert notebook
  jupyter-client: pyzmq tornado traitlets
  langchain: langchain-core pydantic
  langchain-core: packaging pydantic pyyaml tenacity typing-extensions
  librosa: numba numpy scikit-learn scipy soundfile
  lightgbm: numpy scipy
  lightning: pytorch-lightning
  litellm: aiohttp click jinja2 jsonschema openai python-dotenv tiktoken tokenizers
  matplotlib: cycler fonttools kiwisolver numpy packaging pillow pyparsing python-dateutil
  mcp: httpx pydantic-settings starlette uvicorn
  mlflow: click flask matplotlib packaging pandas pyyaml requests scikit-learn sqlalchemy
  moto: boto3 responses werkzeug
  motor: pymongo
  mypy: mypy-extensions typing-extensions
  nbclient: jupyter-client nbformat
  nbconvert: beautifulsoup4 jinja2 nbclient
  nbformat: jsonschema traitlets
  nltk: click joblib regex tqdm
  numba: llvmlite numpy
  omegaconf: pyyaml
  openai: anyio distro httpx pydantic tqdm
  opencv-python: numpy
  opentelemetry-sdk: opentelemetry-api
  pandas: numpy python-dateutil pytz tzdata
  paramiko: bcrypt cryptography pynacl
  parsel: cssselect lxml
  peft: accelerate transformers
  pydantic: annotated-types pydantic-core typing-extensions
  pydantic-settings: pydantic python-dotenv
  pyjwt[crypto]: cryptography
  pylint: astroid
  pyopenssl: cryptography
  pytest: colorama iniconfig packaging pluggy
  pytest-cov: coverage
  pytest-xdist: execnet
  python-dateutil: six
  python-socketio: python-engineio
  pytorch-lightning: torch torchmetrics
  requests: certifi chardet charset-normalizer idna urllib3
  requests-oauthlib: oauthlib requests
  responses: pyyaml requests
  rich: markdown-it-py pygments
  scikit-image: imageio networkx pillow scipy
  scikit-learn: joblib numpy scipy threadpoolctl
  scipy: numpy
  scrapy: itemadapter lxml parsel twisted w3lib
  seaborn: matplotlib pandas
  sentence-transformers: scikit-learn torch transformers
  spacy: numpy pydantic requests thinc tqdm
  sphinx: alabaster babel docutils jinja2 packaging pygments requests
  sqlalchemy: greenlet typing-extensions
  sqlmodel: pydantic sqlalchemy
  starlette: anyio
  statsmodels: pandas patsy scipy
  streamlit: altair numpy pandas pillow pyarrow requests
  tensorflow: absl-py h5py keras numpy protobuf tensorboard
  tiktoken: regex requests
  timm: huggingface-hub torchvision
  torch: filelock fsspec jinja2 networkx sympy typing-extensions
  torchaudio: torch
  torchmetrics: lightning-utilities numpy packaging torch
  torchvision: numpy pillow torch
  transformers: huggingface-hub numpy packaging pyyaml regex safetensors tokenizers tqdm
  twine: requests
  twisted: attrs zope-interface
  typer: click rich
  uvicorn: click h11
  uvicorn[standard]: python-dotenv pyyaml uvloop watchfiles websockets
  wandb: click gitpython protobuf psutil pyyaml requests
  werkzeug: markupsafe
  xarray: packaging pandas
  xgboost: numpy scipy

# Patterns for servers, drivers, back ends, plugins and tools, which work without being imported.
never-imported: >
  accelerate aiodns aiomysql aiosqlite argon2-cffi asyncpg bcrypt bitsandbytes black brotli.* build
  coverage cryptography cython daphne email-validator eventlet flake8.* flower gevent granian
  greenlet gunicorn h2 hiredis html5lib httptools hypercorn ipykernel ipython ipywidgets isort
  jupyter.* lxml mkdocs.* mypy mysql.* notebook nvidia-.* openpyxl pip pre-commit protobuf psycopg.*
  pyarrow pycurl pylint pymysql pyodbc pysocks pytest.* python-multipart ruff sentencepiece
  setproctitle setuptools socksio sphinx.* supervisor tensorboard tox twine tzdata uv uvicorn
  uvloop uwsgi waitress websockets wheel whitenoise xlrd zstandard sqlalchemy-.* types-.*
  .*-(?:plugins?|stubs)

# Modules that an interpreter has or once had, or that a program which embeds it provides.
never-installed: >
  __main__ __builtin__ __pypy__ _typeshed _winreg BaseHTTPServer ConfigParser cPickle cStringIO
  HTMLParser httplib Queue SocketServer StringIO Tkinter urllib2 urlparse aqt bmesh bpy gdb idaapi
  js lldb mathutils maya micropython pip pyodide qgis sublime sublime_plugin test uwsgi vim xbmc
