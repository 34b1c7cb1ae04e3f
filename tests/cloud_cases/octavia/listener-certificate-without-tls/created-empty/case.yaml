verdict: accept
about: "An HTTP listener has an empty certificate reference and an empty SNI list."
