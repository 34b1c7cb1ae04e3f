"""test_cloud_serve MODULE PORT [ARGS]: serves MODULE.application on 127.0.0.1."""

import importlib
import sys

module, port = sys.argv[1:3]
del sys.argv[1:3]
application = importlib.import_module(module).application

from cheroot import wsgi  # noqa: E402 (the service chooses its threading model first)

server = wsgi.Server(
    ("127.0.0.1", int(port)), application, numthreads=32, request_queue_size=1024, timeout=600
)
server.keep_alive_conn_limit = 500
server.safe_start()
