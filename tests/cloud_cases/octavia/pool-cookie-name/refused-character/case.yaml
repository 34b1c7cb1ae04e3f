verdict: reject
about: The name of the cookie holds a colon.
reason: "Validation failure: Supplied \"cookie_name\" is invalid. (HTTP 400)"
