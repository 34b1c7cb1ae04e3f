heat_template_version: 2021-04-16

resources:
  lb:
    type: OS::Octavia::LoadBalancer
    properties:
      vip_subnet: private-subnet
  listener:
    type: OS::Octavia::Listener
    properties:
      loadbalancer:
        get_resource: lb
      protocol: PROXY  # error: listener-protocol-unsupported
      protocol_port: 80
