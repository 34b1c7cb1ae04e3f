verdict: reject
about: "An HTTPS listener, which only passes TLS through, has a certificate."
reason: "Validation failure: Certificate container references are not allowed on HTTPS protocol listeners. (HTTP 400)"
