heat_template_version: 2021-04-16
resources:
  front: {type: OS::Neutron::Net}
  back: {type: OS::Neutron::Net}
  dns:  # warning: heat-precheck
    type: OS::Neutron::Port
    properties: {network: {get_resource: front}}
  back_subnet:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: back}
      cidr: 10.1.0.0/24
      dns_nameservers: [{get_attr: [dns, fixed_ips, 0, ip_address]}]
