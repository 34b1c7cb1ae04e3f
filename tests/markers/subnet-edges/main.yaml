heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
    properties:
      value_specs: {mtu: 1400}
  # Neutron keeps the lower address of a /31 back, and gives the upper one.
  link:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.0.0.0/31, gateway_ip: "", enable_dhcp: false}
  upper:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: net}
      fixed_ips: [{subnet: {get_resource: link}, ip_address: 10.0.0.1}]
  lower:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: net}
      fixed_ips:
        - {subnet: {get_resource: link}, ip_address: 10.0.0.0}  # error: fixed-ip-outside-subnet
  # Heat does not check `value_specs`, so any number can stand for the version.
  odd:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, subnetpool: shared, value_specs: {ip_version: 5}}
outputs:
  lower: {value: {get_resource: lower}}
  upper: {value: {get_resource: upper}}
