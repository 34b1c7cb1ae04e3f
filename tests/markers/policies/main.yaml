heat_template_version: 2021-04-16
resources:
  net: {type: OS::Neutron::Net}
  child:
    type: child.yaml
    deletion_policy: Snapshot  # error: resource-rule
    update_policy: {batch_create: {}}  # error: unknown-property
    properties: {event_sinks: a}  # error: bad-name
  computed:
    type: OS::Heat::None
    update_policy: {if: [true, {}, {}]}  # error: bad-structure
  late:
    type: OS::Neutron::Net
    external_id: {get_attr: [net, name]}  # error: late-value
