verdict: reject
about: "Two flavors have the same name."
cloud: admin
reason: "A flavor of case-85c16f38 already exists. (HTTP 409)"
