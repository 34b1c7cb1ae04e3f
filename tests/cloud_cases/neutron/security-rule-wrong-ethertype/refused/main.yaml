heat_template_version: 2021-04-16
resources:
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - protocol: tcp
        remote_ip_prefix: ::/0  # error: security-rule-wrong-ethertype
