verdict: accept
about: Two subports of a trunk have different VLAN ids.
