verdict: reject
about: The key of an extra spec has a slash.
cloud: admin
reason: 'CommandError: resources.flavor: Invalid key: "a/b". Keys may only contain letters, numbers, spaces,
  underscores, periods, colons and hyphens.'
