heat_template_version: 2021-04-16
description: one
description: two
