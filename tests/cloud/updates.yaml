# Updates that tools/cloud_updates runs on test-cloud. «a¦b» gives a text for each version in turn:
# the first is created, any in the middle are updates that come before, and the last is previewed.
# Before the preview, the resources under `unhealthy` are marked so, and the one under `signal` is
# signalled. With `moved`, the last version lies in another folder. `may` lists the resources for
# which `may_update` or `may_replace` is all that can be said.

server-image-and-metadata:
  main.yaml: |
    resources:
      rebuilt: {type: OS::Nova::Server, properties: {image: «cirros¦ubuntu», flavor: m1.small, networks: [{network: private}]}}
      tagged: {type: OS::Nova::Server, properties: {image: cirros, flavor: m1.tiny, networks: [{network: private}], metadata: {tier: «a¦b»}}}
script-from-a-file:
  main.yaml: |
    resources:
      boot: {type: OS::Heat::SoftwareConfig, properties: {config: {get_file: boot.sh}}}
      same: {type: OS::Heat::SoftwareConfig, properties: {config: {get_file: lib/same.sh}}}
      web:
        type: OS::Nova::Server
        properties: {image: cirros, flavor: m1.tiny, networks: [{network: private}], user_data_format: RAW, user_data: {get_resource: boot}}
  boot.sh: "echo «hi¦bye»\n"
  lib/same.sh: "echo 'grüß 😀'\n"
subnet-replaced-in-a-nested-stack:
  main.yaml: |
    resources:
      base: {type: parts/base.yaml, properties: {cidr: «10.1.0.0/24¦10.2.0.0/24»}}
      of_net: {type: OS::Heat::SoftwareConfig, properties: {config: {get_attr: [base, net]}}}
      of_subnet: {type: OS::Heat::SoftwareConfig, properties: {config: {get_attr: [base, subnet]}}}
  parts/base.yaml: |
    parameters: {cidr: {type: string}}
    resources:
      net: {type: OS::Neutron::Net}
      subnet: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: {get_param: cidr}}}
    outputs: {net: {value: {get_resource: net}}, subnet: {value: {get_resource: subnet}}}
nested-file-changes-two-levels-down:
  main.yaml: |
    resources:
      outer: {type: outer.yaml}
  outer.yaml: |
    resources:
      inner: {type: deep/inner.yaml}
      reader: {type: OS::Heat::TestResource, properties: {value: {get_attr: [inner, word]}}}
  deep/inner.yaml: |
    resources:
      word: {type: OS::Heat::RandomString, properties: {length: «8¦9»}}
      «old¦new»: {type: OS::Heat::RandomString}
    outputs: {word: {value: {get_attr: [word, value]}}}
registry-and-parameter-defaults:
  main.yaml: |
    resources:
      a: {type: My::Part}
      b: {type: My::Extra}
  part.yaml: |
    parameters: {size: {type: number, default: 4}, names: {type: comma_delimited_list}}
    resources:
      word: {type: OS::Heat::RandomString, properties: {length: {get_param: size}}}
      list: {type: OS::Heat::Value, properties: {value: {get_param: names}}}
  env.yaml: |
    resource_registry: {My::Part: part.yaml, My::Extra: «OS::Heat::None¦OS::Heat::RandomString»}
    parameter_defaults: {size: «8¦9», names: [x, y]}
condition-flips:
  main.yaml: |
    parameters: {big: {type: boolean}}
    conditions: {big: {get_param: big}, small: {not: big}}
    resources:
      disk: {type: OS::Cinder::Volume, condition: big, properties: {size: 1}}
      word: {type: OS::Heat::RandomString, condition: small}
  env.yaml: "parameters: {big: «false¦true»}"
volume-grows:
  main.yaml: |
    resources:
      disk: {type: OS::Cinder::Volume, properties: {size: «1¦2»}}
      name: {type: OS::Heat::TestResource, properties: {value: {get_resource: disk}}}
hidden-value-stays:
  main.yaml: |
    parameters: {password: {type: string, hidden: true}, user: {type: string}}
    resources:
      login: {type: OS::Heat::SoftwareConfig, properties: {config: {get_param: password}}}
      who: {type: OS::Heat::SoftwareConfig, properties: {config: {list_join: [":", [{get_param: user}, {get_param: password}]]}}}
      part: {type: part.yaml}
  part.yaml: |
    parameters: {token: {type: string, hidden: true, default: none}}
    resources:
      config: {type: OS::Heat::SoftwareConfig, properties: {config: {get_param: token}}}
  env.yaml: |
    parameters: {password: made-up-password, user: «ann¦bob»}
    parameter_defaults: {token: made-up-token}
attribute-becomes-its-value:
  main.yaml: |
    resources:
      net: {type: OS::Neutron::Net}
      subnet: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: 10.3.0.0/24}}
      same: {type: OS::Heat::SoftwareConfig, properties: {config: «{get_attr: [subnet, gateway_ip]}¦10.3.0.1»}}
      other: {type: OS::Heat::SoftwareConfig, properties: {config: «{get_attr: [subnet, gateway_ip]}¦10.3.0.9»}}
another-resource-with-the-same-attribute:
  main.yaml: |
    resources:
      a: {type: OS::Neutron::Port, properties: {network: private}}
      b: {type: OS::Neutron::Port, properties: {network: private}}
      net: {type: OS::Heat::SoftwareConfig, properties: {config: {get_attr: [«a¦b», network_id]}}}
      address: {type: OS::Heat::SoftwareConfig, properties: {config: {get_attr: [«a¦b», fixed_ips, 0, ip_address]}}}
attribute-of-a-replaced-port:
  may: [reader]
  main.yaml: |
    resources:
      «a¦b»: {type: OS::Neutron::Port, properties: {network: private}}
      reader: {type: OS::Heat::SoftwareConfig, properties: {config: {get_attr: [«a¦b», mac_address]}}}
group-grows:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties: {count: «2¦3», resource_def: {type: member.yaml, properties: {name: "n%index%"}}}
      all: {type: OS::Heat::Value, properties: {value: {get_attr: [g, name]}}}
  member.yaml: &member |
    parameters: {name: {type: string}}
    resources:
      thing: {type: OS::Heat::TestResource, properties: {value: {get_param: name}}}
    outputs: {name: {value: {get_param: name}}}
group-remembers-a-removed-name:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          count: «3¦2¦3»
          removal_policies: «[]¦[{resource_list: ["1"]}]¦[]»
          resource_def: {type: OS::Heat::TestResource, properties: {value: "n%index%"}}
      all: {type: OS::Heat::Value, properties: {value: {get_attr: [g, refs]}}}
group-with-a-gap-is-redefined:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          count: 2
          removal_policies: «[]¦[{resource_list: ["0"]}]¦[]»
          resource_def: {type: member.yaml, properties: {name: "«a¦a¦b»%index%"}}
  member.yaml: *member
group-forgets-removed-names:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          count: 2
          removal_policies: «[]¦[{resource_list: ["0"]}]¦[]»
          removal_policies_mode: «append¦append¦update»
          resource_def: {type: OS::Heat::RandomString}
rolling-group-is-left-alone:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        update_policy: {rolling_update: {max_batch_size: 1, min_in_service: 2}}
        properties: {count: 2, resource_def: {type: member.yaml, properties: {name: "n%index%"}}}
      word: {type: OS::Heat::RandomString, properties: {length: «8¦9»}}
  member.yaml: *member
deployed-from-another-folder:
  moved: true
  main.yaml: |
    resources:
      one: {type: member.yaml, properties: {name: «a¦b»}}
      g:
        type: OS::Heat::ResourceGroup
        properties: {count: 2, resource_def: {type: member.yaml, properties: {name: "n%index%"}}}
  member.yaml: *member
scaled-group-is-redefined:
  signal: up
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties: {min_size: 1, max_size: 5, resource: {type: OS::Heat::TestResource, properties: {value: «a¦b»}}}
      up:
        type: OS::Heat::ScalingPolicy
        properties: {auto_scaling_group_id: {get_resource: g}, adjustment_type: change_in_capacity, scaling_adjustment: 2}
scaled-group-goes-back-to-its-desired-size:
  signal: up
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties: {min_size: 1, max_size: 5, desired_capacity: 1, resource: {type: member.yaml, properties: {name: a}}}
      up:
        type: OS::Heat::ScalingPolicy
        properties: {auto_scaling_group_id: {get_resource: g}, adjustment_type: change_in_capacity, scaling_adjustment: 2}
  member.yaml: *member
scaled-group-gets-a-lower-maximum:
  signal: up
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties: {min_size: 1, max_size: «5¦2», resource: {type: OS::Heat::RandomString}}
      up:
        type: OS::Heat::ScalingPolicy
        properties: {auto_scaling_group_id: {get_resource: g}, adjustment_type: change_in_capacity, scaling_adjustment: 2}
unhealthy-port-is-replaced:
  unhealthy: [port]
  main.yaml: |
    resources:
      port: {type: OS::Neutron::Port, properties: {network: private}}
      reader: {type: OS::Heat::TestResource, properties: {value: {get_resource: port}}}
      word: {type: OS::Heat::RandomString}
unhealthy-member-of-a-group:
  unhealthy: [g/1]
  main.yaml: |
    resources:
      g: {type: OS::Heat::ResourceGroup, properties: {count: 3, resource_def: {type: OS::Heat::RandomString}}}
unhealthy-member-of-a-scaling-group:
  unhealthy: [g/0]
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties: {min_size: 2, max_size: 3, resource: {type: OS::Heat::RandomString}}
unhealthy-nested-stack:
  unhealthy: [one]
  main.yaml: |
    resources:
      one: {type: member.yaml, properties: {name: a}}
      two: {type: member.yaml, properties: {name: b}}
  member.yaml: *member
failed-create-is-mended:
  main.yaml: |
    resources:
      first: {type: OS::Heat::RandomString}
      part: {type: part.yaml, depends_on: first}
      last: {type: OS::Heat::RandomString, depends_on: part}
  part.yaml: |
    resources:
      good: {type: OS::Heat::RandomString}
      bad: {type: OS::Heat::TestResource, depends_on: good, properties: {fail: «true¦false»}}
port-that-neutron-refused:
  main.yaml: |
    resources:
      net: {type: OS::Neutron::Net}
      subnet: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: 10.4.0.0/24}}
      port:
        type: OS::Neutron::Port
        properties: {network: {get_resource: net}, fixed_ips: [{subnet: {get_resource: subnet}, ip_address: «10.9.0.5¦10.4.0.5»}]}
failed-update-leaves-a-resource-behind:
  may: [after]
  main.yaml: |
    resources:
      bad: {type: OS::Heat::TestResource, properties: {value: «a¦b¦b», fail: «false¦true¦false»}}
      after: {type: OS::Heat::TestResource, depends_on: bad, properties: {value: «a¦b¦b»}}
      «dropped: {type: OS::Heat::RandomString}¦¦»
failed-volume-is-kept:
  may: [disk]
  main.yaml: |
    resources:
      disk: {type: OS::Cinder::Volume, properties: {size: «2¦1¦3»}}
immutable-parameter:
  main.yaml: |
    parameters: {zone: {type: string, immutable: true}}
    resources:
      a: {type: OS::Heat::Value, properties: {value: {get_param: zone}}}
  env.yaml: "parameters: {zone: «east¦west»}"
