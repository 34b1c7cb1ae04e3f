verdict: reject
about: A server name has 256 characters.
reason: 'BadRequest: resources.server: Invalid input for field/attribute name. Value: xxxxxxxxxxxxxxxxxxxxxxxx...'
