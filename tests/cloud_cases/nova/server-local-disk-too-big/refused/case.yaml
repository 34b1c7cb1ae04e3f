verdict: reject
about: A swap disk is larger than the swap of the flavor.
cloud: admin
reason: 'BadRequest: resources.server: Swap drive requested is larger than instance type allows. (HTTP
  400)'
