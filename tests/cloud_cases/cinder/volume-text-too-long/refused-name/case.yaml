verdict: reject
about: The name of a volume has 256 characters.
reason: 'BadRequest: resources.volume: Invalid input received: name has 256 characters, more than 255.
  (HTTP 400)'
