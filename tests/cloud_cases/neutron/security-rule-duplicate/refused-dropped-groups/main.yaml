heat_template_version: 2021-04-16
resources:
  web:
    type: OS::Neutron::SecurityGroup
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: tcp
      - protocol: tcp
        remote_group_id:  # error: security-rule-duplicate
          get_resource: web
