"""The cloud's data: its schemas, its seed, and the way back to that seed."""

import json
import os
import shutil
import subprocess
from collections.abc import Callable

from .environment import config_flags, environment
from .layout import APIS, DATA, DEBS, ETC, PASSWORD, PORTS, SCRIPTS, VENV, url
from .steps import call, fail, together

DATABASES = [
    "keystone",
    "glance",
    "placement",
    "neutron",
    "nova_api",
    "nova_cell0",
    "nova",
    "cinder",
    "heat",
    "octavia",
]
# Heartbeats of running processes: a reset leaves them alone.
HEARTBEATS = {("nova", "services"), ("cinder", "services"), ("heat", "service")}


def sql(text: str) -> list[list[str]]:
    done = subprocess.run(
        [
            DEBS / "usr/bin/mariadb",
            "--no-defaults",
            "--protocol=tcp",
            "-h127.0.0.1",
            f"-P{PORTS['mariadb']}",
            "-ucloud",
            f"-p{PASSWORD}",
            "-BN",
        ],
        input=text,
        env=environment(),
        text=True,
        capture_output=True,
    )
    if done.returncode:
        fail(f"MariaDB: {done.stderr.strip()}")
    return [line.split("\t") for line in done.stdout.splitlines()]


def tables() -> list[tuple[str, str]]:
    rows = sql(
        "SELECT table_schema, table_name FROM information_schema.tables"
        " WHERE table_type = 'BASE TABLE'"
    )
    return [
        (database, table)
        for database, table in rows
        if database in DATABASES and (database, table) not in HEARTBEATS
    ]


def checksums(names: list[tuple[str, str]]) -> dict[str, str]:
    rows = sql(
        "CHECKSUM TABLE " + ", ".join(f"`{database}`.`{table}`" for database, table in names)
    )
    return {row[0]: row[1] for row in rows}


def create_database() -> None:
    (ETC / "users.sql").write_text(
        f"CREATE USER IF NOT EXISTS cloud@'127.0.0.1' IDENTIFIED BY '{PASSWORD}';\n"
        "GRANT ALL ON *.* TO cloud@'127.0.0.1';\n"
    )
    call(
        "setup-mariadb",
        DEBS / "usr/bin/mariadb-install-db",
        "--no-defaults",
        "--skip-test-db",
        "--force",
        "--skip-name-resolve",
        f"--basedir={DEBS}/usr",
        f"--datadir={DATA}/mariadb",
        "--innodb-log-file-size=32M",
    )


def create_schemas() -> None:
    def manage(service: str, *commands: str, tool: str = "manage") -> Callable[[], None]:
        def job() -> None:
            for words in commands:
                call(
                    f"setup-{service}",
                    VENV / f"bin/{service}-{tool}",
                    *config_flags(service),
                    *words.split(),
                )

        return job

    sql("".join(f"CREATE DATABASE {name} CHARACTER SET utf8;" for name in DATABASES))
    owner = f"--keystone-user {os.getuid()} --keystone-group {os.getgid()}"
    keystone = url("keystone") + "/v3"
    together(
        manage(
            "keystone",
            "db_sync",
            f"fernet_setup {owner}",
            f"credential_setup {owner}",
            f"bootstrap --bootstrap-password {PASSWORD} --bootstrap-region-id RegionOne"
            + "".join(
                f" --bootstrap-{interface}-url {keystone}"
                for interface in ("public", "internal", "admin")
            ),
        ),
        manage(
            "nova",
            "api_db sync",
            "cell_v2 map_cell0",
            "cell_v2 create_cell --name cell1",
            "db sync",
        ),
        manage("neutron", "upgrade heads", tool="db-manage"),
        manage("octavia", "upgrade head", tool="db-manage"),
        manage("glance", "db_sync"),
        manage("placement", "db sync"),
        manage("cinder", "db sync"),
        manage("heat", "db_sync"),
    )


def seed(step: str) -> None:
    call(
        "seed",
        VENV / "bin/python",
        SCRIPTS / "seed.py",
        step,
        json.dumps(
            {"urls": {name: url(name) for name in APIS}, "password": PASSWORD, "data": str(DATA)}
        ),
    )


def keep_seeded_rows() -> None:
    """Copies every table that has rows into the database `seed`."""
    names = tables()
    sums = checksums(names)
    sql(
        "CREATE DATABASE seed;"
        + "".join(
            f"CREATE TABLE seed.`{database}__{table}` AS SELECT * FROM `{database}`.`{table}`;"
            for database, table in names
            if sums[f"{database}.{table}"] != "0"
        )
    )
    shutil.copytree(DATA / "images", DATA / "seed-images")
    (DATA / "seeded").write_text(json.dumps(sums))


def is_busy() -> bool:
    """Whether any service is in the middle of some work."""
    rows = sql("""SELECT 1 FROM heat.stack WHERE status = 'IN_PROGRESS' AND deleted_at IS NULL
        UNION SELECT 1 FROM heat.resource WHERE status = 'IN_PROGRESS'
        UNION SELECT 1 FROM nova_api.build_requests
        UNION SELECT 1 FROM nova.instances WHERE deleted = 0
            AND (task_state IS NOT NULL OR vm_state = 'building')
        UNION SELECT 1 FROM cinder.volumes WHERE deleted = 0 AND status LIKE '%ing'
        UNION SELECT 1 FROM octavia.load_balancer WHERE provisioning_status LIKE 'PENDING%'""")
    return bool(rows)


def restore_seeded_rows() -> None:
    """Puts back each table that has changed since the seeding, and the images."""
    seeded, names = json.loads((DATA / "seeded").read_text()), tables()
    now, script = checksums(names), ["SET foreign_key_checks = 0; START TRANSACTION;"]
    for database, table in names:
        if now[f"{database}.{table}"] != seeded[f"{database}.{table}"]:
            script.append(f"DELETE FROM `{database}`.`{table}`;")
            if seeded[f"{database}.{table}"] != "0":
                kept = f"seed.`{database}__{table}`"
                script.append(f"INSERT INTO `{database}`.`{table}` SELECT * FROM {kept};")
    sql("\n".join(script) + "COMMIT;")
    shutil.rmtree(DATA / "images")
    shutil.copytree(DATA / "seed-images", DATA / "images")
