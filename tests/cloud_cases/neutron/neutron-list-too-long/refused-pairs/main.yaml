heat_template_version: 2021-04-16
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: private
      allowed_address_pairs:  # warning: neutron-list-too-long
        - ip_address: 10.9.0.1
        - ip_address: 10.9.0.2
        - ip_address: 10.9.0.3
        - ip_address: 10.9.0.4
        - ip_address: 10.9.0.5
        - ip_address: 10.9.0.6
        - ip_address: 10.9.0.7
        - ip_address: 10.9.0.8
        - ip_address: 10.9.0.9
        - ip_address: 10.9.0.10
        - ip_address: 10.9.0.11
