verdict: accept
about: Two forwards share their ports but not their protocol.
