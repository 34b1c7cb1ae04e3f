verdict: accept
about: A volume of a multiattach type is attached to two servers.
cloud: admin
