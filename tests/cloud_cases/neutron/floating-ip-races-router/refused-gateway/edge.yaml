heat_template_version: 2021-04-16
parameters:
  port:
    type: string
resources:
  address:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
      port_id:
        get_param: port
