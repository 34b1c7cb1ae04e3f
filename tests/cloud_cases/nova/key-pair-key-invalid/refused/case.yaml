verdict: reject
about: The public key is a path, not the text of a key.
reason: 'BadRequest: resources.key: Keypair data is invalid: failed to generate fingerprint (HTTP 400)'
