heat_template_version: 2021-04-16

resources:
  profile:
    type: OS::Octavia::FlavorProfile
    properties:
      provider_name: amphora
      flavor_data: '{"loadbalancer_topology": "SINGLE"}'
  zone_profile:
    type: OS::Octavia::AvailabilityZoneProfile
    properties:
      provider_name: amphora
      availability_zone_data: '{}'
