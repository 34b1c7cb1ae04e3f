verdict: accept
about: Two aggregates have two names.
cloud: admin
