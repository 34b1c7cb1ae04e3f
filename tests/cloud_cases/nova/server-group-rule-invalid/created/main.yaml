heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Nova::ServerGroup
    properties:
      policies:
        - anti-affinity
        - affinity
      rules:
        max_server_per_host: 1
