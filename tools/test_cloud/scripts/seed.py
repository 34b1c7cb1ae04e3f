"""Fill an empty cloud with projects, flavors, images and networks.

Usage: seed.py identity|first-request|resources SETTINGS_AS_JSON
"""

import datetime
import json
import sys
from pathlib import Path
from typing import Any

import openstack
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ed25519, rsa

settings = json.loads(sys.argv[2])
URLS, PASSWORD, DATA = settings["urls"], settings["password"], Path(settings["data"])
CATALOG = [
    ("glance", "image", ""),
    ("placement", "placement", ""),
    ("neutron", "network", ""),
    ("nova", "compute", "/v2.1"),
    ("cinder", "block-storage", "/v3"),
    ("heat", "orchestration", "/v1/%(project_id)s"),
    ("heat_cfn", "cloudformation", "/v1"),
    ("octavia", "load-balancer", ""),
]
FLAVORS = [
    ("m1.tiny", 512, 1, 1),
    ("m1.small", 2048, 20, 1),
    ("m1.medium", 4096, 40, 2),
    ("m1.large", 8192, 80, 4),
]
IMAGES = {"cirros": {}, "ubuntu": {}, "fedora": {"min_disk": 10, "min_ram": 1024}}
QUOTAS = {  # name: (demo, other)
    "compute": {
        "instances": (500, 2),
        "cores": (2000, 2),
        "ram": (4096000, 4096),
        "key_pairs": (500, 2),
        "server_groups": (200, 1),
        "server_group_members": (200, 2),
    },
    "network": {
        "network": (500, 2),
        "subnet": (500, 2),
        "port": (5000, 10),
        "router": (200, 1),
        "floatingip": (200, 1),
        "security_group": (500, 3),
        "security_group_rule": (5000, 20),
    },
    "block_storage": {"volumes": (500, 2), "gigabytes": (50000, 10), "snapshots": (500, 2)},
}
admin = openstack.connect("admin")


def send(service: Any, method: str, path: str, **body: object) -> Any:
    reply = service.request(path, method, json=body)
    openstack.exceptions.raise_from_response(reply)
    return reply.json() if reply.content else None


def identity() -> None:
    keystone = admin.identity
    for name, kind, path in CATALOG:
        service = keystone.create_service(name=name.replace("_", "-"), type=kind)
        for interface in ("public", "internal", "admin"):
            keystone.create_endpoint(
                service_id=service.id,
                interface=interface,
                region_id="RegionOne",
                url=URLS[name] + path,
            )
    keystone.create_role(name="heat_stack_user")
    roles = {role.name: role for role in keystone.roles()}
    for name, held in (
        ("demo", ["member"]),
        ("other", ["member"]),
        ("service", ["admin", "service"]),
    ):
        project = keystone.create_project(name=name, domain_id="default")
        user = keystone.create_user(name=name, password=PASSWORD, domain_id="default")
        for role in held:
            keystone.assign_project_role_to_user(project, user, roles[role])
    domain = keystone.create_domain(name="heat")
    user = keystone.create_user(name="heat_domain_admin", password=PASSWORD, domain_id=domain.id)
    keystone.assign_domain_role_to_user(domain, user, roles["admin"])
    octavia_authority()


def octavia_authority() -> None:
    """Octavia signs a certificate for each amphora, even one that never boots."""
    key = rsa.generate_private_key(65537, 2048)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "test-cloud")])
    now = datetime.datetime.now(datetime.UTC)
    certificate = (
        x509.CertificateBuilder(
            name,
            name,
            key.public_key(),
            1,
            now,
            now + datetime.timedelta(days=3650),
        )
        .add_extension(x509.BasicConstraints(True, None), True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    (DATA / "octavia-ca.pem").write_bytes(certificate.public_bytes(pem))
    (DATA / "octavia-ca.key").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )


def resources() -> None:
    for number, (name, ram, disk, vcpus) in enumerate(FLAVORS, 1):
        admin.compute.create_flavor(id=str(number), name=name, ram=ram, disk=disk, vcpus=vcpus)
    for name, needs in IMAGES.items():
        image = send(
            admin.image,
            "POST",
            "/images",
            name=name,
            disk_format="raw",
            container_format="bare",
            visibility="public",
            os_distro=name,
            **needs,
        )
        openstack.exceptions.raise_from_response(
            admin.image.put(
                f"/images/{image['id']}/file",
                data=bytes(65536),
                headers={"Content-Type": "application/octet-stream"},
            )
        )
    admin.block_storage.create_type(name="multiattach", extra_specs={"multiattach": "<is> True"})
    for column, name in enumerate(("demo", "other")):
        project = admin.identity.find_project(name).id
        quota = {
            service: {what: both[column] for what, both in limits.items()}
            for service, limits in QUOTAS.items()
        }
        send(admin.compute, "PUT", f"/os-quota-sets/{project}", quota_set=quota["compute"])
        send(
            admin.block_storage,
            "PUT",
            f"/os-quota-sets/{project}",
            quota_set=quota["block_storage"],
        )
        send(admin.network, "PUT", f"/quotas/{project}", quota=quota["network"])
    public = admin.network.create_network(
        name="public",
        is_router_external=True,
        is_default=True,
        provider_network_type="flat",
        provider_physical_network="public",
    )
    admin.network.create_subnet(
        name="public-subnet",
        network_id=public.id,
        ip_version=4,
        cidr="203.0.113.0/24",
        is_dhcp_enabled=False,
    )

    demo = openstack.connect("demo")
    private = demo.network.create_network(name="private")
    subnet = demo.network.create_subnet(
        name="private-subnet", network_id=private.id, ip_version=4, cidr="10.0.0.0/24"
    )
    router = demo.network.create_router(
        name="router1", external_gateway_info={"network_id": public.id}
    )
    demo.network.add_interface_to_router(router, subnet=subnet.id)
    key = (
        ed25519.Ed25519PrivateKey.generate()
        .public_key()
        .public_bytes(serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH)
    )
    demo.compute.create_keypair(name="demo-key", public_key=key.decode())


def first_request() -> None:
    """Neutron loads its policies now, and gives empty lists to any other request meanwhile."""
    list(admin.network.networks())


{"identity": identity, "first-request": first_request, "resources": resources}[sys.argv[1]]()
