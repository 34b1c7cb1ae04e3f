"""Configuring and starting a Heat engine in this process."""

import os
import sys
import threading
import uuid
from typing import Any

WAIT_LIMIT_S = int(os.environ.get("HEAT_WAIT_S", 300))


def configuration(workdir: str, etc: str) -> str:
    return f"""[DEFAULT]
transport_url = fake://
environment_dir = {workdir}/environment.d
template_dir = {etc}/templates
keystone_backend = heat.engine.clients.os.keystone.fake_keystoneclient.FakeKeystoneClient
deferred_auth_method = password
auth_encryption_key = {uuid.uuid4().hex}
action_retry_limit = 0
max_stacks_per_tenant = -1
max_software_configs_per_tenant = -1
max_resources_per_stack = {os.environ.get("HEAT_MAX_RESOURCES", 1000)}
max_nested_stack_depth = {os.environ.get("HEAT_MAX_DEPTH", 5)}
max_template_size = {os.environ.get("HEAT_MAX_TEMPLATE_SIZE", 524288)}
rpc_response_timeout = {WAIT_LIMIT_S}
[yaql]
limit_iterators = {os.environ.get("HEAT_YAQL_ITERATORS", 200)}
memory_quota = {os.environ.get("HEAT_YAQL_MEMORY", 10000)}
[database]
connection = sqlite:///{workdir}/heat.db?timeout=60
sqlite_synchronous = false
"""


def configure(workdir: str) -> None:
    from oslo_service import backend

    backend.init_backend(backend.BackendType.THREADING)
    from heat.common import config, crypt, messaging  # noqa: F401
    from heat.engine.clients.os.keystone import heat_keystoneclient  # noqa: F401
    from oslo_config import cfg
    from oslo_log import log

    etc = os.path.join(sys.prefix, "etc", "heat")
    with open(f"{etc}/environment.d/default.yaml") as source:
        defaults = source.read().replace("file:///etc/heat", f"file://{etc}")
    os.mkdir(f"{workdir}/environment.d")
    with open(f"{workdir}/environment.d/default.yaml", "w") as target:
        target.write(defaults)
    with open(f"{workdir}/heat.conf", "w") as conf:
        conf.write(configuration(workdir, etc))
    log.register_options(cfg.CONF)
    cfg.CONF(["--config-file", f"{workdir}/heat.conf"], project="heat")
    messaging.setup()


def share_the_yaql_parser() -> None:
    """Heat's threads share one parser, which is not safe without a lock."""
    from heat.engine.hot import functions

    lock, real_parse = threading.Lock(), functions.Yaql._parse

    def parse(function: Any, expression: str) -> Any:
        with lock:
            return real_parse(function, expression)

    functions.Yaql._parse = parse


def start_engine() -> Any:
    import sqlalchemy
    from heat.db import api, migration
    from heat.engine import service
    from heat.rpc import api as rpc_api

    migration.db_sync(engine=api.get_engine())

    # SQLite fails a reader that turns writer beside another, instead of waiting.
    @sqlalchemy.event.listens_for(api.get_engine(), "before_cursor_execute", retval=True)
    def take_turns(
        connection: Any, cursor: Any, statement: str, parameters: Any, context: Any, many: bool
    ) -> tuple[str, Any]:
        return "BEGIN IMMEDIATE" if statement == "BEGIN" else statement, parameters

    service.EngineService.reset_stack_status = lambda self: None
    engine = service.EngineService("localhost", rpc_api.ENGINE_TOPIC)
    engine.start()
    return engine
