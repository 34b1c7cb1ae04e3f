heat_template_version: 2021-04-16
resources:
  parent: {type: OS::Neutron::Port, properties: {network: private}}
  one: {type: OS::Neutron::Port, properties: {network: private}}
  two: {type: OS::Neutron::Port, properties: {network: private}}
  trunk:
    type: OS::Neutron::Trunk
    properties:
      port: {get_resource: parent}
      description: Two lanes
      admin_state_up: true
      sub_ports: [{port: {get_resource: one}, segmentation_type: vlan, segmentation_id: 101}]
outputs:
  trunk: {value: [get_resource: trunk, get_attr: [trunk]]}
