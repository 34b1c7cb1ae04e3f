verdict: reject
about: Two ports of one network have one MAC address, spelt in two ways.
reason: 'MacAddressInUseClient: resources.a: Unable to complete operation for network ID. The mac address fa:16:3e:00:00:01
  is in use.'
