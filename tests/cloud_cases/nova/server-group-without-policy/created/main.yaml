heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Nova::ServerGroup
