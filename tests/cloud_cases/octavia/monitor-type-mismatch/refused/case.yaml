verdict: reject
about: "A PING monitor watches a UDP pool."
reason: "Validation failure: The associated pool protocol is UDP, so only a UDP-CONNECT/SCTP/TCP/HTTP health monitor is supported. (HTTP 400)"
