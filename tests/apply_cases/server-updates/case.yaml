updates:
  - name: a server is rebuilt, and its new user data is ignored
    properties: {server.image: ubuntu, server.user_data: two, server.user_data_update_policy: IGNORE}
  - name: a new flavor replaces a server, which keeps its port
    properties: {server.flavor: m1.small, server.flavor_update_policy: REPLACE}
