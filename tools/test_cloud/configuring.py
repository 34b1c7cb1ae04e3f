"""Writing the services' configuration from the patterns in conf/, and a clouds.yaml."""

import getpass
import os
import shutil
import string

from .layout import APIS, CLOUDS, DATA, DEBS, ETC, HERE, PASSWORD, PORTS, RUN, STATE, VENV, url


def configure() -> None:
    values: dict[str, object] = dict(
        {f"{name}_port": port for name, port in PORTS.items()},
        **{name: url(name) for name in APIS},
        venv=VENV,
        debs=DEBS,
        etc=ETC,
        run=RUN,
        data=DATA,
        password=PASSWORD,
        user=getpass.getuser(),
    )

    def fill(name: str, **more: str) -> str:
        return string.Template((HERE / "conf" / name).read_text()).substitute(values, **more)

    values["login"] = fill("login.part").strip()
    for name in ("mariadb.cnf", "rabbitmq.conf"):
        (ETC / name).write_text(fill(name))
    for name in APIS.keys() - {"heat_cfn"}:
        (ETC / f"{name}.conf").write_text(fill("common.part", service=name) + fill(f"{name}.conf"))
    (ETC / "glance-api.conf").write_text((ETC / "glance.conf").read_text())
    # A compute node must not know the database.
    lines = (ETC / "nova.conf").read_text().splitlines(keepends=True)
    (ETC / "nova-compute.conf").write_text("".join(line for line in lines if "mysql" not in line))
    for folder in (
        "images",
        "staging",
        "tasks",
        "nova/instances",
        "cinder",
        "fernet",
        "credential",
    ):
        (DATA / folder).mkdir(mode=0o700, parents=True, exist_ok=True)
    (RUN / "tmp").mkdir(exist_ok=True)
    shutil.rmtree(ETC / "drivers", ignore_errors=True)
    for source in (HERE / "drivers").rglob("*"):
        if source.is_file() and source.suffix != ".pyc":
            copy = ETC / source.relative_to(HERE)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(source.read_bytes())
    write_clouds()


def login(cloud: str) -> dict[str, str]:
    return {
        "auth_url": url("keystone") + "/v3",
        "username": cloud,
        "password": PASSWORD,
        "project_name": cloud,
        "user_domain_name": "Default",
        "project_domain_name": "Default",
    }


def write_clouds() -> None:
    lines = ["clouds:"]
    for cloud in CLOUDS:
        lines += [
            f"  {cloud}:",
            "    region_name: RegionOne",
            "    identity_api_version: 3",
            "    auth:",
        ]
        lines += [f"      {key}: {value}" for key, value in login(cloud).items()]
    draft = STATE / f"clouds.{os.getpid()}"
    draft.write_text("\n".join(lines) + "\n")
    draft.replace(STATE / "clouds.yaml")
