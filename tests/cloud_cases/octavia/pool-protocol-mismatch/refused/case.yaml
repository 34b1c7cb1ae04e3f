verdict: reject
about: "A TCP pool names an HTTP listener."
reason: "Validation failure: The pool protocol 'TCP' is invalid while the listener protocol is 'HTTP'. (HTTP 400)"
