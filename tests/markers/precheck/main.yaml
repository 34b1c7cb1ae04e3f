heat_template_version: 2021-04-16
resources:
  port: {type: OS::Neutron::Port, properties: {network: private}}
  hash:
    type: OS::Heat::Value
    properties:
      value: {digest: [md5, {get_attr: [port, mac_address]}]}  # warning: heat-precheck
  link:
    type: OS::Neutron::RouterInterface
    properties: {router_id: edge, port: {get_resource: port}}
outputs:
  fine: {value: {digest: [md5, {get_attr: [port, mac_address]}]}}
