verdict: reject
about: The text of a config resource takes the place of its id, and is too big.
reason: 'BadRequest: resources.server: Invalid input for field/attribute user_data. Value: I3h4eHh4eHh4eHh4eHh4eHh4...'
