verdict: accept
about: A Nova quota limits cores.
cloud: admin
