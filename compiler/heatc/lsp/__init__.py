"""The language server behind `heatc lsp`; see docs/editor.md."""
