verdict: reject
about: One pair leaves out the MAC address, and its twin gives the port's own.
reason: 'BadRequest: resources.port: Request contains duplicate address pair: mac_address fa:16:3e:00:00:07
  ip_address 10.9.0.1.'
