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
  policy:
    type: OS::Octavia::L7Policy
    properties:
      listener:
        get_resource: listener
      action: REDIRECT_TO_URL
      redirect_url: www.example.test/new  # error: l7-url-invalid
