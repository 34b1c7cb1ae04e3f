verdict: reject
about: Two servers map one plain volume.
reason: 'BadRequest: resources.other: Invalid volume: Invalid input received: Invalid volume: Volume ID
  status must be available or downloading to reserve, but the current status is in-use. (HTTP 400)'
