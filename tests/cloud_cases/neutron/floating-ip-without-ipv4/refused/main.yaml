heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  six:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: fd00:5::/64
      ip_version: 6
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
  address:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
      port_id:
        get_resource: port  # error: floating-ip-without-ipv4
