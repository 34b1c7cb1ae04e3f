heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net
      mac_address: fa:16:3e:00:00:07
      allowed_address_pairs:
        - ip_address: 10.9.0.1
        - ip_address: 10.9.0.1  # error: port-address-pair-invalid
          mac_address: fa:16:3e:00:00:07
