verdict: reject
about: A router's port has no address.
reason: 'BadRequest: resources.interface: Bad router request: Router port must have at least one fixed
  IP.'
