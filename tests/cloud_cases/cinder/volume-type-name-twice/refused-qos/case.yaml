verdict: reject
about: Two QoS specs have one name.
cloud: admin
reason: 'ClientException: resources.second: QoS Specs qos-twice already exists. (HTTP 409)'
