# For each type: properties that every case has, then [further properties, words of the message].
# No words means that Heat accepts the resource. HEAT_ORACLE makes a test confirm each verdict.
OS::Nova::Server:
  - {flavor: f}
  - [{image: i}]
  - [{}, neither an `image`]
  - [{block_device_mapping: [{device_name: vda, volume_id: v}]}]
  - [{block_device_mapping: [{device_name: vdb, volume_id: v}]}, neither an `image`]
  - [{block_device_mapping: [{device_name: vda}]}, either `volume_id` or `snapshot_id`]
  - [{block_device_mapping: [{device_name: vda, volume_id: v, snapshot_id: ""}]}, together]
  - [{block_device_mapping_v2: [{volume_id: v}]}]
  - [{block_device_mapping_v2: [{image_id: i, boot_index: 0}, {swap_size: 1}]}]
  - [{block_device_mapping_v2: [{volume_id: v, boot_index: 1}]}, neither an `image`]
  - [{image: i, block_device_mapping_v2: [{volume_id: v}]}, more than one source]
  - [{image: i, block_device_mapping_v2: [{volume_id: v, boot_index: -1}]}]
  - [{block_device_mapping_v2: [{volume_id: v}, {snapshot_id: s}]}, more than one source]
  - [{block_device_mapping_v2: [{volume_id: v, image: i}]}, only one source]
  - [{image: i, block_device_mapping_v2: [{device_name: vdb}]}, one of `volume_id`]
  - [{image: i, block_device_mapping_v2: [{ephemeral_size: 1, ephemeral_format: ext4}]}]
  - - block_device_mapping: [{device_name: vdb, volume_id: v}]
      block_device_mapping_v2: [{volume_id: w}]
    - together
  - [{image: i, networks: [{fixed_ip: 10.0.0.1}]}, one of `network`]
  - [{image: i, networks: [{uuid: net}, {port: p}]}]
  - [{image: i, networks: [{allocate_network: auto}]}]
  - [{image: i, networks: [{allocate_network: auto, tag: t}]}, the only key]
  - [{image: i, networks: [{allocate_network: none}, {network: net}]}, the only one]
  - [{image: i, networks: [{port: p, fixed_ip: 10.0.0.1}]}, "`fixed_ip` and `port`"]
  - [{image: i, networks: [{network: net, floating_ip: f}]}, "`floating_ip` needs"]
  - [{image: i, networks: [{network: net, floating_ip: f, port_extra_properties: {}}]}]
  - [{image: i, networks: [{port: p}], security_groups: [g]}, "`security_groups` cannot"]
  - [{image: i, networks: [{port: p}], security_groups: []}]
  - [{image: i, personality: {/a: b}}, microversion 2.57]
OS::Cinder::Volume:
  - {}
  - [{size: 1, image: i}]
  - [{snapshot_id: s}]
  - [{size: 1, image: "", snapshot_id: s}]
  - [{backup_id: b, image: i, snapshot_id: s}]
  - [{imageRef: i}, "`size` is required"]
  - [{size: 1, image: i, source_volid: v}, only one of]
OS::Cinder::VolumeType:
  - {name: t, projects: [p]}
  - [{is_public: false}]
  - [{}, public volume type]
OS::Neutron::Net:
  - {}
  - [{value_specs: {mtu: 1400}}]
  - [{value_specs: {name: a}}, "`value_specs` cannot"]
OS::Neutron::Port:
  - {network: net}
  # Port, Subnet, Router and FloatingIP discard the result of the check on `value_specs`.
  - [{value_specs: {name: a}}]
  - [{no_fixed_ips: true, fixed_ips: []}]
  - [{no_fixed_ips: true, fixed_ips: [{subnet: s}]}, together]
OS::Neutron::Subnet:
  - {network: net}
  - [{cidr: 10.0.0.0/24, gateway_ip: "10.1", value_specs: {shared: true}}]
  - [{subnetpool: p, prefixlen: 24, gateway_ip: "~"}]
  - [{}, either `cidr` or `subnetpool`]
  - [{cidr: 10.0.0.0/24, subnetpool: p}, "`cidr` and `subnetpool`"]
  - [{cidr: 10.0.0.0/24, prefixlen: 24}, "`prefixlen` and `cidr`"]
  - [{cidr: 10.0.0.0/24, gateway_ip: none}, not an IP address]
  - [{cidr: "fd00::/64", ipv6_ra_mode: slaac}, IPv4 subnet]
  - [{subnetpool: p, ip_version: 6, ipv6_ra_mode: slaac, ipv6_address_mode: slaac}]
  - [{subnetpool: p, ip_version: 6, ipv6_ra_mode: slaac, ipv6_address_mode: dhcpv6-stateful}, equal]
OS::Neutron::SubnetPool:
  - {prefixes: [10.0.0.0/8]}
  - [{min_prefixlen: 24, max_prefixlen: 0}]
  - [{min_prefixlen: 24, max_prefixlen: 16}, "`min_prefixlen` is greater"]
  - [{default_prefixlen: 24, max_prefixlen: 16}, "`default_prefixlen` is greater"]
  - [{default_prefixlen: 16, min_prefixlen: 24}, than `default_prefixlen`]
OS::Neutron::Router:
  - {}
  - [{ha: true, distributed: false, l3_agent_ids: [a, b]}]
  - [{ha: true, distributed: true}, "`distributed` and `ha`"]
  - [{distributed: true, l3_agent_id: a}, "`distributed` and `l3_agent_ids`"]
  - [{l3_agent_ids: [a, b]}, several L3 agents]
OS::Neutron::RouterInterface:
  - {router: r}
  - [{subnet_id: s}]
  - [{}, either]
  - [{subnet: s, port: ""}, together]
OS::Neutron::FloatingIP:
  - {floating_network: net, fixed_ip_address: 10.0.0.1}
  - [{port_id: p}]
  - [{}, needs `port_id`]
OS::Neutron::SecurityGroup:
  - {}
  - [{name: default}, cannot be named]
OS::Neutron::SecurityGroupRule:
  - {security_group: g}
  - [{protocol: icmp, port_range_min: 8, port_range_max: 0}]
  - [{port_range_min: 8, port_range_max: 0}, greater]
  - [{remote_group: g, remote_ip_prefix: 0.0.0.0/0}, together]
OS::Neutron::Segment:
  - {network: net}
  - [{network_type: vlan, physical_network: p, segmentation_id: 4094}]
  - [{network_type: vlan, physical_network: p, segmentation_id: 4095}, at most 4094]
  - [{network_type: vlan, physical_network: p}, "`segmentation_id` is required"]
  - [{network_type: flat}, "`physical_network` is required"]
  - [{network_type: gre, physical_network: p}, cannot be used]
OS::Neutron::ProviderNet:
  - {}
  - [{network_type: flat, segmentation_id: ""}]
  - [{network_type: flat, segmentation_id: "5"}, cannot be used]
OS::Neutron::NetworkGateway:
  - {devices: [{id: d, interface_name: i}]}
  - [{connections: [{network: net, segmentation_id: 0}]}]
  - [{connections: [{network: net, segmentation_type: vlan}]}, is required]
OS::Neutron::RBACPolicy:
  - {target_tenant: t, object_id: o, action: access_as_external}
  - [{object_type: network}]
  - [{object_type: qos_policy}, can only be used]
OS::Nova::Quota:
  - {project: p}
  - [{cores: 0}]
  - [{}, no limit]
OS::Octavia::Pool:
  - {lb_algorithm: ROUND_ROBIN, protocol: HTTP}
  - [{}, either `listener`]
  - [{listener: l, session_persistence: {type: HTTP_COOKIE}}]
  - [{listener: l, session_persistence: {type: APP_COOKIE}}, is required]
  - [{listener: l, session_persistence: {type: SOURCE_IP, cookie_name: c}}, cannot be used]
OS::Octavia::L7Policy:
  - {listener: l}
  - [{action: REDIRECT_TO_URL, redirect_url: u}]
  - [{action: REDIRECT_TO_POOL}, is required]
  - [{action: REJECT, redirect_url: u}, can only be used]
OS::Designate::Zone:
  - {name: example.org.}
  - [{}, "`email` is required"]
  - [{type: SECONDARY, primaries: [a]}]
  - [{type: SECONDARY}, "`primaries` is required"]
OS::Keystone::User:
  - {}
  - [{roles: [{role: r, project: p}]}]
  - [{roles: [{role: r}]}, either `project` or `domain`]
OS::Heat::RandomString:
  - {}
  - [{length: 1}]
  - [{length: 1, character_sequences: [{sequence: "!"}]}, add up]
  - [{length: 1, character_classes: [], character_sequences: [{sequence: "!"}]}]
  - [{character_classes: []}, no characters]
  - [{character_sequences: [{sequence: ""}]}, is empty]
OS::Heat::Value:
  - {}
  - [{value: 1.5}]
  - [{type: string, value: 1}]
  - [{type: string, value: 1.5}, not of type `string`]
  - [{type: number, value: "1e3"}]
  - [{type: number, value: ten}, not of type `number`]
  - [{type: boolean, value: "yes"}, not of type `boolean`]
  - [{type: comma_delimited_list, value: "a,b"}, not of type]
  - [{type: json, value: []}, not of type `json`]
OS::Heat::SoftwareConfig:
  - {}
  - [{inputs: [{name: a}, {name: b, type: Number, default: ""}, {name: c, type: Json, default: x}]}]
  - [{inputs: [{name: a, type: Boolean}, {name: b, type: CommaDelimitedList, default: "a,b"}]}]
  - [{inputs: [{name: a, default: [b]}]}, not of type `String`]
  - [{inputs: [{name: a, type: Number, default: b}]}, not of type `Number`]
  - [{inputs: [{name: a, type: Boolean, default: 1}]}, not of type `Boolean`]
  - [{inputs: [{name: a, type: CommaDelimitedList, default: {}}]}, not of type]
  - [{inputs: [{name: a, type: Json, default: 1}]}, not of type `Json`]
OS::Heat::SoftwareComponent:
  - {}
  - [{configs: [{tool: t}, {tool: t, actions: [DELETE, DELETE]}]}]
  - [{configs: [{tool: t}, {tool: t, actions: [UPDATE]}]}, same action]
OS::Heat::AutoScalingGroup:
  - {resource: {type: OS::Heat::None}, min_size: 1}
  - [{max_size: 1, desired_capacity: 1}]
  - [{max_size: 0}, "`min_size` is greater"]
  - [{max_size: 2, desired_capacity: 0}, is less than]
  - [{max_size: 2, desired_capacity: 3}, "`desired_capacity` is greater"]
OS::Heat::ScalingPolicy:
  - {auto_scaling_group_id: g, scaling_adjustment: 1, min_adjustment_step: 0}
  - [{adjustment_type: percent_change_in_capacity}]
  - [{adjustment_type: exact_capacity}, can only be used]
OS::Heat::Delay:
  - {min_wait: 3000}
  - [{max_jitter: 600}]
  - [{max_jitter: 301, jitter_multiplier: 2}, stack timeout]
AWS::AutoScaling::ScalingPolicy:
  - {AutoScalingGroupName: g, ScalingAdjustment: 1, MinAdjustmentStep: 1}
  - [{AdjustmentType: ExactCapacity}, can only be used]
AWS::EC2::EIPAssociation:
  - {}
  - [{AllocationId: a, NetworkInterfaceId: i}]
  - [{AllocationId: a}, either `InstanceId`]
  - [{EIP: 10.0.0.1}, needs `InstanceId`]
AWS::EC2::Instance:
  - {ImageId: i, InstanceType: t}
  - [{NetworkInterfaces: [a, {NetworkInterfaceId: b, DeviceIndex: 1}], SecurityGroups: []}]
  - [{NetworkInterfaces: [a], SecurityGroupIds: [g]}, security groups cannot]
  - [{BlockDeviceMappings: [{DeviceName: d, Ebs: {VolumeSize: "1"}}]}, "`SnapshotId`"]
OS::Barbican::Order:
  - {}
  - [{type: key, algorithm: aes, bit_length: 256}]
  - [{type: key, algorithm: aes}, "`bit_length` is required"]
  - [{type: key, algorithm: aes, bit_length: 256, subject_dn: a}, can only be used]
  - [{type: certificate, mode: cbc}, can only be used]
  - [{type: certificate, profile: p}, needs `ca_id`]
OS::Barbican::Secret:
  - {payload_content_type: application/octet-stream}
  - [{payload: YQ==, payload_content_encoding: base64}]
  - [{payload: YQ==}, is required]
  - [{payload: a, payload_content_encoding: base64}, not base64]
OS::Barbican::RSAContainer:
  - {private_key_ref: a}
  - [{public_key_ref: b}]
  - [{public_key_ref: a}, same secret twice]
OS::Mistral::Workflow:
  - {}
  - [{type: reverse, params: {task_name: t}, tasks: [{name: t, action: a, requires: []}]}]
  - [{type: reverse, tasks: [{name: t, action: a}]}, needs `task_name`]
  - [{type: direct, tasks: [{name: t, action: a, requires: []}]}, "`direct` workflow"]
  - [{type: direct, tasks: [{name: t}]}, either `action`]
OS::Trove::Instance:
  - {flavor: f, size: 1, users: [{name: me, password: pw, databases: [db]}]}
  - [{databases: [{name: db}]}]
  - [{}, needs `databases`]
  - [{databases: [{name: other}]}, not in `databases`]
OS::Trove::Cluster:
  - {datastore_type: t, datastore_version: v}
  - [{instances: [{flavor: f, volume_size: 1, networks: [{}]}]}, either `network` or `port`]
OS::Zun::Container:
  - {image: i}
  - [{restart_policy: "on-failure:3"}]
  - [{restart_policy: "always:3"}, "`restart_policy` must"]
