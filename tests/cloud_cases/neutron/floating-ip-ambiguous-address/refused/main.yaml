heat_template_version: 2021-04-16
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: private
      fixed_ips:
      - subnet: private-subnet
      - subnet: private-subnet
  address:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
      port_id:
        get_resource: port  # error: floating-ip-ambiguous-address
