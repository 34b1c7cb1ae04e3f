verdict: reject
about: An SSH key is given where the type is x509.
reason: 'BadRequest: resources.key: Keypair data is invalid: failed to generate X509 fingerprint. Error
  message: Unable to load PEM file. See https://cryptography.io/en/latest/faq/#why-can-t-i-import-my-pem-file
  for more details. MalformedFraming (HTTP 400)'
