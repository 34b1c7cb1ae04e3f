verdict: accept
about: 45,000 bytes fit beside the parts that SOFTWARE_CONFIG adds.
