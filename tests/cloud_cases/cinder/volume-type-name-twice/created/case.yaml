verdict: accept
about: Two volume types have two names.
cloud: admin
