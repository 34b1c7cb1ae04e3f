heat_template_version: 2021-04-16

resources:
  profile:  # error: octavia-profile-no-provider
    type: OS::Octavia::FlavorProfile
    properties:
      flavor_data: '{"loadbalancer_topology": "SINGLE"}'
