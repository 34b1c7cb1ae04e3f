heat_template_version: 2021-04-16
resources:
  first:
    type: OS::Cinder::QoSSpecs
    properties:
      specs:
        read_iops_sec: '100'
      name: qos-twice
  second:
    type: OS::Cinder::QoSSpecs
    properties:
      specs:
        read_iops_sec: '100'
      name: qos-twice  # error: volume-type-name-twice
    depends_on: first
