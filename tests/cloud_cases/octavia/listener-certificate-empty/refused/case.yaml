verdict: reject
about: "A TERMINATED_HTTPS listener has an empty certificate reference."
reason: "Validation failure: An SNI or default certificate container reference must be provided for TERMINATED_HTTPS protocol listeners. (HTTP 400)"
