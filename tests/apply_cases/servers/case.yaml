needs: [subnet]
updates:
  - name: a server is named and gets other metadata and tags
    properties: {server.name: web, server.metadata: {role: db}, server.tags: [red, green]}
  - name: a server is resized
    properties: {server.flavor: m1.small}
  - name: a server is rebuilt
    properties: {server.image: ubuntu}
  - name: new user data replaces a server, which keeps its port
    properties: {server.user_data: "#!/bin/sh\necho two\n"}
  - name: new user data is ignored
    properties: {server.user_data: "#!/bin/sh\necho three\n", server.user_data_update_policy: IGNORE}
  - name: new user data rebuilds a server
    properties: {server.user_data: "#!/bin/sh\necho four\n", server.user_data_update_policy: REBUILD}
  - name: a new flavor replaces a server
    properties: {server.flavor: m1.tiny, server.flavor_update_policy: REPLACE}
