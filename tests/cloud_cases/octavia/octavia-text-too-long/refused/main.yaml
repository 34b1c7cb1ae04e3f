heat_template_version: 2021-04-16

resources:
  lb:
    type: OS::Octavia::LoadBalancer
    properties:
      vip_subnet: private-subnet
      description: dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd  # error: octavia-text-too-long
