about: The network types that only an administrator may create, and trunks.
cloud: admin
