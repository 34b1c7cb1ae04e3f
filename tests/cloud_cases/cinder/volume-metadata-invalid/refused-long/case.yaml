verdict: reject
about: A metadata value of a volume has 256 characters.
reason: 'BadRequest: resources.volume: Invalid input for field/attribute note. Value: xxxxxxxxxxxxxxxxxxxxxxxx...'
