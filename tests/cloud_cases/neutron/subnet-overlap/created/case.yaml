verdict: accept
about: Two subnets of one network touch.
