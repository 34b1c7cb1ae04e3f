heat_template_version: 2021-04-16
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: private
      allowed_address_pairs:
        - ip_address: 10.9.0.1
        - ip_address: 10.9.0.1  # error: port-address-pair-invalid
