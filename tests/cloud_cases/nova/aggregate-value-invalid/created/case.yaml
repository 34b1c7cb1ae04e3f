verdict: accept
about: A metadata value of an aggregate is a quoted boolean.
cloud: admin
