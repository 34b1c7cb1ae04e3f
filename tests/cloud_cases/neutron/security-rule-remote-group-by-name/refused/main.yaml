heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: tcp
        remote_mode: remote_group_id
        remote_group_id: default  # error: security-rule-remote-group-by-name
