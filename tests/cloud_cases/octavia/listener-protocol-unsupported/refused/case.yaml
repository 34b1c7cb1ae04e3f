verdict: reject
about: "Heat allows PROXY for a listener, but it is only a pool protocol."
reason: "Invalid input for field/attribute protocol. Value: 'PROXY'. Value should be one of: SCTP, UDP, TCP, HTTP, PROMETHEUS, TERMINATED_HTTPS, HTTPS (HTTP 400)"
