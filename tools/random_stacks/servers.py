"""Stacks of servers and volumes."""

from random_stacks.addresses import Network, Subnet
from random_stacks.draft import ref

SERVER = {"image": "cirros", "flavor": "m1.tiny"}
OFFLINE = {"networks": [{"allocate_network": "none"}]}
KEYS = ("", "a b", "a/b", "a:b.c-d", "é", "a=b")


def metadata(draft):
    return draft.pick({draft.text(255): "v"}, {"k": draft.text(255)}, {draft.pick(*KEYS): "v"})


def server_options(draft, weight):
    pick = draft.pick
    script = "#!/bin/sh\n".ljust(pick(30_000, 49_149, 49_150, 65_535), "#")
    return draft.extra(
        {"name": pick(draft.text(63), draft.text(255), " web", "web ", "web 1", "web_1")},
        {"metadata": metadata(draft)},
        {"metadata": metadata(draft)},
        {"tags": pick([draft.text(60)], ["a,b"], ["a/b"], ["a b"], ["a", "a"], [""])},
        {"tags": [f"t{n}" for n in range(pick(50, 51))]},
        {"user_data": script, "user_data_format": pick("RAW", "RAW", None)},
        weight=weight,
    )


def servers(draft):
    secured = draft.value(None, False, weight=0.3)
    subnet = Subnet(draft, Network(draft, port_security_enabled=secured))
    network = {"network": ref(subnet.network.name)}
    match draft.pick("network", "network", "port", "port", "group"):
        case "network":
            groups = [ref(draft.add("Neutron::SecurityGroup", {}))] if draft.chance(0.4) else None
            for _ in range(draft.pick(1, 1, 2)):
                way = draft.pick(network, network | {"subnet": ref(subnet.name)})
                bare = draft.value(False, True, weight=0.15)
                if bare:
                    way = {"network": ref(Network(draft).name)}
                nic = way | {"fixed_ip": subnet.take()}
                nic["tag"] = draft.value(None, draft.text(60), "a,b", "a b", weight=0.2)
                properties = {"networks": [nic], "security_groups": groups}
                subnet.add_user("Nova::Server", SERVER | properties | server_options(draft, 2))
        case "port":
            ports = []
            for _ in range(draft.pick(1, 2)):
                if not ports or not draft.value(False, True):
                    ports.append(subnet.add_port())
                nics = [{"port": ref(ports[-1])}] * draft.value(1, 2, weight=0.2)
                draft.add("Nova::Server", SERVER | {"networks": nics} | server_options(draft, 1.5))
        case "group":
            stem = subnet.at(0).rpartition(".")[0]
            daring = [subnet.at(9), *(f"{stem}.{tens}%index%" for tens in ("", 7, 12))]
            nic = network | {"fixed_ip": draft.value(None, *daring, weight=2)}
            name = draft.value("web-%index%", draft.text(254) + "%index%", weight=0.3)
            properties = SERVER | {"name": name, "networks": [nic]} | server_options(draft, 1)
            draft.add_group(2, "Nova::Server", properties, [subnet.name])


def add_volume(draft, **properties):
    described = draft.extra({"metadata": metadata(draft)}, weight=0.4)
    labels = draft.labels("name", "description")
    return draft.add("Cinder::Volume", {"size": 1} | properties | described | labels)


def attachments(draft):
    first = draft.add("Nova::Server", SERVER | OFFLINE | server_options(draft, 0.3))
    volume = add_volume(draft)

    def attach(server, volume, device):
        odd = ["/dev/sda", "/dev/sdb", "/dev/vdb1", "vdd", "/mnt/data", "/dev/disk/by-id/x"]
        device = draft.value(draft.pick(device, device, None), *odd)
        properties = {"instance_uuid": ref(server), "volume_id": ref(volume), "mountpoint": device}
        draft.add("Cinder::VolumeAttachment", properties)

    attach(first, volume, "/dev/sdb")
    if draft.chance(0.5):
        second = draft.add("Nova::Server", SERVER | OFFLINE) if draft.chance(0.4) else first
        attach(second, volume if draft.value(False, True) else add_volume(draft), "/dev/sdc")


def block_devices(draft):
    pick = draft.pick
    root = add_volume(draft, image=draft.value("cirros", None, weight=0.6))
    data = add_volume(draft)
    boot = {"volume_id": ref(root), "boot_index": draft.value(0, None, -1, 1, weight=0.6)}
    spare = {"volume_id": ref(data), "boot_index": -1}
    spare |= draft.extra(
        {"boot_index": pick(None, 0, 1, 2)},
        {"boot_index": pick(0, 1, 2)},
        {"volume_id": ref(root)},
        {"device_name": pick("vdb", "/dev/vdb", "vd b", draft.text(255))},
        weight=2,
    )
    fresh = {"image": "cirros", "boot_index": -1, "volume_size": pick(None, 0, 1)}
    devices = [boot, spare, *draft.value([], [fresh], weight=0.5)]
    image = draft.value(None, "cirros", weight=0.4)
    properties = SERVER | OFFLINE | {"image": image, "block_device_mapping_v2": devices}
    draft.add("Nova::Server", properties)


def clones(draft):
    volume = add_volume(draft, size=2)
    for _ in range(2):
        volume = add_volume(draft, source_volid=ref(volume), size=draft.value(2, 1, 3))


def volumes(draft):
    draft.pick(attachments, attachments, block_devices, block_devices, clones)(draft)
