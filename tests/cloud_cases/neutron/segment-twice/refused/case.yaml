verdict: reject
about: Two provider networks have one VLAN of one physical network.
cloud: admin
reason: 'Conflict: resources.b: Unable to create the network. The VLAN 3101 on physical network physnet1
  is in use.'
