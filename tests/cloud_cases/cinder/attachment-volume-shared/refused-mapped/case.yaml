verdict: reject
about: A volume is mapped to a server and attached to it as well.
reason: 'Error: resources.attachment: Failed to attach volume ID to server ID - Invalid volume: volume
  ID is already attached to instances: ID (HTTP '
