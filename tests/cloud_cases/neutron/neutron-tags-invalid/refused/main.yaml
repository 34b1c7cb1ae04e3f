heat_template_version: 2021-04-16
resources:
  net:
    type: OS::Neutron::Net
    properties:
      tags:
        - web
        - web  # error: neutron-tags-invalid
