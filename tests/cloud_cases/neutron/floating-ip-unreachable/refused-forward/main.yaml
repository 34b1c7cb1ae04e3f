heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.5.0.0/24
  p:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      fixed_ips:
      - ip_address: 10.5.0.9
  f:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
  w:
    type: OS::Neutron::FloatingIPPortForward
    properties:
      floating_ip:
        get_resource: f
      internal_port:
        get_resource: p  # error: floating-ip-unreachable
      internal_ip_address: 10.5.0.9
      protocol: tcp
      external_port: 22
      internal_port_number: 22
