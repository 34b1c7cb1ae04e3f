verdict: reject
about: A QoS limit is a number, not a string.
cloud: admin
reason: 'BadRequest: resources.qos: Invalid input received: Value for key "read_iops_sec" is not a string
  or unicode (HTTP 400)'
