"""A Keystone project and user that are made for the tests, and removed afterwards."""

import contextlib
import os
import secrets

import requests

from . import inventory
from .cloud import Login

# Nobody holds its private half.
PUBLIC_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGu0ScpGtkiypV+WaQXvAmzQ0hqLj+kWZQBq8HN2r5pq"
KEY_PAIR = "demo-key"


class Project:
    def __init__(self, cloud, role):
        self.cloud = cloud
        self.name = f"apply-test-{secrets.token_hex(4)}"
        self.password = secrets.token_hex(8)
        admin, place = cloud.admin, {"name": self.name, "domain_id": "default"}
        self.id = admin.call("POST", "identity", "/projects", {"project": place})["project"]["id"]
        user = {"user": place | {"password": self.password}}
        self.user_id = admin.call("POST", "identity", "/users", user)["user"]["id"]
        grant = f"/projects/{self.id}/users/{self.user_id}/roles/{cloud.roles[role]}"
        admin.call("PUT", "identity", grant)
        self.login = Login(cloud.auth_url, self.name, self.password, self.name)
        self.furnish()

    def quotas(self):
        compute = {"instances": 50, "cores": 100, "ram": 204800}
        return [
            ("compute", f"/os-quota-sets/{self.id}", {"quota_set": compute}),
            ("block-storage", f"/os-quota-sets/{self.id}", {"quota_set": {"volumes": 50}}),
            ("network", f"/v2.0/quotas/{self.id}", {"quota": {"port": 1000}}),
        ]

    def furnish(self):
        for quota in self.quotas():
            self.cloud.admin.call("PUT", *quota)
        pair = {"keypair": {"name": KEY_PAIR, "public_key": PUBLIC_KEY}}
        self.login.call("POST", "compute", "/os-keypairs", pair)
        # Neutron makes the default security group when it is first asked for.
        inventory.listing(self, "security_groups")

    def environment(self, auth_url=None):
        """The variables with which a command acts as this project's user."""
        others = {name: value for name, value in os.environ.items() if not name.startswith("OS_")}
        # An installed heatc does not compile its source in every run.
        others.pop("PYTHONDONTWRITEBYTECODE", None)
        return others | {
            "OS_AUTH_URL": auth_url or self.cloud.auth_url,
            "OS_USERNAME": self.name,
            "OS_PASSWORD": self.password,
            "OS_PROJECT_NAME": self.name,
            "OS_USER_DOMAIN_NAME": "Default",
            "OS_PROJECT_DOMAIN_NAME": "Default",
            "OS_REGION_NAME": "RegionOne",
            "OS_IDENTITY_API_VERSION": "3",
        }

    def remove(self):
        admin = self.cloud.admin
        for kind in inventory.KINDS:
            # The newest first, as a copy of a volume must go before its source.
            found = inventory.listing(self, kind)
            for resource in sorted(found, key=lambda each: each.get("created_at") or "")[::-1]:
                inventory.delete(self, kind, resource)
        for service, path, _ in self.quotas():
            admin.send("DELETE", service, path)
        # Keystone may answer 500 for its cache and hang up, though the user is gone.
        with contextlib.suppress(requests.RequestException):
            admin.send("DELETE", "identity", f"/users/{self.user_id}")
        admin.send("DELETE", "identity", f"/projects/{self.id}")


@contextlib.contextmanager
def own_project(cloud, role="member"):
    project = Project(cloud, role)
    try:
        yield project
    finally:
        project.remove()
