# The cases whose recorded verdict heatc does not follow. `make score` holds
# heatc to the verdict and the rule here. `shown_by` is a small stack in tests/cloud_cases on which
# a real OpenStack has shown the point; the cases themselves need images that test-cloud lacks.
# A case for AWS has `documented` instead, which names the place in AWS's reference.
# `cure` has parameters with which the case compiles, for the tests of its plan.

heat-templates/openshift-origin/F19/hot-template/openshift/openshift.yaml:
  verdict: reject
  rule: key-pair-key-invalid
  why: The stand-in cloud takes the made-up public key `example`.
  reason: "Keypair data is invalid: failed to generate fingerprint"
  cure: {public_ssh_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB}
  shown_by: nova/key-pair-key-invalid/refused-word

magnum/cluster-full: &no-image
  verdict: reject
  rule: server-boot-volume-blank
  why: The case leaves `master_image` and `minion_image` empty, and the stand-in cloud finds any image.
  reason: "No images matching {'name': ''}"
  cure: {master_image: an-image, minion_image: an-image}
  shown_by: nova/server-boot-volume-blank/refused-empty-image

magnum/cluster-bare: *no-image

aws-samples/Solutions/VPCPeering/templates/VPCPeering-Accepter.main.cfn.yaml: &no-parameter
  verdict: reject
  rule: unknown-property
  why: It passes `LambdaRoleName` to a nested template at a computed URL, which does not declare that.
  documented: AWS::CloudFormation::Stack, `Parameters`

aws-samples/Solutions/VPCPeering/templates/VPCPeering-Accepter.main.cfn.json: *no-parameter

route-nexthop-unconnected:
  verdict: warn
  rule: route-nexthop-unconnected
  why: >-
    The case wants an error, and test-cloud does refuse it. But Neutron takes a next hop on the
    router's external network, so a cloud whose `public` holds 10.6.0.9 creates this very stack.
  shown_by: neutron/route-nexthop-unconnected/created-external
