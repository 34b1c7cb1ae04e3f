heat_template_version: 2021-04-16
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: private
      allowed_address_pairs:
        - ip_address: 10.9.0.1
        - ip_address: 10.9.0.1
          mac_address: 00:00:5e:00:01:01
        - ip_address: 10.8.0.1/24
        - ip_address: 0.0.0.0/0
