verdict: reject
about: A volume type is associated with two QoS specs.
cloud: admin
reason: 'BadRequest: resources.second: Invalid volume type: Type ID is already associated with another
  qos specs: ID (HTTP 400)'
