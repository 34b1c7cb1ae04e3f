verdict: accept
about: An allocation pool holds one address.
