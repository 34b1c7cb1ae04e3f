needs: [router]
updates:
  - name: someone deleted a port that has a floating IP
    lose: {kind: ports, name: front, resource: port}
  - name: someone deleted a volume
    lose: {kind: volumes, name: logs, resource: volume}
  - name: someone deleted a server
    lose: {kind: servers, name: worker, resource: server}
