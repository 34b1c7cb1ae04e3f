verdict: reject
about: A null gateway_ip also means no gateway.
reason: 'BadRequest: resources.interface: Bad router request: Subnet for router interface must have a
  gateway IP.'
