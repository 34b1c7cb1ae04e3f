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
  minimum:
    type: OS::Neutron::QoSMinimumBandwidthRule
    depends_on: limit
    properties:
      policy:
        get_resource: policy
      min_kbps: 1001  # error: qos-rules-conflict
