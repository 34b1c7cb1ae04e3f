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
        get_resource: port
      fixed_ip_address:
        get_attr:
        - port
        - fixed_ips
        - 0
        - ip_address
  second:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
      port_id:
        get_resource: port
      fixed_ip_address:
        get_attr:
        - port
        - fixed_ips
        - 1
        - ip_address
