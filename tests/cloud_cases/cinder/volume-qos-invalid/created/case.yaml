verdict: accept
about: A QoS limit is quoted, and the consumer is a known one.
cloud: admin
