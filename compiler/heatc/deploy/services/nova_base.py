"""Nova's collections, and waiting for a server."""

from __future__ import annotations

from heatc.deploy.calls import GLANCE, NOVA, Client
from heatc.deploy.collection import Collection, Thing
from heatc.deploy.errors import DeployError

SERVERS = Collection(NOVA, "servers", "server", "servers", "servers/detail")
FLAVORS = Collection(NOVA, "flavors", "flavor", "flavors", filters_by_name=False)
KEY_PAIRS = Collection(NOVA, "os-keypairs", "keypair", "keypairs", id_field="name")
SERVER_GROUPS = Collection(NOVA, "os-server-groups", "server_group", "server_groups")
IMAGES = Collection(GLANCE, "images", "image", "images")

TASK = "OS-EXT-STS:task_state"


def wait_until_idle(cloud: Client, server_id: str) -> Thing:
    """Until Nova has nothing more to do for the server. Raises DeployError if that went wrong."""

    def ask() -> Thing | None:
        server = SERVERS.require(cloud, server_id)
        if server["status"] == "ERROR" and not server.get(TASK):
            fault = server.get("fault", {}).get("message", "it gives no reason")
            raise DeployError(f"Nova gives the server the status ERROR: {fault}")
        return None if server["status"] == "BUILD" or server.get(TASK) else server

    return cloud.wait(ask, "Nova to finish with the server")


def raise_if_last_action_failed(cloud: Client, server_id: str) -> None:
    """A resize that finds no host leaves the server as it was, and says so only in its history."""
    path = SERVERS.at(server_id, "os-instance-actions")
    for action in cloud.call(NOVA, "GET", path)["instanceActions"][:1]:
        if action.get("message"):
            whole = cloud.call(NOVA, "GET", f"{path}/{action['request_id']}")["instanceAction"]
            details = [one["details"] for one in whole.get("events", ()) if one.get("details")]
            reason = details[0] if details else "it gives no reason"
            raise DeployError(f"Nova's {action['action']} of the server failed: {reason}")
