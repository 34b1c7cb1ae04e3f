heat_template_version: 2021-04-16

resources:
  profile:
    type: OS::Octavia::FlavorProfile
    properties:
      provider_name: amphora
      flavor_data: '{"loadbalancer_topology": "SINGLE"}'
  flavor:
    type: OS::Octavia::Flavor
    properties:
      flavor_profile:
        get_resource: profile
      enabled: false  # error: load-balancer-flavor-unusable
  lb:
    type: OS::Octavia::LoadBalancer
    properties:
      vip_subnet: private-subnet
      flavor:
        get_resource: flavor
