verdict: reject
about: A router's port has a device id.
reason: 'PortInUseClient: resources.i: Unable to complete operation on port ID for network ID. Port already
  has an attached device abc.'
