heat_template_version: 2021-04-16

resources:
  profile:  # error: octavia-profile-no-provider
    type: OS::Octavia::AvailabilityZoneProfile
    properties:
      availability_zone_data: '{}'
