# Stacks whose fate hangs on what a cloud holds. `<<a|b>>` is `a` in the faulty stack and `b` in its
# twin, and `$networks.private` is that thing's id. tools/snapshot_test.py creates both on a real
# cloud, and keeps the answers in answers.json.
#
#   error, warning   the one code that the faulty stack gets; a case with neither has no twin
#   template, files  the root template, without its version, and the files that it names
#   quotas           gives the case an empty project of its own, in place of that of seed.yaml
#   deployed         a stack that is made there first, and that the template then updates
#   server_error     Heat refuses it with a 500, and only its log says why
#   alone            it changes what other cases use, so none may run beside it

# Names

flavor-absent:
  error: missing-in-cloud
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties:
          image: cirros
          flavor: <<M1.TINY|m1.tiny>>
          networks: [{allocate_network: none}]

server-zone-absent:
  error: missing-in-cloud
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties:
          image: cirros
          flavor: m1.tiny
          networks: [{allocate_network: none}]
          availability_zone: <<az1|nova>>

volume-zone-absent:
  error: missing-in-cloud
  template: |
    resources:
      disk: {type: OS::Cinder::Volume, properties: {size: 1, availability_zone: <<az1|nova>>}}

network-absent:
  error: missing-in-cloud
  template: |
    resources:
      port: {type: OS::Neutron::Port, properties: {network: <<privat|$networks.private>>}}

network-in-other-case:
  warning: missing-in-cloud
  template: |
    resources:
      port: {type: OS::Neutron::Port, properties: {network: <<Private|private>>}}

network-name-shared:
  error: ambiguous-name
  template: |
    resources:
      port: {type: OS::Neutron::Port, properties: {network: <<twin|$networks.twin>>}}

image-name-shared:
  error: ambiguous-name
  template: |
    resources:
      disk: {type: OS::Cinder::Volume, properties: {size: 1, image: <<twin|$images.twin>>}}

group-name-shared:
  error: ambiguous-name
  template: |
    resources:
      port:
        type: OS::Neutron::Port
        properties: {network: private, security_groups: [<<twin|web>>, default]}

group-made-beside-its-namesake:
  error: ambiguous-name
  alone: true
  template: |
    resources:
      group: {type: OS::Neutron::SecurityGroup, properties: {name: <<web|web-2>>}}
      port:
        type: OS::Neutron::Port
        depends_on: [group]
        properties: {network: private, security_groups: [<<web|web-2>>]}

any-network-among-several:
  error: ambiguous-name
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties: {image: cirros, flavor: m1.tiny, networks: [{allocate_network: <<auto|none>>}]}

volume-by-name:
  error: missing-in-cloud
  template: |
    resources:
      copy: {type: OS::Cinder::Volume, properties: {size: 2, source_volid: <<data|$volumes.data>>}}

parameter-names-nothing:
  error: missing-in-cloud
  template: |
    parameters:
      image: {type: string, default: <<debian|ubuntu>>, constraints: [custom_constraint: glance.image]}
    resources:
      word: {type: OS::Heat::RandomString}

parameter-empty:
  error: missing-in-cloud
  template: |
    parameters:
      name: {type: string, default: "", constraints: [custom_constraint: <<neutron.network|nova.keypair>>]}
    resources:
      word: {type: OS::Heat::RandomString}

image-parameter-empty:
  error: missing-in-cloud
  template: |
    parameters:
      name: {type: string, default: <<""|cirros>>, constraints: [custom_constraint: glance.image]}
    resources:
      word: {type: OS::Heat::RandomString}

flavor-parameter-empty:
  error: missing-in-cloud
  template: |
    parameters:
      name: {type: string, default: <<""|m1.tiny>>, constraints: [custom_constraint: nova.flavor]}
    resources:
      word: {type: OS::Heat::RandomString}

parameter-name-shared:
  error: ambiguous-name
  server_error: true
  template: |
    parameters:
      network: {type: string, default: <<twin|bare>>, constraints: [custom_constraint: neutron.network]}
    resources:
      word: {type: OS::Heat::RandomString}

nested-stack-names-nothing:
  error: missing-in-cloud
  template: |
    resources:
      inner: {type: port.yaml, properties: {network: <<privat|private>>}}
  files:
    port.yaml: |
      parameters: {network: {type: string}}
      resources:
        port: {type: OS::Neutron::Port, properties: {network: {get_param: network}}}

network-named-before-it-is-made:
  error: missing-in-cloud
  template: |
    resources:
      network: {type: OS::Neutron::Net, properties: {name: later}}
      port:
        type: OS::Neutron::Port
        depends_on: [network]
        properties: {network: <<later|{get_resource: network}>>}

network-named-in-a-later-nested-stack:
  template: |
    resources:
      network: {type: OS::Neutron::Net, properties: {name: earlier}}
      inner: {type: port.yaml, depends_on: [network], properties: {network: earlier}}
  files:
    port.yaml: |
      parameters: {network: {type: string}}
      resources:
        port: {type: OS::Neutron::Port, properties: {network: {get_param: network}}}

external-id-absent:
  error: missing-in-cloud
  template: |
    resources:
      network:
        type: OS::Neutron::Net
        external_id: <<5f0c8c0e-0000-4000-8000-000000000000|$networks.bare>>

rule-in-absent-group:
  error: missing-in-cloud
  template: |
    resources:
      rule:
        type: OS::Neutron::SecurityGroupRule
        properties: {security_group: <<wbe|web>>, protocol: udp}

remote-group-absent:
  error: missing-in-cloud
  template: |
    resources:
      group:
        type: OS::Neutron::SecurityGroup
        properties:
          rules: [{remote_mode: remote_group_id, remote_group_id: <<5f0c8c0e-0000-4000-8000-000000000000|$security_groups.web>>}]

key-name-taken:
  error: name-taken
  template: |
    resources:
      key:
        type: OS::Nova::KeyPair
        properties:
          name: <<demo-key|second-key>>
          public_key: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGu0ScpGtkiypV+WaQXvAmzQ0hqLj+kWZQBq8HN2r5pq"

# Images and volumes

image-over-flavor:
  error: image-too-large
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties:
          image: fedora
          flavor: <<m1.tiny|m1.small>>
          networks: [{allocate_network: none}]

boot-volume-under-image:
  error: image-too-large
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties:
          flavor: m1.small
          networks: [{allocate_network: none}]
          block_device_mapping_v2: [{image: fedora, volume_size: <<9|10>>, delete_on_termination: true}]

boot-volume-image-over-memory:
  error: image-too-large
  template: |
    resources:
      disk: {type: OS::Cinder::Volume, properties: {size: 10, image: <<fedora|cirros>>}}
      server:
        type: OS::Nova::Server
        properties:
          flavor: m1.tiny
          networks: [{allocate_network: none}]
          block_device_mapping_v2: [{volume_id: {get_resource: disk}}]

image-without-data:
  error: image-not-active
  template: |
    resources:
      disk: {type: OS::Cinder::Volume, properties: {size: 1, image: <<empty|cirros>>}}

copy-under-source:
  error: volume-smaller-than-source
  template: |
    resources:
      copy: {type: OS::Cinder::Volume, properties: {size: <<1|3>>, source_volid: $volumes.data}}

volume-attached-already:
  error: attachment-volume-shared
  alone: true
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties: {image: cirros, flavor: m1.tiny, networks: [{allocate_network: none}]}
      attachment:
        type: OS::Cinder::VolumeAttachment
        properties:
          instance_uuid: {get_resource: server}
          volume_id: <<$volumes.attached|$volumes.data>>

boot-volume-blank:
  error: server-boot-volume-blank
  alone: true
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties:
          flavor: m1.tiny
          networks: [{allocate_network: none}]
          <<block_device_mapping_v2: [{volume_id: $volumes.data}]|image: cirros>>

swap-over-flavor:
  error: server-local-disk-too-big
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties:
          image: cirros
          flavor: m1.tiny
          networks: [{allocate_network: none}]
          block_device_mapping_v2: [<<{swap_size: 1}|>>]

# What the cloud offers

type-for-administrators:
  error: type-not-offered
  template: |
    resources:
      thing: {type: OS::<<Keystone::Role|Heat::RandomString>>}

type-without-service:
  error: type-not-offered
  template: |
    resources:
      thing: {type: OS::<<Swift::Container|Heat::RandomString>>}

group-without-service:
  error: type-not-offered
  server_error: true
  template: |
    resources:
      group:
        type: OS::Heat::ResourceGroup
        properties: {count: <<1|0>>, resource_def: {type: OS::Swift::Container}}

empty-group-names-nothing:
  template: |
    resources:
      group:
        type: OS::Heat::ResourceGroup
        properties:
          count: 0
          resource_def: {type: OS::Cinder::Volume, properties: {size: 1, image: debian}}

type-without-extension:
  error: type-not-offered
  template: |
    resources:
      thing: {type: OS::Neutron::<<IKEPolicy|Net>>}

signal-without-service:
  warning: feature-not-offered
  template: |
    outputs: {signal: {value: {get_attr: [handle, curl_cli]}}}
    resources:
      handle:
        type: OS::Heat::WaitConditionHandle
        properties: {signal_transport: <<TEMP_URL_SIGNAL|HEAT_SIGNAL>>}

transport-without-service:
  error: feature-not-offered
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties:
          image: cirros
          flavor: m1.tiny
          networks: [{allocate_network: none}]
          user_data_format: <<SOFTWARE_CONFIG|RAW>>
          software_config_transport: POLL_TEMP_URL

deployment-without-service:
  error: feature-not-offered
  template: |
    resources:
      config: {type: OS::Heat::SoftwareConfig, properties: {config: "true"}}
      deployment:
        type: OS::Heat::SoftwareDeployment
        properties:
          config: {get_resource: config}
          server: $servers.old
          signal_transport: <<ZAQAR_SIGNAL|NO_SIGNAL>>

constraint-without-service:
  error: feature-not-offered
  server_error: true
  template: |
    parameters:
      zone: {type: string, default: example.org., constraints: [custom_constraint: <<designate.zone|dns_domain>>]}
    resources:
      word: {type: OS::Heat::RandomString}

property-without-extension:
  error: feature-not-offered
  template: |
    resources:
      port:
        type: OS::Neutron::Port
        properties: {network: private, <<propagate_uplink_status|admin_state_up>>: true}

server-without-networks:
  error: server-without-networks
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties:
          image: cirros
          flavor: m1.tiny
          <<name: lost|networks: [{allocate_network: none}]>>

server-with-files:
  error: resource-rule
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties:
          image: cirros
          flavor: m1.tiny
          networks: [{allocate_network: none}]
          <<personality|metadata>>: {motd: hello}

key-without-public-key:
  error: resource-rule
  template: |
    resources:
      key:
        type: OS::Nova::KeyPair
        properties:
          name: third-key
          <<save_private_key: true|public_key: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGu0ScpGtkiypV+WaQXvAmzQ0hqLj+kWZQBq8HN2r5pq">>

network-shared-by-a-member:
  warning: needs-admin
  template: |
    resources:
      network: {type: OS::Neutron::Net, properties: {shared: <<true|false>>}}

floating-address-chosen-by-a-member:
  warning: needs-admin
  template: |
    resources:
      address:
        type: OS::Neutron::FloatingIP
        properties: {floating_network: public<<, floating_ip_address: 203.0.113.77|>>}

translation-chosen-by-a-member:
  warning: needs-admin
  template: |
    resources:
      router:
        type: OS::Neutron::Router
        properties: {external_gateway_info: {network: public<<, enable_snat: true|>>}}

# Networks that are there

address-of-a-port:
  error: address-taken
  template: |
    resources:
      port:
        type: OS::Neutron::Port
        properties: {network: private, fixed_ips: [{ip_address: <<10.0.0.10|10.0.0.20>>}]}

mac-of-a-port:
  error: address-taken
  template: |
    resources:
      port:
        type: OS::Neutron::Port
        properties: {network: private, mac_address: "fa:16:3e:00:00:<<10|21>>"}

server-address-of-a-router:
  error: address-taken
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties:
          image: cirros
          flavor: m1.tiny
          networks: [{subnet: private-subnet, fixed_ip: <<10.0.0.1|10.0.0.22>>}]

address-twice-under-two-names:
  error: fixed-ip-twice
  template: |
    resources:
      first:
        type: OS::Neutron::Port
        properties: {network: private, fixed_ips: [{ip_address: 10.0.0.23}]}
      second:
        type: OS::Neutron::Port
        properties: {network: $networks.private, fixed_ips: [{ip_address: <<10.0.0.23|10.0.0.24>>}]}

broadcast-address:
  error: fixed-ip-outside-subnet
  template: |
    resources:
      port:
        type: OS::Neutron::Port
        properties:
          network: private
          fixed_ips: [{subnet: private-subnet, ip_address: <<10.0.0.255|10.0.0.25>>}]

subnet-of-another-network:
  error: fixed-ip-wrong-network
  template: |
    resources:
      port:
        type: OS::Neutron::Port
        properties: {network: private, fixed_ips: [{subnet: <<open-subnet|private-subnet>>}]}

old-subnet-on-a-new-network:
  error: fixed-ip-wrong-network
  template: |
    resources:
      network: {type: OS::Neutron::Net}
      port:
        type: OS::Neutron::Port
        properties:
          network: <<{get_resource: network}|private>>
          fixed_ips: [{subnet: private-subnet}]

new-subnet-on-an-old-network:
  error: fixed-ip-wrong-network
  template: |
    resources:
      network: {type: OS::Neutron::Net}
      subnet:
        type: OS::Neutron::Subnet
        properties: {network: {get_resource: network}, cidr: 10.9.0.0/24}
      port:
        type: OS::Neutron::Port
        properties:
          network: <<private|{get_resource: network}>>
          fixed_ips: [{subnet: {get_resource: subnet}}]

address-on-slaac:
  error: fixed-ip-on-slaac
  template: |
    resources:
      port:
        type: OS::Neutron::Port
        properties: {network: six, fixed_ips: [{subnet: six-subnet<<, ip_address: "fd00:6::5"|>>}]}

groups-without-port-security:
  error: port-security-off
  template: |
    resources:
      port:
        type: OS::Neutron::Port
        properties: {network: <<open|private>>, security_groups: [web]}

server-groups-without-port-security:
  error: server-groups-without-port-security
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties:
          image: cirros
          flavor: m1.tiny
          networks: [{network: open}]
          security_groups: [<<web|default>>]

server-without-subnet:
  error: server-network-without-subnet
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties: {image: cirros, flavor: m1.tiny, networks: [{network: <<bare|private>>}]}

port-of-another-server:
  error: server-port-shared
  alone: true
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties: {image: cirros, flavor: m1.tiny, networks: [{port: <<used|spare>>}]}

server-on-external-network:
  error: network-not-allowed
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties: {image: cirros, flavor: m1.tiny, networks: [{network: <<public|private>>}]}

port-on-external-network:
  error: network-not-allowed
  template: |
    resources:
      port: {type: OS::Neutron::Port, properties: {network: <<public|private>>}}

subnet-on-external-network:
  error: network-not-allowed
  template: |
    resources:
      subnet:
        type: OS::Neutron::Subnet
        properties: {network: <<public|$networks.twin>>, cidr: 10.8.0.0/24}

subnet-over-an-old-one:
  error: subnet-overlap
  alone: true
  template: |
    resources:
      subnet:
        type: OS::Neutron::Subnet
        properties: {network: lonely, cidr: <<10.1.0.128/25|10.1.1.0/25>>}

subnets-overlap-under-two-names:
  error: subnet-overlap
  alone: true
  template: |
    resources:
      first: {type: OS::Neutron::Subnet, properties: {network: lonely, cidr: 10.1.1.0/24}}
      second:
        type: OS::Neutron::Subnet
        depends_on: [first]
        properties: {network: $networks.lonely, cidr: <<10.1.1.0/25|10.1.2.0/25>>}

pool-passed:
  error: subnet-exhausted
  alone: true
  template: |
    resources:
      ports:
        type: OS::Heat::ResourceGroup
        properties:
          count: <<3|2>>
          resource_def: {type: OS::Neutron::Port, properties: {network: tiny}}

address-outside-the-pool-is-free:
  error: subnet-exhausted
  alone: true
  template: |
    resources:
      first:
        type: OS::Neutron::Port
        properties: {network: tiny, fixed_ips: [{subnet: tiny-subnet}, {subnet: tiny-subnet}]}
      second:
        type: OS::Neutron::Port
        properties: {network: tiny, fixed_ips: [{<<subnet: tiny-subnet|ip_address: 10.2.0.9>>}]}

balancer-outside-subnet:
  error: load-balancer-vip-outside-subnet
  template: |
    resources:
      balancer:
        type: OS::Octavia::LoadBalancer
        properties: {vip_subnet: private-subnet, vip_address: <<10.7.0.30|10.0.0.30>>}

balancer-without-port-security:
  warning: load-balancer-port-security-off
  template: |
    resources:
      balancer:
        type: OS::Octavia::LoadBalancer
        properties: {vip_subnet: <<open-subnet|private-subnet>>}

# Routers that are there

gateway-not-external:
  error: router-gateway-not-external
  template: |
    resources:
      router:
        type: OS::Neutron::Router
        properties: {external_gateway_info: {network: <<private|public>>}}

floating-ip-not-external:
  error: floating-ip-network-not-external
  template: |
    resources:
      address: {type: OS::Neutron::FloatingIP, properties: {floating_network: <<private|public>>}}

interface-twice:
  error: router-subnet-twice
  alone: true
  template: |
    resources:
      interface:
        type: OS::Neutron::RouterInterface
        properties: {router: router1, subnet: <<private-subnet|lonely-subnet>>}

gateway-address-taken:
  error: router-gateway-address-taken
  alone: true
  template: |
    resources:
      router: {type: OS::Neutron::Router}
      interface:
        type: OS::Neutron::RouterInterface
        properties: {router: {get_resource: router}, subnet: <<private-subnet|lonely-subnet>>}

interface-without-gateway:
  error: router-subnet-without-gateway
  alone: true
  template: |
    resources:
      interface:
        type: OS::Neutron::RouterInterface
        properties: {router: router1, subnet: <<open-subnet|lonely-subnet>>}

interface-on-external-subnet:
  error: network-not-allowed
  alone: true
  template: |
    resources:
      router: {type: OS::Neutron::Router}
      interface:
        type: OS::Neutron::RouterInterface
        properties:
          router: {get_resource: router}
          subnet: <<$subnets.public-subnet|lonely-subnet>>

interface-port-in-use:
  error: router-port-in-use
  alone: true
  template: |
    resources:
      router: {type: OS::Neutron::Router}
      interface:
        type: OS::Neutron::RouterInterface
        properties: {router: {get_resource: router}, port: <<used|tiny-port>>}

new-subnet-over-one-of-the-router:
  error: router-subnets-overlap
  template: |
    resources:
      network: {type: OS::Neutron::Net}
      subnet:
        type: OS::Neutron::Subnet
        properties: {network: {get_resource: network}, cidr: <<10.0.0.0/16|10.20.0.0/16>>}
      interface:
        type: OS::Neutron::RouterInterface
        properties: {router: router1, subnet: {get_resource: subnet}}

new-subnet-over-the-gateway:
  error: router-subnets-overlap
  template: |
    resources:
      network: {type: OS::Neutron::Net}
      subnet:
        type: OS::Neutron::Subnet
        properties: {network: {get_resource: network}, cidr: <<203.0.113.0/25|203.0.114.0/25>>}
      router: {type: OS::Neutron::Router, properties: {external_gateway_info: {network: public}}}
      interface:
        type: OS::Neutron::RouterInterface
        properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}

next-hop-unconnected:
  error: route-nexthop-unconnected
  template: |
    resources:
      route:
        type: OS::Neutron::ExtraRouteSet
        properties:
          router: $routers.router1
          routes: [{destination: 10.50.0.0/24, nexthop: <<10.1.0.5|10.0.0.5>>}]

next-hop-is-the-router:
  error: route-nexthop-is-router
  template: |
    resources:
      route:
        type: OS::Neutron::ExtraRouteSet
        properties:
          router: $routers.router1
          routes: [{destination: 10.51.0.0/24, nexthop: <<10.0.0.1|10.0.0.2>>}]

floating-ip-without-router:
  error: floating-ip-unreachable
  template: |
    resources:
      port: {type: OS::Neutron::Port, properties: {network: <<lonely|private>>}}
      address:
        type: OS::Neutron::FloatingIP
        properties: {floating_network: public, port_id: {get_resource: port}}

floating-ip-of-a-server-without-router:
  error: floating-ip-unreachable
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties: {image: cirros, flavor: m1.tiny, networks: [{network: <<lonely|private>>}]}
      address:
        type: OS::Neutron::FloatingIP
        properties:
          floating_network: public
          port_id: {get_attr: [server, addresses, <<lonely|private>>, 0, port]}

floating-ip-behind-a-router-without-gateway:
  error: floating-ip-unreachable
  alone: true
  template: |
    resources:
      router:
        type: OS::Neutron::Router
        properties: {<<name: inner|external_gateway_info: {network: public}>>}
      interface:
        type: OS::Neutron::RouterInterface
        properties: {router: {get_resource: router}, subnet: lonely-subnet}
      port: {type: OS::Neutron::Port, properties: {network: lonely}}
      address:
        type: OS::Neutron::FloatingIP
        depends_on: [interface]
        properties: {floating_network: public, port_id: {get_resource: port}}

floating-ip-twice:
  error: floating-ip-twice-on-address
  alone: true
  template: |
    resources:
      address:
        type: OS::Neutron::FloatingIP
        properties: {floating_network: public, port_id: <<$ports.bound|$ports.spare>>}

floating-ip-for-two-addresses:
  error: floating-ip-ambiguous-address
  alone: true
  template: |
    resources:
      address:
        type: OS::Neutron::FloatingIP
        properties:
          floating_network: public
          port_id: $ports.double
          <<value_specs: {}|fixed_ip_address: 10.0.0.11>>

floating-ip-for-an-absent-address:
  error: floating-ip-address-not-on-port
  alone: true
  template: |
    resources:
      address:
        type: OS::Neutron::FloatingIP
        properties:
          floating_network: public
          port_id: $ports.double
          fixed_ip_address: <<10.0.0.13|10.0.0.12>>

# Quotas of a new stack

cores:
  error: quota-exceeded
  quotas: {compute: {cores: 2}}
  template: |
    resources:
      first:
        type: OS::Nova::Server
        properties: {image: cirros, flavor: m1.tiny, networks: [{allocate_network: none}]}
      second:
        type: OS::Nova::Server
        properties:
          image: cirros
          flavor: <<m1.medium|m1.tiny>>
          networks: [{allocate_network: none}]

memory-of-a-scaling-group:
  error: quota-exceeded
  quotas: {compute: {ram: 600}}
  template: |
    resources:
      group:
        type: OS::Heat::AutoScalingGroup
        properties:
          min_size: 1
          max_size: 5
          desired_capacity: <<2|1>>
          resource: {type: OS::Nova::Server, properties: {image: cirros, flavor: m1.tiny, networks: [{allocate_network: none}]}}

boot-volumes:
  error: quota-exceeded
  quotas: {block-storage: {gigabytes: 3}}
  template: |
    resources:
      disk: {type: OS::Cinder::Volume, properties: {size: 2}}
      server:
        type: OS::Nova::Server
        depends_on: [disk]
        properties:
          flavor: m1.tiny
          networks: [{allocate_network: none}]
          block_device_mapping_v2: [{image: cirros, volume_size: <<2|1>>, delete_on_termination: true}]

one-volume:
  error: quota-exceeded
  quotas: {block-storage: {per_volume_gigabytes: 2}}
  template: |
    resources:
      disk: {type: OS::Cinder::Volume, properties: {size: <<3|2>>}}

volumes-of-the-default-type:
  error: quota-exceeded
  quotas: {block-storage: {volumes___DEFAULT__: 1}}
  template: |
    resources:
      first: {type: OS::Cinder::Volume, properties: {size: 1}}
      second:
        type: OS::Cinder::Volume
        properties: {size: 1, <<name: second|volume_type: multiattach>>}

rules:
  error: quota-exceeded
  quotas: {network: {security_group_rule: 7}}
  template: |
    resources:
      group:
        type: OS::Neutron::SecurityGroup
        properties: {rules: [{protocol: tcp}<<, {protocol: udp}|>>]}

rules-with-an-outgoing-one:
  error: quota-exceeded
  quotas: {network: {security_group_rule: 7}}
  template: |
    resources:
      group:
        type: OS::Neutron::SecurityGroup
        properties:
          rules: [{direction: egress, protocol: tcp}, {protocol: tcp}, {protocol: udp}<<, {protocol: icmp}|>>]

ports-behind-a-router:
  error: quota-exceeded
  quotas: {network: {port: 2}}
  template: |
    resources:
      network: {type: OS::Neutron::Net}
      subnet:
        type: OS::Neutron::Subnet
        properties: {network: {get_resource: network}, cidr: 10.9.0.0/24}
      router: {type: OS::Neutron::Router, properties: {external_gateway_info: {network: public}}}
      interface:
        type: OS::Neutron::RouterInterface
        properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}
      ports:
        type: OS::Heat::ResourceGroup
        depends_on: [interface]
        properties:
          count: <<2|1>>
          resource_def: {type: OS::Neutron::Port, properties: {network: {get_resource: network}}}

any-network-where-none-can-be-made:
  error: missing-in-cloud
  quotas: {}
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties: {image: cirros, flavor: m1.tiny, networks: [{allocate_network: <<auto|none>>}]}

ports-of-a-server:
  error: quota-exceeded
  quotas: {network: {port: 1}}
  template: |
    resources:
      network: {type: OS::Neutron::Net}
      subnet:
        type: OS::Neutron::Subnet
        properties: {network: {get_resource: network}, cidr: 10.9.0.0/24}
      server:
        type: OS::Nova::Server
        depends_on: [subnet]
        properties:
          image: cirros
          flavor: m1.tiny
          networks: [{network: {get_resource: network}}<<, {subnet: {get_resource: subnet}}|>>]

floating-ips:
  error: quota-exceeded
  quotas: {network: {floatingip: 1, port: 0}}
  template: |
    resources:
      addresses:
        type: OS::Heat::ResourceGroup
        properties:
          count: <<2|1>>
          resource_def: {type: OS::Neutron::FloatingIP, properties: {floating_network: public}}

key-pairs:
  error: quota-exceeded
  quotas: {compute: {key_pairs: 2}}
  template: |
    resources:
      keys:
        type: OS::Heat::ResourceGroup
        properties:
          count: <<2|1>>
          resource_def: {type: OS::Nova::KeyPair, properties: {name: key-%index%, public_key: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGu0ScpGtkiypV+WaQXvAmzQ0hqLj+kWZQBq8HN2r5pq"}}

# Quotas of a stack that is deployed

growth:
  error: quota-exceeded
  quotas: {network: {network: 2}}
  deployed: |
    resources:
      networks:
        type: OS::Heat::ResourceGroup
        properties: {count: 1, resource_def: {type: OS::Neutron::Net}}
  template: |
    resources:
      networks:
        type: OS::Heat::ResourceGroup
        properties: {count: <<3|2>>, resource_def: {type: OS::Neutron::Net}}

own-name-and-address:
  quotas: {network: {network: 1, subnet: 1, port: 1}, compute: {key_pairs: 2}}
  deployed: |
    resources:
      key:
        type: OS::Nova::KeyPair
        properties:
          name: own-key
          public_key: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGu0ScpGtkiypV+WaQXvAmzQ0hqLj+kWZQBq8HN2r5pq"
      network: {type: OS::Neutron::Net, properties: {name: own}}
      subnet:
        type: OS::Neutron::Subnet
        properties: {network: {get_resource: network}, cidr: 10.9.0.0/24}
      port:
        type: OS::Neutron::Port
        depends_on: [subnet]
        properties: {network: {get_resource: network}, fixed_ips: [{ip_address: 10.9.0.5}]}
  template: |
    resources:
      key:
        type: OS::Nova::KeyPair
        properties:
          name: own-key
          public_key: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGu0ScpGtkiypV+WaQXvAmzQ0hqLj+kWZQBq8HN2r5pq"
      network: {type: OS::Neutron::Net, properties: {name: own}}
      subnet:
        type: OS::Neutron::Subnet
        properties: {network: {get_resource: network}, cidr: 10.9.0.0/24}
      port:
        type: OS::Neutron::Port
        depends_on: [subnet]
        properties:
          name: renamed
          network: {get_resource: network}
          fixed_ips: [{ip_address: 10.9.0.5}]

larger-volume:
  error: quota-exceeded
  quotas: {block-storage: {gigabytes: 3}}
  deployed: |
    resources:
      disk: {type: OS::Cinder::Volume, properties: {size: 2}}
  template: |
    resources:
      disk: {type: OS::Cinder::Volume, properties: {size: <<4|3>>}}

replaced-subnet:
  error: quota-exceeded
  quotas: {network: {subnet: 1}}
  deployed: |
    resources:
      network: {type: OS::Neutron::Net}
      subnet:
        type: OS::Neutron::Subnet
        properties: {network: {get_resource: network}, cidr: 10.9.0.0/24}
  template: |
    resources:
      network: {type: OS::Neutron::Net}
      subnet:
        type: OS::Neutron::Subnet
        properties:
          network: {get_resource: network}
          name: renamed
          cidr: <<10.8.0.0/24|10.9.0.0/24>>

replaced-server:
  error: quota-exceeded
  quotas: {compute: {instances: 1}}
  deployed: |
    resources:
      server:
        type: OS::Nova::Server
        properties: {image: cirros, flavor: m1.tiny, networks: [{allocate_network: none}]}
  template: |
    resources:
      server:
        type: OS::Nova::Server
        properties:
          image: cirros
          flavor: m1.tiny
          networks: [{allocate_network: none}]
          <<key_name: demo-key|metadata: {role: web}>>

renamed-resource:
  warning: quota-exceeded
  quotas: {network: {network: 1}}
  deployed: |
    resources:
      network: {type: OS::Neutron::Net}
  template: |
    resources:
      <<renamed|network>>: {type: OS::Neutron::Net}
