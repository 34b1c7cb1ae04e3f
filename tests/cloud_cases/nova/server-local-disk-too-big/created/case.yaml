verdict: accept
about: Swap and ephemeral disks fill what the flavor allows.
cloud: admin
