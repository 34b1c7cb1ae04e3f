needs: [router, security_group, port]
updates:
  - name: a server gets a second interface
    properties:
      plain.networks: [{network: private, fixed_ip: 10.0.200.7, tag: first}, {port: $port}]
  - name: a server loses its first interface
    properties: {plain.networks: [{port: $port}]}
  - name: a server's own port is exchanged
    properties:
      server.networks:
        - {subnet: private-subnet, fixed_ip: 10.0.200.8, floating_ip: {get_resource: address}}
  - name: a server with its own port is replaced
    properties: {server.key_name: null}
differs:
  "plain>/OS-EXT-SRV-ATTR:user_data: null": a server gets none of Heat's agents
  "own port is replaced: only heatc succeeds": >-
    heatc frees the address of a server's own port for the server that replaces it
