heat_template_version: 2021-04-16
parameters:
  first: {type: boolean}
resources:
  a:
    type: OS::Heat::TestResource
    properties: {value: {if: [{get_param: first}, {get_resource: b}, x]}}
  b:
    type: OS::Heat::TestResource
    properties: {value: {if: [{get_param: first}, x, {get_resource: a}]}}
  one_arm:
    type: OS::Neutron::Net
    properties:
      name: {if: [{get_param: first}, [a], b]}  # warning: type-mismatch
  both_arms:
    type: OS::Neutron::Net
    properties:
      name: {if: [{get_param: first}, [a], {b: c}]}  # error: type-mismatch
