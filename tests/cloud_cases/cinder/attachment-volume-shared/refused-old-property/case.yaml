verdict: reject
about: The multiattach property is never sent, so the volume is a plain one.
reason: 'BadRequest: resources.other: Invalid volume: Invalid input received: Invalid volume: Volume ID
  status must be available or downloading to reserve, but the current status is in-use. (HTTP 400)'
