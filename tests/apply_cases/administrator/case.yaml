role: admin
updates:
  - name: a gateway's address translation is switched on
    properties: {router.external_gateway_info.enable_snat: true}
