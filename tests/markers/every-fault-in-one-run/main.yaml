heat_template_version: 2021-04-16
parameters:
  size: {type: number, default: 1}
resources:
  net:
    type: OS::Neutron::Nett  # error: unknown-type
  port:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: net}
      nmae: front  # error: unknown-property
      admin_state_up: 'yes'  # error: type-mismatch
  disk:
    type: OS::Cinder::Volume
    properties:
      size: {get_param: sise}  # error: unknown-parameter
      name: {get_attr: [port, mac]}  # error: unknown-attribute
    depends_on: nett  # error: unknown-resource
  floating:  # error: missing-property
    type: OS::Neutron::FloatingIP
    properties: {floating_network_id: null}
outputs:
  silenced: {value: {list_join: [',', [{get_attr: [net, name]}, {get_resource: net}]]}}
