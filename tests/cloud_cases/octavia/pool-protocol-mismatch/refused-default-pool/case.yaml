verdict: reject
about: "The default pool of a TERMINATED_HTTPS listener speaks HTTPS."
reason: "Validation failure: The pool protocol 'HTTPS' is invalid while the listener protocol is 'TERMINATED_HTTPS'. (HTTP 400)"
