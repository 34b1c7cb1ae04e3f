verdict: accept
about: Two allocation pools touch.
