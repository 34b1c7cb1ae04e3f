verdict: accept
about: A VLAN provider network has the id 4094.
cloud: admin
