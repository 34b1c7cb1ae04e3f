verdict: reject
about: "A UDP pool keeps sessions by cookie."
reason: "Validation failure: Session persistence of type HTTP_COOKIE is not supported for UDP/SCTP protocol pools. (HTTP 400)"
