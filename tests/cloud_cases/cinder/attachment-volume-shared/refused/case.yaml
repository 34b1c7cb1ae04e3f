verdict: reject
about: One plain volume is attached to two servers.
reason: 'Error: resources.second: Failed to attach volume ID to server ID - Invalid volume: volume ID
  is already attached to instances: ID (HTTP 400)'
