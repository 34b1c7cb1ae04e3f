"""The command line and the environment that each process starts with."""

import getpass

from .layout import APIS, DEBS, ETC, PORTS, RUN, STATE, VENV, WORKERS


def environment() -> dict[str, str]:
    """The whole environment of a service: nothing of the caller's leaks in."""
    rabbit = RUN / "rabbitmq"
    settings = {
        "PATH": f"{VENV}/bin:{DEBS}/usr/bin:/usr/bin:/bin",
        "HOME": RUN,
        "TMPDIR": RUN / "tmp",
        "LANG": "C.UTF-8",
        "LD_LIBRARY_PATH": DEBS / "usr/lib/x86_64-linux-gnu",
        "PYTHONPATH": ETC / "drivers",
        "PYTHONWARNINGS": "ignore",
        "MALLOC_ARENA_MAX": 2,
        "OPENBLAS_NUM_THREADS": 1,
        "ASGI_WORKERS": 1,
        "OS_CLIENT_CONFIG_FILE": STATE / "clouds.yaml",
        "OS_KEYSTONE_CONFIG_DIR": ETC,
        "OS_GLANCE_CONFIG_DIR": ETC,
        "OS_PLACEMENT_CONFIG_DIR": ETC,
        "OS_NEUTRON_CONFIG_DIR": ETC,
        "OS_NEUTRON_CONFIG_FILES": "neutron.conf",
        "OS_NOVA_CONFIG_DIR": ETC,
        "OS_NOVA_CONFIG_FILES": f"{VENV}/etc/nova/api-paste.ini;nova.conf",
        "ERL_EPMD_ADDRESS": "127.0.0.1",
        "ERL_EPMD_PORT": PORTS["epmd"],
        "ERL_FLAGS": "-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}",
        "RABBITMQ_NODENAME": "cloud@localhost",
        "RABBITMQ_DIST_PORT": PORTS["erlang"],
        "RABBITMQ_CONF_ENV_FILE": rabbit / "none",
        "RABBITMQ_CONFIG_FILE": ETC / "rabbitmq.conf",
        "RABBITMQ_ADVANCED_CONFIG_FILE": rabbit / "none.config",
        "RABBITMQ_LOGS": "-",
        "RABBITMQ_MNESIA_BASE": rabbit,
        "RABBITMQ_LOG_BASE": rabbit,
        "RABBITMQ_ENABLED_PLUGINS_FILE": rabbit / "plugins",
        "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS": "+S 1:1 +sbwt none +sbwtdcpu none +sbwtdio none",
    }
    return {key: str(value) for key, value in settings.items()}


def config_flags(name: str) -> list[object]:
    service = name if name == "nova-compute" else name.replace("_", "-").split("-")[0]
    return ["--config-file", ETC / f"{service}.conf"]


def command(name: str) -> list[object]:
    if name in APIS:
        extra = config_flags(name) if name in ("cinder", "heat", "heat_cfn", "octavia") else []
        return [VENV / "bin/python", "-m", "test_cloud_serve", APIS[name], PORTS[name], *extra]
    if name in WORKERS:
        return [VENV / "bin" / name, *config_flags(name)]
    if name == "mariadb":
        return [DEBS / "usr/sbin/mariadbd", f"--defaults-file={ETC}/mariadb.cnf"]
    if name == "memcached":
        return [
            DEBS / "usr/bin/memcached",
            "-l",
            "127.0.0.1",
            "-p",
            PORTS[name],
            "-U",
            "0",
            "-t",
            "1",
            "-u",
            getpass.getuser(),
        ]
    if name == "epmd":
        return [DEBS / "usr/bin/epmd"]
    return [next(DEBS.glob("usr/lib/rabbitmq/lib/*/sbin/rabbitmq-server"))]
