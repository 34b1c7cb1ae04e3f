heat_template_version: 2021-04-16
parameters:
  tier: {type: string, default: test, constraints: [{allowed_values: [test, stage, live]}]}
  public: {type: boolean, default: false}
  existing: {type: string, default: ''}
conditions:
  live: {equals: [{get_param: tier}, live]}
  not_test: {not: {equals: [{get_param: tier}, test]}}
  exposed: {and: [live, {get_param: public}]}
resources:
  net: {type: OS::Neutron::Net, condition: not_test}
  port:
    type: OS::Neutron::Port
    condition: exposed
    properties: {network: {get_resource: net}}
  quiet:
    type: OS::Neutron::Subnet
    condition: live
    properties: {network: private, cidr: {get_param: existing}}
  typo:
    type: OS::Nova::Sevrer  # warning: unknown-type
    condition: live
  weaker:
    type: OS::Heat::Value
    condition: not_test
    properties:
      value: {get_resource: port}  # warning: disabled-resource
outputs:
  guarded: {value: {if: [live, {get_resource: net}, none]}}
  untaken: {value: {if: [live, {get_param: gone}, none]}}  # warning: unknown-parameter
