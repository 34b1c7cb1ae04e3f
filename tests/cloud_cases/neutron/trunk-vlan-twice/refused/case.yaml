verdict: reject
about: Two subports of a trunk have one VLAN id.
reason: 'BadRequest: resources.trunk: Invalid input for sub_ports. Reason: Segmentation ID ''10'' for
  ''ID'' is not unique.'
