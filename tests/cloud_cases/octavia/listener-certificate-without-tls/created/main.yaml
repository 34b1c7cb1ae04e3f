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
      protocol: TERMINATED_HTTPS
      protocol_port: 443
      default_tls_container_ref: '5d1c7a52-0b5e-4c57-9a53-3f2f0c8e6b11'
