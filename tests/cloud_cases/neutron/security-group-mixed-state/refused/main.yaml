heat_template_version: 2021-04-16
resources:
  stateless:
    type: OS::Neutron::SecurityGroup
    properties:
      stateful: false
  group:
    type: OS::Neutron::SecurityGroup
    properties:
      stateful: true
  port:
    type: OS::Neutron::Port
    properties:
      network: private
      security_groups:
      - get_resource: stateless  # error: security-group-mixed-state
      - get_resource: group
