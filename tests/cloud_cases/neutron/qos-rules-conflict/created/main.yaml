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
      max_kbps: 500
      direction: ingress
  minimum:
    type: OS::Neutron::QoSMinimumBandwidthRule
    depends_on: limit
    properties:
      policy:
        get_resource: policy
      min_kbps: 1000
