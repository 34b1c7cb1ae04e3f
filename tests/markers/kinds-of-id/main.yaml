heat_template_version: 2021-04-16
parameters:
  subnet_name:
    type: string
    default: front
    constraints: [{custom_constraint: neutron.subnet}]
resources:
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: private, cidr: 10.0.0.0/24}
  inner:
    type: port.yaml
    properties: {network: {get_resource: subnet}}
  by_name:
    type: OS::Neutron::Port
    properties:
      network: {get_param: subnet_name}  # warning: wrong-kind
  wait:
    type: OS::Heat::WaitCondition
    properties:
      handle: {get_resource: by_name}  # error: wrong-kind
      timeout: 60
