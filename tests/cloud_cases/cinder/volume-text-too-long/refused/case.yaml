verdict: reject
about: The description of a volume has 256 characters.
reason: 'BadRequest: resources.volume: Invalid input received: description has 256 characters, more than
  255. (HTTP 400)'
