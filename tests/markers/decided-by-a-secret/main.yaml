heat_template_version: 2021-04-16
parameters:
  token: {type: string, hidden: true, default: nothing}
conditions:
  given: {not: {equals: [{get_param: token}, nothing]}}
resources:
  port: {type: OS::Neutron::Port, properties: {network: private}}
  not_made:
    type: OS::Heat::Value
    condition: given
    properties:
      value: {digest: [md5, {get_attr: [port, mac_address]}]}
  child: {type: child.yaml}
outputs:
  today: {value: {contains: [{get_resource: port}, {if: [given, [a], null]}]}}  # error: type-mismatch
