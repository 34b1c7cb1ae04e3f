heat_template_version: 2021-04-16
parameters:
  network:
    type: string
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_param: network
      fixed_ips:
      - ip_address: 10.5.0.10
