verdict: reject
about: 49,150 bytes of raw user data pass 65,535 characters in base64.
reason: 'BadRequest: resources.server: Invalid input for field/attribute user_data. Value: I3h4eHh4eHh4eHh4eHh4eHh4...'
