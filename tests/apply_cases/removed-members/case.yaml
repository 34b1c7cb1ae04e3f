updates:
  - name: a member is removed, and another takes its place
    properties: {group.removal_policies: [{resource_list: ["0"]}]}
  - name: a removed member stays removed when its policy goes
    properties: {group.removal_policies: null}
