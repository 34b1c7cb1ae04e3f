heat_template_version: 2021-04-16
parameters:
  network: {type: string}
  address: {type: string}
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: {get_param: network}
      fixed_ips:
        - ip_address: {get_param: address}  # error: fixed-ip-outside-subnet
outputs:
  port: {value: {get_resource: port}}
