# Heat makes the port wait for the subnet whenever the `if` gives it the new network.
heat_template_version: 2021-04-16
parameters:
  existing: {type: string}
conditions:
  is_new: {equals: [{get_param: existing}, ""]}
resources:
  net:
    type: OS::Neutron::Net
    condition: is_new
  subnet:
    type: OS::Neutron::Subnet
    condition: is_new
    properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}
  port:
    type: OS::Neutron::Port
    properties:
      network: {if: [is_new, {get_resource: net}, {get_param: existing}]}
outputs:
  port: {value: {get_resource: port}}
