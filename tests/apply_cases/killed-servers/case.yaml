needs: [server, volume, server_group]
random: {token: "[A-Za-z0-9]{32}"}
kills: 4
updates:
  - name: a server is replaced, and its volume follows
    properties: {server.user_data: two, volume.metadata: {role: data}}
