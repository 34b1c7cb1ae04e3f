heat_template_version: 2021-04-16
parameters:
  secured: {type: boolean}
  addressed: {type: boolean}
  outside_volume: {type: string}
  outside_port: {type: string}
conditions:
  is_secured: {get_param: secured}
  is_addressed: {get_param: addressed}
resources:
  # The subnet is in a nested stack, and the servers are in a group.
  networks:
    type: networks.yaml
  shared:
    type: OS::Cinder::Volume
    properties: {size: 1}
  members:
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      resource_def:
        type: member.yaml
        properties:
          index: "%index%"
          network: {get_attr: [networks, served]}
          volume: {get_resource: shared}
  stranded:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - network: {get_attr: [networks, bare]}  # error: server-network-without-subnet

  # Each fault is there for only one value of a parameter.
  net:
    type: OS::Neutron::Net
    properties:
      port_security_enabled: {if: [is_secured, true, false]}
  subnet:
    type: OS::Neutron::Subnet
    condition: is_addressed
    properties: {network: {get_resource: net}, cidr: 10.1.0.0/24}
  sometimes:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      security_groups: [web]  # warning: server-groups-without-port-security
      networks:
        - network: {get_resource: net}  # warning: server-network-without-subnet

  # The two never exist together, so they do not share the volume.
  spare:
    type: OS::Cinder::Volume
    properties: {size: 1}
  either:
    type: OS::Cinder::VolumeAttachment
    condition: is_secured
    properties: {instance_uuid: {get_resource: sometimes}, volume_id: {get_resource: spare}}
  or:
    type: OS::Cinder::VolumeAttachment
    condition: {not: is_secured}
    properties: {instance_uuid: {get_resource: stranded}, volume_id: {get_resource: spare}}

  # A volume from outside may be of a multiattach type, and a port that is not known may be empty.
  left:
    type: OS::Nova::Server
    properties: &outside
      image: cirros
      flavor: m1.tiny
      networks:
        - {network: private, port: {get_param: outside_port}}
      block_device_mapping_v2:
        - {volume_id: {get_param: outside_volume}, boot_index: -1}
  right:
    type: OS::Nova::Server
    properties: *outside

  # The subnet finds this network by its name.
  named:
    type: OS::Neutron::Net
    properties: {name: backbone}
  name:
    type: OS::Heat::Value
    depends_on: named
    properties: {value: backbone}
  named_subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_attr: [name, value]}, cidr: 10.2.0.0/24}
  on_named:
    type: OS::Nova::Server
    depends_on: named_subnet
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - network: {get_resource: named}
