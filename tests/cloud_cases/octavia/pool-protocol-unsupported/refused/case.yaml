verdict: reject
about: "Heat allows TERMINATED_HTTPS for a pool, but it is only a listener protocol."
reason: "Invalid input for field/attribute protocol. Value: 'TERMINATED_HTTPS'. Value should be one of: PROXYV2, SCTP, PROXY, UDP, TCP, HTTP, HTTPS (HTTP 400)"
