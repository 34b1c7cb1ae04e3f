-- For Neovim 0.11 or later. Put these lines in init.lua.
vim.lsp.config("heatc", {
  cmd = { "heatc", "lsp" },
  filetypes = { "yaml", "json" },
  root_markers = { "heatc.toml", ".git" },
})
vim.lsp.enable("heatc")
