heat_template_version: 2021-04-16
resources:
  qos:
    type: OS::Cinder::QoSSpecs
    properties:
      specs:
        consumer: frontend  # error: volume-qos-invalid
