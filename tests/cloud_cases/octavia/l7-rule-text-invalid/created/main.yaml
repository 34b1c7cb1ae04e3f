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
      compare_type: EQUAL_TO
      value: '*.example.test'
  header:
    type: OS::Octavia::L7Rule
    depends_on: rule
    properties:
      l7policy:
        get_resource: policy
      type: HEADER
      compare_type: CONTAINS
      value: '"Mobile Safari"'
      key: User-Agent
  cookie:
    type: OS::Octavia::L7Rule
    depends_on: header
    properties:
      l7policy:
        get_resource: policy
      type: COOKIE
      compare_type: EQUAL_TO
      value: 'a,b'
      key: 'c,d'
