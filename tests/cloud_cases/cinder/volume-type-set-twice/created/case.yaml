verdict: accept
about: A volume type is associated twice with the same QoS specs, and encrypted once.
cloud: admin
