"""Everything that a project holds, as the services give it."""

from .cloud import wait_for

# In an order in which they can be deleted: the service, and the path of one without its id.
KINDS = {
    "healthmonitors": ("load-balancer", "/v2/lbaas/healthmonitors"),
    "pools": ("load-balancer", "/v2/lbaas/pools"),
    "listeners": ("load-balancer", "/v2/lbaas/listeners"),
    "loadbalancers": ("load-balancer", "/v2/lbaas/loadbalancers"),
    "servers": ("compute", "/servers"),
    "server_groups": ("compute", "/os-server-groups"),
    "keypairs": ("compute", "/os-keypairs"),
    "images": ("image", "/v2/images"),
    "snapshots": ("block-storage", "/snapshots"),
    "volumes": ("block-storage", "/volumes"),
    "floatingips": ("network", "/v2.0/floatingips"),
    "trunks": ("network", "/v2.0/trunks"),
    "routers": ("network", "/v2.0/routers"),
    "ports": ("network", "/v2.0/ports"),
    "subnets": ("network", "/v2.0/subnets"),
    "networks": ("network", "/v2.0/networks"),
    "subnetpools": ("network", "/v2.0/subnetpools"),
    "policies": ("network", "/v2.0/qos/policies"),
    "security_groups": ("network", "/v2.0/security-groups"),
}
BUSY = ("PENDING_", "BUILD", "REBUILD", "RESIZE", "creating", "deleting", "downloading")
BUSY += ("attaching", "detaching", "extending", "retyping", "DELETED")


def listing(project, kind):
    service, path = KINDS[kind]
    user, admin = project.login, project.cloud.admin
    if kind == "servers":
        # Only an administrator is shown the user data.
        found = admin.get(service, f"{path}/detail?all_tenants=1&project_id={project.id}")[kind]
        for server in found:
            reply = admin.send("GET", service, f"{path}/{server['id']}/os-volume_attachments")
            server["volume_attachments"] = reply.json().get("volumeAttachments")
        return found
    if kind == "keypairs":
        pairs = [entry["keypair"] for entry in user.get(service, path)[kind]]
        return [
            user.get(service, f"{path}/{pair['name']}")["keypair"] | {"id": pair["name"]}
            for pair in pairs
        ]
    if kind == "server_groups":
        return user.get(service, path)[kind]
    if kind == "images":
        return user.get(service, f"{path}?owner={project.id}")[kind]
    if service == "block-storage":
        return user.get(service, f"{path}/detail")[kind]
    return user.get(service, f"{path}?project_id={project.id}")[kind]


def is_busy(resource):
    status = resource.get("provisioning_status") or resource.get("status") or ""
    return status.startswith(BUSY) or bool(resource.get("OS-EXT-STS:task_state"))


def nothing():
    return {kind: [] for kind in KINDS}


def read_now(project):
    found = {kind: listing(project, kind) for kind in KINDS}
    found["members"] = [
        member | {"pool_id": pool["id"]}
        for pool in found["pools"]
        for member in project.login.get("load-balancer", f"/v2/lbaas/pools/{pool['id']}/members")[
            "members"
        ]
    ]
    found["rules"] = [
        rule for group in found["security_groups"] for rule in group.pop("security_group_rules")
    ]
    return found


def read(project):
    """The project's resources by kind, once none of them is changing."""

    def settled():
        found = read_now(project)
        return not any(is_busy(each) for group in found.values() for each in group) and found

    return wait_for(f"{project.name} to settle", settled)


def delete(project, kind, resource):
    """Delete one resource, with what ties it down, and wait until it is gone."""
    service, path = KINDS[kind]
    path = f"{path}/{resource['id']}"
    login = project.login if kind == "keypairs" else project.cloud.admin
    if kind == "routers":
        login.send("PUT", service, path, {"router": {"routes": []}})
        for port in login.get(service, f"/v2.0/ports?device_id={resource['id']}")["ports"]:
            login.send("PUT", service, f"{path}/remove_router_interface", {"port_id": port["id"]})

    def gone():
        login.send("DELETE", service, path)
        return login.send("GET", service, path).status_code == 404

    wait_for(f"{path} to go", gone)
