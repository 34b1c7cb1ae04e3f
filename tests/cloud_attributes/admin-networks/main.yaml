heat_template_version: 2021-04-16

resources:
  qos:
    type: OS::Neutron::QoSPolicy
  limit:
    type: OS::Neutron::QoSBandwidthLimitRule
    properties: {policy: {get_resource: qos}, max_kbps: 1000}
  marking:
    type: OS::Neutron::QoSDscpMarkingRule
    properties: {policy: {get_resource: qos}, dscp_mark: 8}
  least_bandwidth:
    type: OS::Neutron::QoSMinimumBandwidthRule
    properties: {policy: {get_resource: qos}, min_kbps: 100}
  least_rate:
    type: OS::Neutron::QoSMinimumPacketRateRule
    properties: {policy: {get_resource: qos}, min_kpps: 100}
  empty_qos:
    type: OS::Neutron::QoSPolicy
  provider_net:
    type: OS::Neutron::ProviderNet
    properties: {network_type: vlan, physical_network: physnet1, segmentation_id: 3871, shared: false}
  segment:
    type: OS::Neutron::Segment
    properties: {network: {get_resource: net}, network_type: vxlan, segmentation_id: 73871}
  net:
    type: OS::Neutron::Net
    properties: {qos_policy: {get_resource: empty_qos}}
  port:
    type: OS::Neutron::Port
    properties: {network: {get_resource: net}, qos_policy: {get_resource: empty_qos}}
  trunk:
    type: OS::Neutron::Trunk
    properties: {port: {get_resource: port}}

# tools/record_attributes.py writes the rest. Heat gives null for an output that fails, so each
# value stands in a list, which tells that apart from an attribute that is null.
outputs:
  qos: {value: [get_resource: qos]}
  qos.rules: {value: [get_attr: [qos, rules]]}
  qos.show: {value: [get_attr: [qos, show]]}
  limit: {value: [get_resource: limit]}
  limit.show: {value: [get_attr: [limit, show]]}
  marking: {value: [get_resource: marking]}
  marking.show: {value: [get_attr: [marking, show]]}
  least_bandwidth: {value: [get_resource: least_bandwidth]}
  least_bandwidth.show: {value: [get_attr: [least_bandwidth, show]]}
  least_rate: {value: [get_resource: least_rate]}
  least_rate.show: {value: [get_attr: [least_rate, show]]}
  empty_qos: {value: [get_resource: empty_qos]}
  empty_qos.rules: {value: [get_attr: [empty_qos, rules]]}
  empty_qos.show: {value: [get_attr: [empty_qos, show]]}
  provider_net: {value: [get_resource: provider_net]}
  provider_net.status: {value: [get_attr: [provider_net, status]]}
  provider_net.subnets: {value: [get_attr: [provider_net, subnets]]}
  provider_net.segments: {value: [get_attr: [provider_net, segments]]}
  provider_net.show: {value: [get_attr: [provider_net, show]]}
  segment: {value: [get_resource: segment]}
  segment.show: {value: [get_attr: [segment, show]]}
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
  trunk: {value: [get_resource: trunk]}
  trunk.port_id: {value: [get_attr: [trunk, port_id]]}
  trunk.show: {value: [get_attr: [trunk, show]]}
