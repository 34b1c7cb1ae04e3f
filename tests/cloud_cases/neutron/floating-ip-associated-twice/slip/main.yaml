heat_template_version: 2021-04-16
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: private
  other:
    type: OS::Neutron::Port
    properties:
      network: private
  address:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
      port_id:
        get_resource: port
  link:
    type: OS::Neutron::FloatingIPAssociation
    properties:
      floatingip_id:
        get_resource: address
      port_id:
        get_resource: other  # warning: floating-ip-associated-twice
