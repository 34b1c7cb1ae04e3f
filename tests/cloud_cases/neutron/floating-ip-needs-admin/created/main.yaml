heat_template_version: 2021-04-16
resources:
  address:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
