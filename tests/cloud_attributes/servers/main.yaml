heat_template_version: 2021-04-16

resources:
  key:
    type: OS::Nova::KeyPair
    properties:
      name: {get_param: OS::stack_name}
      # Nobody holds its private half.
      public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGu0ScpGtkiypV+WaQXvAmzQ0hqLj+kWZQBq8HN2r5pq
  group:
    type: OS::Nova::ServerGroup
    properties: {policies: [soft-anti-affinity]}
  port:
    type: OS::Neutron::Port
    properties: {network: private}
  floating_ip:
    type: OS::Neutron::FloatingIP
    properties: {floating_network: public}
  association:
    type: OS::Neutron::FloatingIPAssociation
    properties: {floatingip_id: {get_resource: floating_ip}, port_id: {get_resource: port}}
  server:
    type: OS::Nova::Server
    depends_on: association
    properties:
      image: cirros
      flavor: m1.tiny
      key_name: {get_resource: key}
      networks: [{port: {get_resource: port}}]
      scheduler_hints: {group: {get_resource: group}}
      metadata: {role: web}
      tags: [blue]
  volume:
    type: OS::Cinder::Volume
    properties: {size: 1, name: data, description: Data, metadata: {role: data}, read_only: false}
  attachment:
    type: OS::Cinder::VolumeAttachment
    properties: {instance_uuid: {get_resource: server}, volume_id: {get_resource: volume}}

# tools/record_attributes.py writes the rest. Heat gives null for an output that fails, so each
# value stands in a list, which tells that apart from an attribute that is null.
outputs:
  key: {value: [get_resource: key]}
  key.public_key: {value: [get_attr: [key, public_key]]}
  key.private_key: {value: [get_attr: [key, private_key]]}
  key.show: {value: [get_attr: [key, show]]}
  group: {value: [get_resource: group]}
  group.show: {value: [get_attr: [group, show]]}
  port: {value: [get_resource: port]}
  port.admin_state_up: {value: [get_attr: [port, admin_state_up]]}
  port.device_id: {value: [get_attr: [port, device_id]]}
  port.device_owner: {value: [get_attr: [port, device_owner]]}
  port.fixed_ips: {value: [get_attr: [port, fixed_ips]]}
  port.mac_address: {value: [get_attr: [port, mac_address]]}
  port.name: {value: [get_attr: [port, name]]}
  port.network_id: {value: [get_attr: [port, network_id]]}
  port.security_groups: {value: [get_attr: [port, security_groups]]}
  port.status: {value: [get_attr: [port, status]]}
  port.tenant_id: {value: [get_attr: [port, tenant_id]]}
  port.allowed_address_pairs: {value: [get_attr: [port, allowed_address_pairs]]}
  port.subnets: {value: [get_attr: [port, subnets]]}
  port.port_security_enabled: {value: [get_attr: [port, port_security_enabled]]}
  port.qos_policy_id: {value: [get_attr: [port, qos_policy_id]]}
  port.dns_assignment: {value: [get_attr: [port, dns_assignment]]}
  port.network: {value: [get_attr: [port, network]]}
  port.propagate_uplink_status: {value: [get_attr: [port, propagate_uplink_status]]}
  port.show: {value: [get_attr: [port, show]]}
  floating_ip: {value: [get_resource: floating_ip]}
  floating_ip.router_id: {value: [get_attr: [floating_ip, router_id]]}
  floating_ip.tenant_id: {value: [get_attr: [floating_ip, tenant_id]]}
  floating_ip.floating_network_id: {value: [get_attr: [floating_ip, floating_network_id]]}
  floating_ip.fixed_ip_address: {value: [get_attr: [floating_ip, fixed_ip_address]]}
  floating_ip.floating_ip_address: {value: [get_attr: [floating_ip, floating_ip_address]]}
  floating_ip.port_id: {value: [get_attr: [floating_ip, port_id]]}
  floating_ip.show: {value: [get_attr: [floating_ip, show]]}
  association: {value: [get_resource: association]}
  association.show: {value: [get_attr: [association, show]]}
  server: {value: [get_resource: server]}
  server.name: {value: [get_attr: [server, name]]}
  server.addresses: {value: [get_attr: [server, addresses]]}
  server.networks: {value: [get_attr: [server, networks]]}
  server.first_address: {value: [get_attr: [server, first_address]]}
  server.instance_name: {value: [get_attr: [server, instance_name]]}
  server.accessIPv4: {value: [get_attr: [server, accessIPv4]]}
  server.accessIPv6: {value: [get_attr: [server, accessIPv6]]}
  server.console_urls: {value: [get_attr: [server, console_urls]]}
  server.tags: {value: [get_attr: [server, tags]]}
  server.os_collect_config: {value: [get_attr: [server, os_collect_config]]}
  server.show: {value: [get_attr: [server, show]]}
  volume: {value: [get_resource: volume]}
  volume.availability_zone: {value: [get_attr: [volume, availability_zone]]}
  volume.size: {value: [get_attr: [volume, size]]}
  volume.snapshot_id: {value: [get_attr: [volume, snapshot_id]]}
  volume.display_name: {value: [get_attr: [volume, display_name]]}
  volume.display_description: {value: [get_attr: [volume, display_description]]}
  volume.volume_type: {value: [get_attr: [volume, volume_type]]}
  volume.metadata: {value: [get_attr: [volume, metadata]]}
  volume.source_volid: {value: [get_attr: [volume, source_volid]]}
  volume.status: {value: [get_attr: [volume, status]]}
  volume.created_at: {value: [get_attr: [volume, created_at]]}
  volume.bootable: {value: [get_attr: [volume, bootable]]}
  volume.metadata_values: {value: [get_attr: [volume, metadata_values]]}
  volume.encrypted: {value: [get_attr: [volume, encrypted]]}
  volume.attachments: {value: [get_attr: [volume, attachments]]}
  volume.attachments_list: {value: [get_attr: [volume, attachments_list]]}
  volume.multiattach: {value: [get_attr: [volume, multiattach]]}
  volume.show: {value: [get_attr: [volume, show]]}
  attachment: {value: [get_resource: attachment]}
  attachment.show: {value: [get_attr: [attachment, show]]}
  server.networks.private.0: {value: [get_attr: ["server", "networks", "private", 0]]}
  server.networks.private.1: {value: [get_attr: ["server", "networks", "private", 1]]}
  server.addresses.private.0.subnets.0.cidr: {value: [get_attr: ["server", "addresses", "private", 0, "subnets", 0, "cidr"]]}
  server.addresses.private.1.subnets.0.cidr: {value: [get_attr: ["server", "addresses", "private", 1, "subnets", 0, "cidr"]]}
  server.addresses.private.1.network.name: {value: [get_attr: ["server", "addresses", "private", 1, "network", "name"]]}
  server.addresses.private.1.port: {value: [get_attr: ["server", "addresses", "private", 1, "port"]]}
  server.console_urls.novnc: {value: [get_attr: ["server", "console_urls", "novnc"]]}
  server.console_urls.serial: {value: [get_attr: ["server", "console_urls", "serial"]]}
