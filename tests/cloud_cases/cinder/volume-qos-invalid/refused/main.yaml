heat_template_version: 2021-04-16
resources:
  qos:
    type: OS::Cinder::QoSSpecs
    properties:
      specs:
        read_iops_sec: 100  # error: volume-qos-invalid
