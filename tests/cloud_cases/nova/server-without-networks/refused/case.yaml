verdict: warn
about: A server has no networks property.
reason: 'ValueError: resources.server: nics are required after microversion 2.36'
