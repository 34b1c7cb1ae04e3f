verdict: reject
about: The public key is cut short.
reason: 'BadRequest: resources.key: Keypair data is invalid: failed to generate fingerprint (HTTP 400)'
