parameters: {lax: 1, strict: 1}
