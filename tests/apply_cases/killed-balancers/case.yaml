needs: [pool]
kills: 2
updates:
  - name: a member is replaced, and a monitor changes
    properties: {member.protocol_port: 81, monitor.delay: 9}
