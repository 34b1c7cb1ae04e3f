heat_template_version: 2021-04-16

resources:
  lb:
    type: OS::Octavia::LoadBalancer
    properties:
      vip_subnet: private-subnet
  listener:
    type: OS::Octavia::Listener
    properties:
      loadbalancer:
        get_resource: lb
      protocol: HTTP
      protocol_port: 80
  policy:
    type: OS::Octavia::L7Policy
    properties:
      listener:
        get_resource: listener
      action: REJECT
  rule:
    type: OS::Octavia::L7Rule
    properties:
      l7policy:
        get_resource: policy
      type: HOST_NAME
      compare_type: CONTAINS
      value: two words  # error: l7-rule-text-invalid
