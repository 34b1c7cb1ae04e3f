verdict: accept
about: "The pool speaks HTTP and encrypts it with tls_enabled."
