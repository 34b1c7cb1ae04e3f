updates:
  - name: a server group is replaced
    properties: {group.policies: [affinity]}
  - name: a key pair is replaced
    properties: {key.name: made-again}
