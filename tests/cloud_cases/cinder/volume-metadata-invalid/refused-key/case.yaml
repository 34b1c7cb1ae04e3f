verdict: reject
about: A metadata key of a volume has an at sign.
reason: 'BadRequest: resources.volume: Invalid input for field/attribute metadata. Value: {''a@b'': ''c''}.
  ''a@b'' does not match any of the regexes: ''^[a-zA-Z0-9-_:. /]{1,255}$'' (HTTP 400)'
