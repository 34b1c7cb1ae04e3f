verdict: reject
about: A subnet with no gateway is added to a router.
reason: 'BadRequest: resources.interface: Bad router request: Subnet for router interface must have a
  gateway IP.'
