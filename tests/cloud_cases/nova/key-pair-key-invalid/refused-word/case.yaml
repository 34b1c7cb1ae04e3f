verdict: reject
about: The public key is one plain word.
reason: 'BadRequest: resources.key: Keypair data is invalid: failed to generate fingerprint (HTTP 400)'
