verdict: warn
about: One accented letter makes Heat encode 32,000 bytes twice.
reason: 'BadRequest: resources.server: Invalid input for field/attribute user_data. Value: Q29udGVudC1UeXBlOiBtdWx0...'
