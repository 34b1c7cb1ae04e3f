verdict: accept
about: Two key pairs have one key and two names.
