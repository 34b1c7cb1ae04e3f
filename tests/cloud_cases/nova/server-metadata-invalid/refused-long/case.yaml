verdict: reject
about: A metadata value has 256 characters.
reason: 'BadRequest: resources.server: Invalid input for field/attribute note. Value: xxxxxxxxxxxxxxxxxxxxxxxx...'
