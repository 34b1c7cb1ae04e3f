heat_template_version: 2021-04-16
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: private
  address:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
  forward:
    type: OS::Neutron::FloatingIPPortForward
    properties:
      floating_ip:
        get_resource: address
      internal_port:
        get_resource: port
      internal_ip_address:
        get_attr:
        - port
        - fixed_ips
        - 0
        - ip_address
      protocol: tcp
      external_port: 2222
      internal_port_number: 22
  second:
    type: OS::Neutron::FloatingIPPortForward
    properties:
      floating_ip:
        get_resource: address
      internal_port:
        get_resource: port
      internal_ip_address:
        get_attr:
        - port
        - fixed_ips
        - 0
        - ip_address
      protocol: tcp
      external_port: 2223
      internal_port_number: 22  # error: port-forward-duplicate
