heat_template_version: 2018-08-31

outputs:
  all:
    value: [{tier: web}, {owner: maps}]
