heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Nova::ServerGroup
    properties:
      policies:
        - soft-anti-affinity
      rules:
        max_server_per_host: 2  # error: server-group-rule-invalid
