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
      protocol: HTTPS  # warning: l7-listener-protocol
      protocol_port: 443
  policy:
    type: OS::Octavia::L7Policy
    properties:
      listener:
        get_resource: listener
      action: REJECT
