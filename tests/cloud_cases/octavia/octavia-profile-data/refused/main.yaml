heat_template_version: 2021-04-16

resources:
  profile:
    type: OS::Octavia::FlavorProfile
    properties:
      provider_name: amphora
      flavor_data: '{"topology": "SINGLE"}'  # warning: octavia-profile-data
