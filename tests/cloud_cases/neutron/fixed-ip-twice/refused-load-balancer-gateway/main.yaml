heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: 10.8.0.0/24
  router:
    type: OS::Neutron::Router
  interface:
    type: OS::Neutron::RouterInterface
    properties:
      router:
        get_resource: router
      subnet:
        get_resource: subnet
  lb:
    type: OS::Octavia::LoadBalancer
    depends_on: interface
    properties:
      vip_subnet:
        get_resource: subnet
      vip_address: 10.8.0.1  # error: fixed-ip-twice
