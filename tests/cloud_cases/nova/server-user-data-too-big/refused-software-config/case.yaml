verdict: reject
about: 46,100 bytes do not fit beside the parts that SOFTWARE_CONFIG adds.
reason: 'BadRequest: resources.server: Invalid input for field/attribute user_data. Value: Q29udGVudC1UeXBlOiBtdWx0...'
