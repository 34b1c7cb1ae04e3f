verdict: reject
about: A metadata value of a volume is null.
reason: 'BadRequest: resources.volume: Invalid input for field/attribute owner. Value: None. None is not
  of type ''string'' (HTTP 400)'
