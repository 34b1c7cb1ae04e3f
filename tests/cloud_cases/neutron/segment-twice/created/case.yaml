verdict: accept
about: A VLAN and a VXLAN network have one segmentation id.
cloud: admin
