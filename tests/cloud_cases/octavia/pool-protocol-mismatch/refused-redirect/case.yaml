verdict: reject
about: "A policy of an HTTP listener redirects to a TCP pool."
reason: "Validation failure: The pool protocol 'TCP' is invalid while the listener protocol is 'HTTP'. (HTTP 400)"
