"""What a case finds in its project before its stack is made. `$NAME` in a case is one's id."""

from . import inventory
from .cloud import wait_for


class Fixtures(dict):
    """The ids of the fixtures by name. Each is made when it is first asked for."""

    def __init__(self, project):
        super().__init__(public=project.cloud.public_network)
        self.project = project

    def __missing__(self, name):
        self[name] = getattr(self, f"make_{name}")()
        return self[name]

    def make(self, kind, key, login=None, **body):
        service, path = inventory.KINDS[kind]
        login = login or self.project.login
        id_ = login.call("POST", service, path, {key: body})[key]["id"]
        wait_for(kind, lambda: not inventory.is_busy(login.get(service, f"{path}/{id_}")[key]))
        return id_

    def make_network(self):
        return self.make("networks", "network", name="private")

    def make_subnet(self):
        place = {"network_id": self["network"], "cidr": "10.0.0.0/16", "ip_version": 4}
        return self.make("subnets", "subnet", name="private-subnet", **place)

    def make_router(self):
        gateway = {"network_id": self["public"]}
        router = self.make("routers", "router", name="router1", external_gateway_info=gateway)
        path = f"/v2.0/routers/{router}/add_router_interface"
        self.project.login.call("PUT", "network", path, {"subnet_id": self["subnet"]})
        return router

    def make_port(self):
        place = {"network_id": self["network"], "fixed_ips": [{"subnet_id": self["subnet"]}]}
        return self.make("ports", "port", name="spare", **place)

    def make_floating_ip(self):
        return self.make("floatingips", "floatingip", floating_network_id=self["public"])

    def make_security_group(self):
        return self.make("security_groups", "security_group", name="web")

    def make_subnet_pool(self):
        return self.make("subnetpools", "subnetpool", name="ranges", prefixes=["10.128.0.0/12"])

    def make_qos_policy(self):
        admin = self.project.cloud.admin
        return self.make("policies", "policy", admin, name="gold", project_id=self.project.id)

    def make_internal_api(self):
        return self.tripleo_network("internal_api", "fd00:fd00:fd00:2000::/64")

    def make_storage_mgmt(self):
        return self.tripleo_network("storage_mgmt", "fd00:fd00:fd00:4000::/64")

    def make_ovn_mac_addr_net(self):
        return self.make("networks", "network", name="ovn_mac_addr_net")

    def tripleo_network(self, name, cidr):
        network = self.make("networks", "network", name=name)
        place = {"network_id": network, "cidr": cidr, "ip_version": 6}
        self.make("subnets", "subnet", name=f"{name}_subnet", **place)
        return network

    def make_fedora_18(self):
        return self.image("F18-x86_64-cfntools")

    def make_centos_6(self):
        return self.image("centos-6.5-x86_64-cfntools")

    def image(self, name):
        """A private image, for a template that accepts no other name."""
        login = self.project.login
        form = {"name": name, "disk_format": "raw", "container_format": "bare"}
        id_ = login.call("POST", "image", "/v2/images", form)["id"]
        url = f"{login.endpoints['image']}/v2/images/{id_}/file"
        headers = {"Content-Type": "application/octet-stream"}
        login.session.put(url, data=bytes(65536), headers=headers).raise_for_status()
        return id_

    def make_volume(self):
        return self.make("volumes", "volume", name="data", size=1)

    def make_snapshot(self):
        return self.make("snapshots", "snapshot", name="before", volume_id=self["volume"])

    def make_server_group(self):
        return self.make("server_groups", "server_group", name="apart", policy="soft-anti-affinity")

    def make_server(self):
        image = self.project.cloud.images["cirros"]
        return self.make(
            "servers", "server", name="guest", imageRef=image, flavorRef="1", networks="none"
        )

    def make_balancer(self):
        return self.make(
            "loadbalancers", "loadbalancer", name="front", vip_subnet_id=self["subnet"]
        )

    def make_pool(self):
        settings = {"protocol": "HTTP", "lb_algorithm": "ROUND_ROBIN"}
        return self.make("pools", "pool", name="back", loadbalancer_id=self["balancer"], **settings)
