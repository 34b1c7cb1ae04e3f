verdict: warn
about: 42,800 bytes do not fit beside the parts that the default format adds.
reason: 'BadRequest: resources.server: Invalid input for field/attribute user_data. Value: Q29udGVudC1UeXBlOiBtdWx0...'
