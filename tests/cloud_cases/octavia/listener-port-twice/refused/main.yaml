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
      protocol: HTTP
      protocol_port: 80
  second:
    type: OS::Octavia::Listener
    depends_on: listener
    properties:
      loadbalancer:
        get_resource: lb
      protocol: TCP
      protocol_port: 80  # error: listener-port-twice
