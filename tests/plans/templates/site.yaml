heat_template_version: wallaby
parameters:
  size: {type: number, default: 1, constraints: [{range: {min: 0, max: 9}}]}
  password: {type: string, hidden: true, constraints: [{length: {min: 6}}]}
  backup: {type: boolean, default: false}
conditions:
  backed_up: {get_param: backup}
resources:
  net: {type: OS::Neutron::Net}
  port:
    type: OS::Neutron::Port
    properties: {network: {get_resource: net}}
  spare:
    type: OS::Cinder::Volume
    condition: backed_up
    properties: {size: 5}
  nodes:
    type: OS::Heat::ResourceGroup
    properties:
      count: {get_param: size}
      resource_def:
        type: node.yaml
        properties:
          name: node-%index%
          disk_count: {get_param: size}
          script:
            str_replace:
              template: login $password at $address
              params:
                $password: {get_param: password}
                $address: {get_attr: [port, fixed_ips, 0, ip_address]}
outputs:
  servers: {value: {get_attr: [nodes, server]}}
  spare: {value: {if: [backed_up, {get_resource: spare}, none]}}
  url:
    value:
      make_url: {scheme: https, host: {get_attr: [port, fixed_ips, 0, ip_address]}, port: 8443}
