updates:
  - name: a member is removed, and another takes its place
    properties: {group.removal_policies: [{resource_list: ["0"]}]}
  - name: a removed member stays removed when its policy goes
    properties: {group.removal_policies: null}
    refused: true
differs:
  "policy goes: only Heat succeeds": >-
    heatc refuses to guess members that use their index and that the plan does not have
