heat_template_version: 2021-04-16

resources:
  empty_net:
    type: OS::Neutron::Net
  port_without_address:
    type: OS::Neutron::Port
    properties: {network: {get_resource: empty_net}, port_security_enabled: false}
  net:
    type: OS::Neutron::Net
  scope:
    type: OS::Neutron::AddressScope
    properties: {ip_version: 6}
  pool:
    type: OS::Neutron::SubnetPool
    properties: {prefixes: ["fd00:71::/48"], address_scope: {get_resource: scope}}
  subnet_without_gateway:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: net}
      subnetpool: {get_resource: pool}
      ip_version: 6
      gateway_ip: ""
  router_without_gateway:
    type: OS::Neutron::Router
  floating_ip:
    type: OS::Neutron::FloatingIP
    properties: {floating_network: public}
  volume:
    type: OS::Cinder::Volume
    properties: {size: 1}
  server_without_network:
    type: OS::Nova::Server
    properties: {image: cirros, flavor: m1.tiny, networks: [{allocate_network: none}]}

# tools/record_attributes.py writes the rest. Heat gives null for an output that fails, so each
# value stands in a list, which tells that apart from an attribute that is null.
outputs:
  empty_net: {value: [get_resource: empty_net]}
  empty_net.status: {value: [get_attr: [empty_net, status]]}
  empty_net.name: {value: [get_attr: [empty_net, name]]}
  empty_net.subnets: {value: [get_attr: [empty_net, subnets]]}
  empty_net.admin_state_up: {value: [get_attr: [empty_net, admin_state_up]]}
  empty_net.tenant_id: {value: [get_attr: [empty_net, tenant_id]]}
  empty_net.port_security_enabled: {value: [get_attr: [empty_net, port_security_enabled]]}
  empty_net.mtu: {value: [get_attr: [empty_net, mtu]]}
  empty_net.qos_policy_id: {value: [get_attr: [empty_net, qos_policy_id]]}
  empty_net.l2_adjacency: {value: [get_attr: [empty_net, l2_adjacency]]}
  empty_net.segments: {value: [get_attr: [empty_net, segments]]}
  empty_net.show: {value: [get_attr: [empty_net, show]]}
  port_without_address: {value: [get_resource: port_without_address]}
  port_without_address.admin_state_up: {value: [get_attr: [port_without_address, admin_state_up]]}
  port_without_address.device_id: {value: [get_attr: [port_without_address, device_id]]}
  port_without_address.device_owner: {value: [get_attr: [port_without_address, device_owner]]}
  port_without_address.fixed_ips: {value: [get_attr: [port_without_address, fixed_ips]]}
  port_without_address.mac_address: {value: [get_attr: [port_without_address, mac_address]]}
  port_without_address.name: {value: [get_attr: [port_without_address, name]]}
  port_without_address.network_id: {value: [get_attr: [port_without_address, network_id]]}
  port_without_address.security_groups: {value: [get_attr: [port_without_address, security_groups]]}
  port_without_address.status: {value: [get_attr: [port_without_address, status]]}
  port_without_address.tenant_id: {value: [get_attr: [port_without_address, tenant_id]]}
  port_without_address.allowed_address_pairs: {value: [get_attr: [port_without_address, allowed_address_pairs]]}
  port_without_address.subnets: {value: [get_attr: [port_without_address, subnets]]}
  port_without_address.port_security_enabled: {value: [get_attr: [port_without_address, port_security_enabled]]}
  port_without_address.qos_policy_id: {value: [get_attr: [port_without_address, qos_policy_id]]}
  port_without_address.dns_assignment: {value: [get_attr: [port_without_address, dns_assignment]]}
  port_without_address.network: {value: [get_attr: [port_without_address, network]]}
  port_without_address.propagate_uplink_status: {value: [get_attr: [port_without_address, propagate_uplink_status]]}
  port_without_address.show: {value: [get_attr: [port_without_address, show]]}
  net: {value: [get_resource: net]}
  net.status: {value: [get_attr: [net, status]]}
  net.name: {value: [get_attr: [net, name]]}
  net.subnets: {value: [get_attr: [net, subnets]]}
  net.admin_state_up: {value: [get_attr: [net, admin_state_up]]}
  net.tenant_id: {value: [get_attr: [net, tenant_id]]}
  net.port_security_enabled: {value: [get_attr: [net, port_security_enabled]]}
  net.mtu: {value: [get_attr: [net, mtu]]}
  net.qos_policy_id: {value: [get_attr: [net, qos_policy_id]]}
  net.l2_adjacency: {value: [get_attr: [net, l2_adjacency]]}
  net.segments: {value: [get_attr: [net, segments]]}
  net.show: {value: [get_attr: [net, show]]}
  scope: {value: [get_resource: scope]}
  scope.show: {value: [get_attr: [scope, show]]}
  pool: {value: [get_resource: pool]}
  pool.show: {value: [get_attr: [pool, show]]}
  subnet_without_gateway: {value: [get_resource: subnet_without_gateway]}
  subnet_without_gateway.name: {value: [get_attr: [subnet_without_gateway, name]]}
  subnet_without_gateway.network_id: {value: [get_attr: [subnet_without_gateway, network_id]]}
  subnet_without_gateway.tenant_id: {value: [get_attr: [subnet_without_gateway, tenant_id]]}
  subnet_without_gateway.allocation_pools: {value: [get_attr: [subnet_without_gateway, allocation_pools]]}
  subnet_without_gateway.gateway_ip: {value: [get_attr: [subnet_without_gateway, gateway_ip]]}
  subnet_without_gateway.host_routes: {value: [get_attr: [subnet_without_gateway, host_routes]]}
  subnet_without_gateway.ip_version: {value: [get_attr: [subnet_without_gateway, ip_version]]}
  subnet_without_gateway.cidr: {value: [get_attr: [subnet_without_gateway, cidr]]}
  subnet_without_gateway.dns_nameservers: {value: [get_attr: [subnet_without_gateway, dns_nameservers]]}
  subnet_without_gateway.enable_dhcp: {value: [get_attr: [subnet_without_gateway, enable_dhcp]]}
  subnet_without_gateway.show: {value: [get_attr: [subnet_without_gateway, show]]}
  router_without_gateway: {value: [get_resource: router_without_gateway]}
  router_without_gateway.status: {value: [get_attr: [router_without_gateway, status]]}
  router_without_gateway.external_gateway_info: {value: [get_attr: [router_without_gateway, external_gateway_info]]}
  router_without_gateway.name: {value: [get_attr: [router_without_gateway, name]]}
  router_without_gateway.admin_state_up: {value: [get_attr: [router_without_gateway, admin_state_up]]}
  router_without_gateway.tenant_id: {value: [get_attr: [router_without_gateway, tenant_id]]}
  router_without_gateway.show: {value: [get_attr: [router_without_gateway, show]]}
  floating_ip: {value: [get_resource: floating_ip]}
  floating_ip.router_id: {value: [get_attr: [floating_ip, router_id]]}
  floating_ip.tenant_id: {value: [get_attr: [floating_ip, tenant_id]]}
  floating_ip.floating_network_id: {value: [get_attr: [floating_ip, floating_network_id]]}
  floating_ip.fixed_ip_address: {value: [get_attr: [floating_ip, fixed_ip_address]]}
  floating_ip.floating_ip_address: {value: [get_attr: [floating_ip, floating_ip_address]]}
  floating_ip.port_id: {value: [get_attr: [floating_ip, port_id]]}
  floating_ip.show: {value: [get_attr: [floating_ip, show]]}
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
  server_without_network: {value: [get_resource: server_without_network]}
  server_without_network.name: {value: [get_attr: [server_without_network, name]]}
  server_without_network.addresses: {value: [get_attr: [server_without_network, addresses]]}
  server_without_network.networks: {value: [get_attr: [server_without_network, networks]]}
  server_without_network.first_address: {value: [get_attr: [server_without_network, first_address]]}
  server_without_network.instance_name: {value: [get_attr: [server_without_network, instance_name]]}
  server_without_network.accessIPv4: {value: [get_attr: [server_without_network, accessIPv4]]}
  server_without_network.accessIPv6: {value: [get_attr: [server_without_network, accessIPv6]]}
  server_without_network.console_urls: {value: [get_attr: [server_without_network, console_urls]]}
  server_without_network.tags: {value: [get_attr: [server_without_network, tags]]}
  server_without_network.os_collect_config: {value: [get_attr: [server_without_network, os_collect_config]]}
  server_without_network.show: {value: [get_attr: [server_without_network, show]]}
  port_without_address.fixed_ips.0.ip_address: {value: [get_attr: ["port_without_address", "fixed_ips", 0, "ip_address"]]}
  router_without_gateway.external_gateway_info.external_fixed_ips.0.ip_address: {value: [get_attr: ["router_without_gateway", "external_gateway_info", "external_fixed_ips", 0, "ip_address"]]}
  server_without_network.networks.private.0: {value: [get_attr: ["server_without_network", "networks", "private", 0]]}
  volume.attachments_list.0.device: {value: [get_attr: ["volume", "attachments_list", 0, "device"]]}
