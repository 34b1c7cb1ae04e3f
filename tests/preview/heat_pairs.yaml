# Updates, with what Heat 27.0.1 did: `fates`, or `refused`. A resource that is not listed is
# untouched. `said` is heatc's action where it is another: the cloud decides, or the plans do not
# show the change. With HEAT_ORACLE set, the tests ask Heat again.

metadata-alone:
  main.yaml: |
    resources:
      a: {type: OS::Heat::RandomString, metadata: {k: «1¦2»}}
      b: {type: OS::Heat::Value, properties: {value: {get_attr: [a, value]}}}
  fates: {a: update}
depends-on-alone:
  main.yaml: |
    resources:
      a: {type: OS::Heat::RandomString}
      b: {type: OS::Heat::RandomString«¦, depends_on: a»}
  fates: {b: update}
depends-on-does-not-spread:
  main.yaml: |
    resources:
      a: {type: OS::Heat::RandomString, properties: {length: «8¦9»}}
      b: {type: OS::Heat::RandomString, depends_on: a}
  fates: {a: replace}
deletion-policy-alone:
  main.yaml: |
    resources:
      a: {type: OS::Heat::RandomString«¦, deletion_policy: Retain»}
  fates: {a: update}
one-to-true:
  main.yaml: |
    resources:
      a: {type: OS::Heat::Value, properties: {value: «1¦true»}}
  fates: {}
one-to-true-as-text:
  main.yaml: |
    resources:
      id: {type: OS::Neutron::Net}
      a:
        type: OS::Heat::SoftwareConfig
        properties:
          config: {str_replace: {template: X Y, params: {X: «1¦true», Y: {get_resource: id}}}}
  fates: {a: replace}
order-of-keys:
  main.yaml: |
    resources:
      id: {type: OS::Neutron::Net}
      a:
        type: OS::Heat::Value
        properties:
          value: {map_merge: [{get_attr: [id, show]}, {«a: 1, b: 2¦b: 2, a: 1»}]}
  fates: {}
default-spelt-out:
  main.yaml: |
    resources:
      a: {type: OS::Heat::RandomString«¦, properties: {length: 32}»}
  said: {a: none}
  fates: {a: update}
rename:
  main.yaml: |
    resources:
      «a¦b»: {type: OS::Neutron::Net}
      port: {type: OS::Neutron::Port, properties: {network: {get_resource: «a¦b»}}}
  fates: {a: delete, b: create, port: replace}
another-existing-id:
  main.yaml: |
    resources:
      a: {type: OS::Neutron::Net}
      b: {type: OS::Neutron::Net}
      port: {type: OS::Neutron::Port, properties: {network: {get_resource: «a¦b»}}}
  fates: {port: replace}
another-class:
  main.yaml: |
    resources:
      a: {type: «OS::Neutron::Net¦OS::Neutron::Router»}
      b: {type: OS::Heat::Value, properties: {value: {get_resource: a}}}
  fates: {a: replace, b: update}
deprecated-name:
  main.yaml: |
    resources:
      a: {type: OS::Neutron::Port, properties: {«network_id¦network»: lan, name: «x¦y»}}
  fates: {a: update}
none-is-never-updated:
  main.yaml: |
    resources:
      a: {type: OS::Heat::None, properties: {x: «1¦2»}, metadata: {k: «1¦2»}}
  fates: {}
none-becomes-real:
  main.yaml: |
    resources:
      a: {type: My::Thing}
  env.yaml: |
    resource_registry: {My::Thing: «OS::Heat::None¦OS::Heat::RandomString»}
  fates: {a: replace}
id-in-join-and-replace:
  main.yaml: |
    resources:
      a: {type: OS::Heat::SoftwareConfig, properties: {config: «x¦y»}}
      joined:
        type: OS::Heat::SoftwareConfig
        properties: {config: {list_join: [-, [x, {get_resource: a}]]}}
      replaced:
        type: OS::Heat::SoftwareConfig
        properties: {config: {str_replace: {template: "use $id", params: {$id: {get_resource: a}}}}}
      unused:
        type: OS::Heat::SoftwareConfig
        properties: {config: {str_replace: {template: plain, params: {$id: {get_resource: a}}}}}
      digested:
        type: OS::Heat::SoftwareConfig
        properties: {config: {digest: [sha256, {get_resource: a}]}}
  fates: {a: replace, digested: replace, joined: replace, replaced: replace}
text-around-an-attribute:
  main.yaml: |
    resources:
      p: {type: OS::Neutron::Port, properties: {network: lan}}
      edited:
        type: OS::Heat::SoftwareConfig
        properties:
          config:
            str_replace: {template: MAC «up¦down» MAC, params: {MAC: {get_attr: [p, mac_address]}}}
      respelt:
        type: OS::Heat::SoftwareConfig
        properties:
          config: «{list_join: [" ", [ip, {get_attr: [p, mac_address]}]]}¦{str_replace: {template: ip M, params: {M: {get_attr: [p, mac_address]}}}}»
  fates: {edited: replace}
attributes-after-an-update:
  main.yaml: |
    resources:
      p: {type: OS::Neutron::Port, properties: {network: lan, name: «a¦b»}}
      echoed: {type: OS::Heat::Value, properties: {value: {get_attr: [p, name]}}}
      stable: {type: OS::Heat::Value, properties: {value: {get_attr: [p, network_id]}}}
      sourced: {type: OS::Heat::Value, properties: {value: {get_attr: [p, fixed_ips]}}}
      other: {type: OS::Heat::Value, properties: {value: {get_attr: [p, status]}}}
  said: {other: may_update}
  fates: {echoed: update, p: update}
attributes-after-a-replacement:
  main.yaml: |
    resources:
      p: {type: OS::Neutron::Port, properties: {network: «a¦b»}}
      c: {type: OS::Heat::SoftwareConfig, properties: {config: {get_attr: [p, fixed_ips, 0, ip_address]}}}
      d: {type: OS::Heat::Value, properties: {value: {get_resource: c}}}
  said: {c: may_replace, d: may_update}
  fates: {p: replace}
test-resource:
  main.yaml: |
    resources:
      a: {type: OS::Heat::TestResource, properties: {value: «a¦b», update_replace: true}}
      b: {type: OS::Heat::TestResource, properties: {value: «a¦b»}}
      c: {type: OS::Heat::TestResource, properties: {value: a, update_replace: «false¦true»}}
      d: {type: OS::Heat::TestResource, properties: {value: {get_attr: [b, output]}}}
  fates: {a: replace, b: update, c: update, d: update}
policy-changes-with-the-property:
  main.yaml: |
    resources:
      a:
        type: OS::Nova::Server
        properties: {image: «a¦b», flavor: f, image_update_policy: «REBUILD¦REPLACE»}
      b:
        type: OS::Nova::Server
        properties: {image: «a¦b», flavor: f, image_update_policy: «REPLACE¦REBUILD»}
  fates: {a: replace, b: update}
always-touched:
  main.yaml: |
    resources:
      handle: {type: OS::Heat::UpdateWaitConditionHandle}
      port:
        type: OS::Neutron::Port
        properties: {network: lan, replacement_policy: «REPLACE_ALWAYS¦AUTO»}
  fates: {handle: replace, port: update}
launch-configuration-metadata:
  main.yaml: |
    resources:
      a:
        type: AWS::AutoScaling::LaunchConfiguration
        metadata: {k: «1¦2»}
        properties: {ImageId: i, InstanceType: t}
  fates: {a: replace}
eip-association:
  main.yaml: |
    resources:
      both: {type: AWS::EC2::EIPAssociation, properties: {EIP: «1.1.1.1¦2.2.2.2», InstanceId: «a¦b»}}
      address: {type: AWS::EC2::EIPAssociation, properties: {EIP: «1.1.1.1¦2.2.2.2», InstanceId: a}}
      holder: {type: AWS::EC2::EIPAssociation, properties: {EIP: 1.1.1.1, InstanceId: «a¦b»}}
  fates: {address: update, both: replace, holder: update}
mistral:
  main.yaml: |
    resources:
      listed:
        type: OS::Mistral::ExternalResource
        properties: {actions: {}, input: {a: «1¦2»}, replace_on_change_inputs: [a]}
      unlisted:
        type: OS::Mistral::ExternalResource
        properties: {actions: {}, input: {a: 1, b: «1¦2»}, replace_on_change_inputs: [a]}
      always:
        type: OS::Mistral::ExternalResource
        properties: {actions: {}, always_update: true}
  fates: {always: update, listed: replace, unlisted: update}
condition-flips:
  main.yaml: |
    parameters:
      big: {type: boolean, default: «true¦false»}
    conditions:
      big: {get_param: big}
      small: {not: big}
    resources:
      a: {type: OS::Neutron::Net, condition: big}
      b: {type: OS::Neutron::Net, condition: small}
      c: {type: OS::Heat::Value, properties: {value: {if: [big, {get_resource: a}, {get_resource: b}]}}}
  fates: {a: delete, b: create, c: update}
condition-on-an-echo:
  main.yaml: |
    resources:
      t: {type: OS::Heat::TestResource, properties: {value: «one¦two»}}
      child: {type: child.yaml, properties: {mode: {get_attr: [t, output]}}}
  child.yaml: |
    parameters: {mode: {type: string}}
    conditions:
      one: {equals: [{get_param: mode}, one]}
      two: {not: one}
    resources:
      a: {type: OS::Neutron::Net, condition: one}
      b: {type: OS::Neutron::Net, condition: two}
  fates: {child/a: delete, child/b: create, t: update}
resource-becomes-a-stack:
  main.yaml: |
    resources:
      a: {type: «OS::Neutron::Net¦child.yaml»}
      b: {type: OS::Heat::Value, properties: {value: {get_resource: a}}}
  child.yaml: &child |
    resources:
      net: {type: OS::Neutron::Net}
  fates: {a: replace, a/net: create, b: update}
stack-becomes-a-resource:
  main.yaml: |
    resources:
      a: {type: «child.yaml¦OS::Neutron::Net»}
      b: {type: OS::Heat::Value, properties: {value: {get_resource: a}}}
  child.yaml: *child
  fates: {a: replace, a/net: delete, b: update}
stack-keeps-its-id:
  main.yaml: |
    resources:
      a: {type: child.yaml}
      b: {type: OS::Heat::Value, properties: {value: {get_resource: a}}}
  child.yaml: |
    resources:
      net: {type: OS::Heat::RandomString, properties: {length: «8¦9»}}
  fates: {a/net: replace}
group-is-replaced:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties: {count: «2¦3», index_var: «xxx¦yyy», resource_def: {type: child.yaml}}
      b: {type: OS::Heat::Value, properties: {value: {get_resource: g}}}
  child.yaml: *child
  fates: {b: update, g/0/net: replace, g/1/net: replace, g/2/net: create}
group-becomes-a-chain:
  main.yaml: |
    resources:
      g: «{type: OS::Heat::ResourceGroup, properties: {resource_def: {type: OS::Neutron::Net}}}¦{type: OS::Heat::ResourceChain, properties: {resources: [OS::Neutron::Net]}}»
  fates: {g/0: replace}
chain-properties:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceChain
        properties: {resources: [OS::Heat::Value, OS::Heat::Value], resource_properties: {value: «1¦2»}}
  fates: {g/0: replace, g/1: replace}
chain-grows:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceChain
        properties: {resources: [OS::Neutron::Net«¦, OS::Neutron::Router»]}
  fates: {g/1: create}
count-from-an-echo:
  main.yaml: |
    resources:
      t: {type: OS::Heat::TestResource, properties: {value: "«2¦3»"}}
      g:
        type: OS::Heat::ResourceGroup
        properties:
          count: {get_attr: [t, output]}
          resource_def: {type: OS::Neutron::Net, properties: {name: n%index%}}
      refs: {type: OS::Heat::Value, properties: {value: {get_attr: [g, refs]}}}
  fates: {g/2: create, refs: update, t: update}
deployment-group:
  main.yaml: |
    resources:
      c: {type: OS::Heat::SoftwareConfig, properties: {config: x}}
      g:
        type: OS::Heat::SoftwareDeploymentGroup
        properties: {config: {get_resource: c}, servers: {a: s1, b: «s2¦s3», «c¦d»: s4}}
  fates: {g/b: replace, g/c: delete, g/d: create}
removed-names-stay-removed:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          count: 2
          removal_policies: [«{resource_list: ["0"]}¦»]
          resource_def: {type: OS::Neutron::Net, properties: {name: n%index%}}
      refs: {type: OS::Heat::Value, properties: {value: {get_attr: [g, refs]}}}
  fates: {}
removed-names-and-a-new-definition:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          count: «2¦3»
          removal_policies: [«{resource_list: ["0"]}¦»]
          resource_def: {type: member.yaml, properties: {name: n%index%}}
  member.yaml: |
    parameters: {name: {type: string}}
    resources:
      net: {type: OS::Neutron::Net, properties: {name: {get_param: name}}}
      text: {type: OS::Heat::RandomString, properties: {length: «8¦9»}}
      port: {type: OS::Neutron::Port, properties: {network: {get_resource: net}}}
  fates: {g/1/text: replace, g/2/text: replace, g/3/net: create, g/3/port: create, g/3/text: create}
removed-names-add-up:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          count: 2
          removal_policies: [{resource_list: ["«0¦1»"]}]
          resource_def: {type: OS::Neutron::Net}
  fates: {g/1: delete, g/3: create}
removed-names-come-back:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          count: 2
          removal_policies: [«{resource_list: ["0"]}¦»]
          removal_policies_mode: update
          resource_def: {type: OS::Neutron::Net}
  fates: {g/0: create, g/2: delete}
removing-a-name-that-never-was:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          count: «1¦3»
          removal_policies: [«¦{resource_list: ["1"]}»]
          resource_def: {type: OS::Neutron::Net}
  fates: {g/1: create, g/2: create}
group-rolling-update:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::ResourceGroup
        update_policy: {rolling_update: {min_in_service: 2, max_batch_size: 1}}
        properties: {count: 2, resource_def: {type: OS::Neutron::Net, properties: {name: «a¦b»}}}
  fates: {g/0: update, g/1: update, g/2: create}
scaling-definition:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties:
          {min_size: 2, max_size: 5, resource: {type: OS::Neutron::Net, properties: {name: «a¦b»}}}
  fates: {g/0: update, g/1: update}
scaling-template:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties: {min_size: 2, max_size: 5, resource: {type: child.yaml}}
  child.yaml: |
    resources:
      net: {type: OS::Neutron::Net, properties: {name: «a¦b»}}
  fates: {g/0/net: update, g/1/net: update}
scaling-shrinks-from-the-oldest:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties: {min_size: 1, max_size: 5, desired_capacity: «3¦2», resource: {type: child.yaml}}
  child.yaml: *child
  fates: {g/0/net: delete}
scaling-keeps-its-size:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties: {min_size: «3¦1», max_size: 5, resource: {type: OS::Neutron::Net}}
      size: {type: OS::Heat::Value, properties: {value: {get_attr: [g, current_size]}}}
  said: {size: may_update}
  fates: {}
scaling-keeps-its-size-from-zero:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties: {min_size: «2¦0», max_size: 5, resource: {type: OS::Neutron::Net}}
  fates: {}
scaling-to-the-new-maximum:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties: {min_size: «3¦1», max_size: «5¦2», resource: {type: OS::Neutron::Net}}
  fates: {g/0: delete}
scaling-rolls-and-grows:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties:
          {min_size: «2¦3», max_size: 5, resource: {type: OS::Neutron::Net, properties: {name: «a¦b»}}}
  fates: {g/0: update, g/1: update, g/2: create}
scaling-rolls-and-shrinks:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties:
          min_size: 1
          max_size: 5
          desired_capacity: «3¦2»
          resource: {type: OS::Neutron::Net, properties: {name: «a¦b»}}
  fates: {g/0: delete, g/1: update, g/2: update}
scaling-keeps-enough-in-service:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties:
          min_size: 2
          max_size: 5
          rolling_updates: {min_in_service: 2}
          resource: {type: OS::Neutron::Net, properties: {name: «a¦b»}}
  fates: {g/0: update, g/2: create}
  # Heat updates this member, and then deletes it.
  said: {g/0: delete}
instances-keep-their-definition:
  main.yaml: |
    resources:
      c: {type: AWS::AutoScaling::LaunchConfiguration, properties: {ImageId: «a¦b», InstanceType: t}}
      g:
        type: OS::Heat::InstanceGroup
        properties: {Size: «2¦3», AvailabilityZones: [z], LaunchConfigurationName: {get_resource: c}}
  fates: {c: replace, g/2: create}
instances-roll:
  main.yaml: |
    resources:
      c: {type: AWS::AutoScaling::LaunchConfiguration, properties: {ImageId: «a¦b», InstanceType: t}}
      g:
        type: OS::Heat::InstanceGroup
        update_policy: {RollingUpdate: {MaxBatchSize: 2}}
        properties: {Size: 2, AvailabilityZones: [z], LaunchConfigurationName: {get_resource: c}}
  fates: {c: replace, g/0: replace, g/1: replace}
instances-roll-in-place:
  main.yaml: |
    resources:
      c: {type: AWS::AutoScaling::LaunchConfiguration, properties: {ImageId: a, InstanceType: «s¦t»}}
      g:
        type: AWS::AutoScaling::AutoScalingGroup
        update_policy: {AutoScalingRollingUpdate: {MaxBatchSize: 1}}
        properties:
          {MinSize: 2, MaxSize: 3, AvailabilityZones: [z], LaunchConfigurationName: {get_resource: c}}
  fates: {c: replace, g/0: update, g/1: update}
instance-group-is-replaced:
  main.yaml: |
    resources:
      c: {type: AWS::AutoScaling::LaunchConfiguration, properties: {ImageId: a, InstanceType: t}}
      g:
        type: OS::Heat::InstanceGroup
        properties: {Size: 1, AvailabilityZones: [«y¦z»], LaunchConfigurationName: {get_resource: c}}
  fates: {g/0: replace}
external-stays:
  main.yaml: |
    resources:
      a: {type: OS::Neutron::Net, external_id: abc, properties: {name: «a¦b»}}
      b: {type: OS::Heat::Value, properties: {value: {get_attr: [a, mtu]}}}
  fates: {}
external-id-changes:
  main.yaml: |
    resources:
      a: {type: OS::Neutron::Net, external_id: «abc¦def»}
  refused: true
external-id-is-added:
  main.yaml: |
    resources:
      a: {type: OS::Neutron::Net«¦, external_id: abc»}
  refused: true
external-id-is-removed:
  main.yaml: |
    resources:
      a: {type: OS::Neutron::Net«, external_id: abc¦»}
  refused: true
immutable-property-through-an-id:
  main.yaml: |
    resources:
      p: {type: OS::Neutron::Port, properties: {network: «a¦b»}}
      t: {type: OS::Neutron::Trunk, properties: {port: {get_resource: p}}}
  refused: true
immutable-nested-parameter:
  main.yaml: |
    resources:
      a: {type: child.yaml, properties: {size: «a¦b»}}
  child.yaml: |
    parameters:
      size: {type: string, immutable: true}
  refused: true
newly-immutable-nested-parameter:
  main.yaml: |
    resources:
      a: {type: child.yaml, properties: {size: «a¦b»}}
  child.yaml: |
    parameters:
      size: {type: string, immutable: «false¦true»}
  refused: true
no-longer-immutable:
  main.yaml: |
    parameters:
      size: {type: string, default: «a¦b», immutable: «true¦false»}
    resources:
      a: {type: OS::Heat::Value, properties: {value: {get_param: size}}}
  fates: {a: update}
restricted-replace:
  main.yaml: &text |
    resources:
      a: {type: OS::Heat::RandomString, properties: {length: «8¦9»}}
  env.yaml: &no-replace |
    resource_registry: {resources: {a: {restricted_actions: replace}}}
  refused: true
restricted-replace-allows-update:
  main.yaml: &value |
    resources:
      a: {type: OS::Heat::Value, properties: {value: «8¦9»}}
  env.yaml: *no-replace
  fates: {a: update}
restricted-update:
  main.yaml: *value
  env.yaml: &no-update |
    resource_registry: {resources: {a: {restricted_actions: [update]}}}
  refused: true
restricted-update-allows-replace:
  main.yaml: *text
  env.yaml: *no-update
  fates: {a: replace}
restricted-update-of-an-unchanged-stack:
  main.yaml: |
    resources:
      a: {type: child.yaml}
  child.yaml: *child
  env.yaml: *no-update
  refused: true
restricted-change-of-class:
  main.yaml: |
    resources:
      a: {type: «OS::Neutron::Net¦OS::Neutron::Router»}
  env.yaml: *no-replace
  refused: true
restriction-is-lifted:
  main.yaml: *text
  env.yaml: |
    resource_registry: {resources: {«a¦b»: {restricted_actions: replace}}}
  fates: {a: replace}
restriction-alone-is-no-change:
  main.yaml: |
    resources:
      a: {type: OS::Heat::RandomString}
  env.yaml: |
    resource_registry: {resources: {«b¦a»: {restricted_actions: [update, replace]}}}
  fates: {}
scaling-replaces-and-keeps-enough-in-service:
  main.yaml: |
    resources:
      g:
        type: OS::Heat::AutoScalingGroup
        properties:
          min_size: 2
          max_size: 5
          rolling_updates: {min_in_service: 2}
          resource: {type: OS::Heat::RandomString, properties: {length: «8¦9»}}
  fates: {g/0: replace, g/1: delete, g/2: create}
