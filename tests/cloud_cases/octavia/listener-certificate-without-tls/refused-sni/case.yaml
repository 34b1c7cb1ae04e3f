verdict: reject
about: "An HTTP listener has SNI certificates."
reason: "Validation failure: Certificate container references are not allowed on HTTP protocol listeners. (HTTP 400)"
