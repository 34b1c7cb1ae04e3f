verdict: accept
about: "The default certificate reference is empty, but there is an SNI certificate."
