needs: [subnet]
updates:
  - name: a server is named and gets other metadata and tags
    properties: {server.name: web, server.metadata: {role: db}, server.tags: [red, green]}
  - name: a server is resized
    properties: {server.flavor: m1.small}
    # test-cloud has one host, and no other to move it to.
    refused: true
