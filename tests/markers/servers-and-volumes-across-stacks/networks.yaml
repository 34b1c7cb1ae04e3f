heat_template_version: 2021-04-16
resources:
  served:
    type: OS::Neutron::Net
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: served}, cidr: 10.0.0.0/24}
  bare:
    type: OS::Neutron::Net
outputs:
  served: {value: {get_resource: served}}
  bare: {value: {get_resource: bare}}
