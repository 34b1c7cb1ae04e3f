verdict: reject
about: The tag of an interface has a comma.
reason: 'BadRequest: resources.server: Invalid input for field/attribute networks. Value: [{''uuid'':
  ''ID'', ''tag'': ''a,b''}]. [{''uuid'': ''ID'', ''tag'': ''a,b''}] is not valid under any of the given
  schemas (HTTP 400)'
