verdict: reject
about: A metadata value of a volume is a number.
reason: 'BadRequest: resources.volume: Invalid input for field/attribute copies. Value: 3. 3 is not of
  type ''string'' (HTTP 400)'
