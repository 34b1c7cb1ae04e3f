"""Write the lists of AWS's names that go stale, from cfn-lint's data and botocore's models.

    PYTHONPATH=compiler python tools/generate_aws_lists.py

It needs the release of cfn-lint named here, which the `dev` group installs. Only facts are kept.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from importlib import metadata, resources
from typing import Any

import botocore.session

from heatc.catalog.aws_lists import FOLDER

VERSION = "1.64.0"
# The day of that release. Every list is dated by it, and nothing is judged by today's date.
DATE = "2026-12-17"

_DATA = resources.files("cfnlint") / "data"
# Each list of sizes, and its file among cfn-lint's extensions.
_SIZES = {
    "amazonmq": "amazonmq_broker/instancetype_enum",
    "appstream": "appstream_fleet/instancetype_enum",
    "dax": "dax_cluster/nodetype_enum",
    "docdb": "docdb_dbinstance/dbinstanceclass_enum",
    "ec2": "ec2_instance/instancetype_enum",
    "elasticache": "elasticache_cachecluster/cachenodetype_enum",
    "elasticsearch": "elasticsearch_domain/elasticsearchclusterconfig_instancetype_enum",
    "emr": "emr_cluster/instancetypeconfig_instancetype_enum",
    "gamelift": "gamelift_fleet/ec2instancetype_enum",
    "managedblockchain": "managedblockchain_node/nodeconfiguration_instancetype_enum",
    "neptune": "neptune_dbinstance/dbinstanceclass_enum",
    "opensearch": "opensearchservice_domain/clusterconfig_instancetype_enum",
    "rds": "rds_dbinstance/dbinstanceclass_enum",
    "rds_cluster": "rds_dbcluster/dbclusterinstanceclass_enum",
    "redshift": "redshift_cluster/nodetype_enum",
    "sagemaker_cluster": "sagemaker_cluster/instancetype_enum",
    "sagemaker_hosting": "sagemaker_hosting/instancetype_enum",
    "sagemaker_processing": "sagemaker_processing/instancetype_enum",
    "sagemaker_transform": "sagemaker_transform/instancetype_enum",
}
# cfn-lint's lists come from price lists, which lack some names that the services' own models have.
_IN_MODELS = {
    "ec2": ("ec2", "InstanceType"),
    "gamelift": ("gamelift", "EC2InstanceType"),
    "sagemaker_cluster": ("sagemaker", "ClusterInstanceType"),
    "sagemaker_processing": ("sagemaker", "ProcessingInstanceType"),
    "sagemaker_transform": ("sagemaker", "TransformInstanceType"),
}


def _extension(name: str) -> Any:
    return json.loads((_DATA / "schemas" / "extensions" / f"aws_{name}.json").read_bytes())


def _in_model(service: str, shape: str) -> list[str]:
    model = botocore.session.Session().get_service_model(service)
    return list(model.shape_for(shape).enum)


def _by_engine(schema: Any, field: str) -> Iterator[tuple[str, Any, list[str]]]:
    """Each clause that is about one engine: that engine, the clause's test, and what it allows."""
    for clause in schema.get("allOf", ()):
        test = clause["if"]["properties"]
        if "const" in test["Engine"]:
            allowed = clause["then"]["properties"] if clause["then"] else test
            yield test["Engine"]["const"], test, allowed[field]["enum"]


def _classes_by_engine(schema: Any) -> Iterator[tuple[str, list[str]]]:
    for clause in schema.get("allOf", ()):
        (allowed,) = clause["then"]["properties"].values()
        yield clause["if"]["properties"]["Engine"]["const"], allowed["enum"]


def _regional(name: str) -> dict[str, Any]:
    found = _extension(_SIZES[name])
    return {region: schema for region, schema in sorted(found.items()) if region[-1].isdigit()}


def _words(names: Iterable[str]) -> str:
    return " ".join(sorted(set(names)))


def sizes(name: str) -> dict[str, Any]:
    """`names` gives each name the regions that lack it, as the bits of a hexadecimal number."""
    offered = {
        region: {
            *schema.get("enum", ()),
            *(one for _, some in _classes_by_engine(schema) for one in some),
        }
        for region, schema in _regional(name).items()
    }
    offered = {region: names for region, names in offered.items() if names}
    lacking = dict.fromkeys(_in_model(*_IN_MODELS[name]) if name in _IN_MODELS else (), 0)
    for one in set().union(*offered.values()):
        lacking[one] = sum(1 << bit for bit, some in enumerate(offered.values()) if one not in some)
    return {
        "regions": list(offered),
        "names": {one: f"{bits:x}" for one, bits in sorted(lacking.items())},
    }


def engines(folder: str, *, has_retired: bool = True) -> dict[str, Any]:
    schema = _extension(f"{folder}/engine_version")
    names = schema["allOf"][0]["then"]["properties"]["Engine"]["enum"]
    versions = dict.fromkeys(names, "")
    versions |= {one: _words(some) for one, _, some in _by_engine(schema, "EngineVersion")}
    retired = _extension(f"{folder}/engine_version_deprecated") if has_retired else {}
    return {
        "versions": versions,
        "retired": {one: _words(some) for one, _, some in _by_engine(retired, "EngineVersion")},
    }


def database_classes() -> dict[str, Any]:
    """The classes of each engine, and of each line of its versions, as bits over `classes`."""
    found: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for schema in _regional("rds").values():
        for engine, names in _classes_by_engine(schema):
            found[engine][""].update(names)
    by_version = _extension("rds_dbinstance/db_instance_class")
    for engine, test, names in _by_engine(by_version, "DBInstanceClass"):
        line = test["EngineVersion"]["pattern"].rpartition("|")[2].removesuffix(")$")
        found[engine][line.replace("\\", "")].update(names)
        found[engine][""].update(names)
    classes = sorted({one for lines in found.values() for one in lines[""]})
    return {
        "classes": _words(classes),
        "engines": {
            engine: {
                line: f"{sum(1 << classes.index(one) for one in names):x}"
                for line, names in sorted(lines.items())
            }
            for engine, lines in sorted(found.items())
        },
    }


def runtimes() -> dict[str, Any]:
    lives = json.loads((_DATA / "AdditionalSpecs" / "LmbdRuntimeLifecycle.json").read_bytes())
    found = {name: [None] * 4 for name in _in_model("lambda", "Runtime")}
    for name, life in lives.items():
        found[name] = [life[key] for key in ("deprecated", "create-block", "update-block")]
        found[name].append(life["successor"])
    return {"runtimes": dict(sorted(found.items()))}


def closed_types() -> dict[str, Any]:
    """The types whose service has ended or has a day set for its end, with that day."""
    found = {}
    for file in (_DATA / "schemas" / "resources").iterdir():
        schema = json.loads(file.read_bytes()) if file.name.endswith(".json") else {}
        if schema.get("lifecycle", {}).get("status") in ("shutdown", "sunset"):
            found[schema["typeName"]] = [schema["lifecycle"][key] for key in ("status", "date")]
    return {"types": dict(sorted(found.items()))}


def lists() -> Mapping[str, Mapping[str, Any]]:
    return {
        **{f"sizes_{name}": sizes(name) for name in _SIZES},
        "engines_rds": engines("rds_dbinstance"),
        "engines_rds_cluster": engines("rds_dbcluster"),
        "engines_elasticache": engines("elasticache_cachecluster", has_retired=False),
        "database_classes": database_classes(),
        "runtimes": runtimes(),
        "closed_types": closed_types(),
    }


def main() -> None:
    if metadata.version("cfn-lint") != VERSION:
        raise SystemExit(f"the generator needs cfn-lint {VERSION}")
    FOLDER.mkdir(exist_ok=True)
    for name, content in lists().items():
        text = json.dumps({"date": DATE, **content}, indent=0, separators=(",", ":"))
        (FOLDER / f"{name}.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()
