heat_template_version: 2021-04-16

resources:
  profile:
    type: OS::Octavia::FlavorProfile
    properties:
      provider_name: amphora
      flavor_data: '{"loadbalancer_topology": "SINGLE"}'
      name:
        get_param: OS::stack_name
  second:
    type: OS::Octavia::FlavorProfile
    properties:
      provider_name: amphora
      flavor_data: '{"loadbalancer_topology": "SINGLE"}'
      name:
        get_param: OS::stack_name
  flavor:
    type: OS::Octavia::Flavor
    properties:
      flavor_profile:
        get_resource: profile
      name:
        get_param: OS::stack_name
