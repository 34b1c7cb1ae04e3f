verdict: reject
about: A UDP-CONNECT monitor watches a TCP pool.
reason: "Validation failure: The UDP-CONNECT type is only supported for pools of type UDP/SCTP. (HTTP 400)"
