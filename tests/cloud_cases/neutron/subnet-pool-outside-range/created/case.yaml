verdict: accept
about: An allocation pool ends just below the broadcast address.
