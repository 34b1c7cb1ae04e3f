heat_template_version: 2021-04-16
resources:
  policy:
    type: OS::Neutron::QoSPolicy
  limit:
    type: OS::Neutron::QoSBandwidthLimitRule
    properties:
      policy:
        get_resource: policy
      max_kbps: 1000
  second:
    type: OS::Neutron::QoSBandwidthLimitRule
    depends_on: limit
    properties:
      policy:
        get_resource: policy
      max_kbps: 2000
      direction: egress  # error: qos-rules-conflict
