verdict: reject
about: An inline rule has ports but no protocol.
reason: 'BadRequest: resources.group: Must also specify protocol if port range is given.'
