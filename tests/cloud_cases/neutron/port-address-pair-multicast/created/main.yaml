heat_template_version: 2021-04-16
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: private
      allowed_address_pairs:
        - ip_address: 0.0.0.0/0
        - ip_address: 0.0.0.0/1
