verdict: reject
about: One port is added to two routers.
reason: 'PortInUseClient: resources.second: Unable to complete operation on port ID for network ID. Port
  already has an attached device ID.'
