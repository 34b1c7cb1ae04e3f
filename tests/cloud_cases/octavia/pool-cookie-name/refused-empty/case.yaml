verdict: reject
about: An empty name is sent too.
reason: "Invalid input for field/attribute cookie_name. Value: ''. Value should match the pattern ^[^\\s,;\\\\]+$ (HTTP 400)"
