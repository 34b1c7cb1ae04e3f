heat_template_version: 2021-04-16
resources:
  first:
    type: OS::Nova::HostAggregate
    properties:
      name: aggregate-once-a
  second:
    type: OS::Nova::HostAggregate
    properties:
      name: aggregate-once-b
