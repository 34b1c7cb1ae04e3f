// Starts `heatc lsp`, which does all the work.

const os = require("node:os");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

// The server tells templates and environments by their content, and leaves other files alone.
const FILES = [
  { scheme: "file", language: "yaml" },
  { scheme: "file", language: "json" },
  { scheme: "file", pattern: "**/*.template" },
];

let client;
let output;

async function start() {
  const command = vscode.workspace.getConfiguration("heatc").get("path");
  // Not in the workspace, where Windows would look for the command first.
  const server = { command, args: ["lsp"], options: { cwd: os.homedir() } };
  client = new LanguageClient("heatc", server, { documentSelector: FILES, outputChannel: output });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(
      `Could not run "${command} lsp". Install heatc with its extra "lsp", or set heatc.path.`,
    );
  }
}

async function stop() {
  if (client?.isRunning()) {
    await client.stop();
  }
}

async function restart() {
  await stop();
  await start();
}

async function activate(context) {
  output = vscode.window.createOutputChannel("heatc", { log: true });
  context.subscriptions.push(
    output,
    vscode.commands.registerCommand("heatc.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("heatc.path")) {
        restart();
      }
    }),
  );
  await start();
}

module.exports = { activate, deactivate: stop };
