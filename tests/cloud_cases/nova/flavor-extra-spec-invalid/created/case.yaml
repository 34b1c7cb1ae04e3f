verdict: accept
about: Extra specs are a quoted boolean and a number.
cloud: admin
