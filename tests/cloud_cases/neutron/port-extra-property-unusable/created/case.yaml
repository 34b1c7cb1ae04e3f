verdict: accept
about: A server's port gets its QoS policy through value_specs.
cloud: admin
