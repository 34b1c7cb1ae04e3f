verdict: accept
about: 42,600 bytes fit beside the parts that the default format adds.
