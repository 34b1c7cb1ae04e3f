heat_template_version: 2021-04-16
parameters:
  settings: {type: json, default: {}}
resources:
  off/slash: {type: OS::Heat::None, condition: false}
  on/slash: {type: OS::Heat::None, condition: true}  # error: bad-name
  off_properties: {type: OS::Neutron::Net, condition: false, properties: {get_param: settings}}
  on_properties:
    type: OS::Neutron::Net
    condition: true
    properties: {get_param: settings}  # error: bad-structure
  off_policy: {type: OS::Neutron::Net, condition: false, update_policy: {get_param: settings}}
  on_policy:
    type: OS::Neutron::Net
    condition: true
    update_policy: {get_param: settings}  # error: bad-structure
