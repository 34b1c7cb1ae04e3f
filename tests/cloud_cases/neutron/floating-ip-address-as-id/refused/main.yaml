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
  link:
    type: OS::Neutron::FloatingIPAssociation
    properties:
      floatingip_id:
        get_attr:  # error: floating-ip-address-as-id
        - address
        - floating_ip_address
      port_id:
        get_resource: port
