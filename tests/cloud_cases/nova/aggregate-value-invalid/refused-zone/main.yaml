heat_template_version: 2021-04-16
resources:
  aggregate:
    type: OS::Nova::HostAggregate
    properties:
      name:
        get_param: OS::stack_name
      availability_zone: east:1  # error: aggregate-value-invalid
