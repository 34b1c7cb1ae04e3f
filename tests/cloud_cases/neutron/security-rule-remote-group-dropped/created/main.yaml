heat_template_version: 2021-04-16
resources:
  web:
    type: OS::Neutron::SecurityGroup
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: tcp
        port_range_min: 5432
        port_range_max: 5432
        remote_mode: remote_group_id
        remote_group_id:
          get_resource: web
outputs:
  rules:
    value:
      get_attr:
      - group
      - show
      - security_group_rules
