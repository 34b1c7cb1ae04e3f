heat_template_version: 2021-04-16
parameters:
  names: {type: comma_delimited_list}
  text: {type: string}
resources:
  port: {type: OS::Neutron::Port, properties: {network: private}}
  disk:
    type: OS::Cinder::Volume
    properties:
      size: {get_param: text}
      name: {get_param: names}  # error: type-mismatch
      metadata: {get_attr: [port, mac_address]}  # error: type-mismatch
outputs:
  joined_id: {value: {list_join: [',', {get_resource: port}]}}  # error: type-mismatch
  joined_input: {value: {list_join: [',', {get_param: text}]}}
  merged: {value: {map_merge: [{get_attr: [port, fixed_ips]}]}}  # error: type-mismatch
  typo: {value: {get_attr: [port, fixed_ips, 0, ip_adress]}}  # warning: empty-lookup
