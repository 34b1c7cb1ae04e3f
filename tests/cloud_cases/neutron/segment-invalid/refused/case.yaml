verdict: reject
about: A VLAN provider network has the id 4095.
cloud: admin
reason: 'BadRequest: resources.net: Invalid input for operation: segmentation_id out of range (1 through
  4094).'
