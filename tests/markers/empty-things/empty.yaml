heat_template_version: 2021-04-16
