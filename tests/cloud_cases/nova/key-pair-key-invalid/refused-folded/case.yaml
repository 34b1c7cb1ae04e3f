verdict: reject
about: The public key has a space in it, as YAML folding gives.
reason: 'BadRequest: resources.key: Keypair data is invalid: failed to generate fingerprint (HTTP 400)'
