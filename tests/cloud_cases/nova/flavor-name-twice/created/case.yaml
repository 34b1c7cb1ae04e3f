verdict: accept
about: Two flavors have two names.
cloud: admin
