verdict: accept
about: VRRP has the whole range, which Neutron drops; SCTP, DCCP, UDP-Lite and protocol 6 have ports.
