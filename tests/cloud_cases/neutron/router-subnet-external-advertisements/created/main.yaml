heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network:
        get_resource: net
      cidr: fd00:5::/64
      ip_version: 6
      ipv6_address_mode: slaac
      ipv6_ra_mode: slaac
  router:
    type: OS::Neutron::Router
  interface:
    type: OS::Neutron::RouterInterface
    properties:
      router:
        get_resource: router
      subnet:
        get_resource: subnet
