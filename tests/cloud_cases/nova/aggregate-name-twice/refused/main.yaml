heat_template_version: 2021-04-16
resources:
  first:
    type: OS::Nova::HostAggregate
    properties:
      name: aggregate-twice
  second:
    type: OS::Nova::HostAggregate
    properties:
      name: aggregate-twice  # error: aggregate-name-twice
    depends_on: first
