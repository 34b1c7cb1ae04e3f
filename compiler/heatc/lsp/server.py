"""The protocol: each message becomes a task for the worker.

To add a request, write a function of a `Source` and the request's parameters in a module of its
own, and give it a line in `_REQUESTS`. `Session.findings` has what is shown in each file.
"""

from __future__ import annotations

import asyncio
import contextlib
import logging
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException, JsonRpcInternalError, JsonRpcMethodNotFound
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

from heatc.lsp.completion import TRIGGERS, complete
from heatc.lsp.hover import hover
from heatc.lsp.navigation import definition, references
from heatc.lsp.outline import outline
from heatc.lsp.quick_fixes import KINDS, quick_fixes
from heatc.lsp.rename import prepare_rename, rename
from heatc.lsp.session import PAUSE_SECONDS, Session, internal_error, path_of
from heatc.lsp.source import Refusal, Source
from heatc.lsp.worker import Worker
from heatc.version import __version__

# Each request about an open file: what answers it, and the options that the editor is told of.
_REQUESTS: dict[str, tuple[Callable[[Source, Any], Any], object]] = {
    lsp.TEXT_DOCUMENT_COMPLETION: (complete, lsp.CompletionOptions(trigger_characters=TRIGGERS)),
    lsp.TEXT_DOCUMENT_HOVER: (hover, None),
    lsp.TEXT_DOCUMENT_DEFINITION: (definition, None),
    lsp.TEXT_DOCUMENT_REFERENCES: (references, None),
    lsp.TEXT_DOCUMENT_PREPARE_RENAME: (prepare_rename, None),
    lsp.TEXT_DOCUMENT_RENAME: (rename, None),
    lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL: (outline, None),
    lsp.TEXT_DOCUMENT_CODE_ACTION: (quick_fixes, lsp.CodeActionOptions(code_action_kinds=KINDS)),
}
_WATCHED = "**/*"


class _Protocol(LanguageServerProtocol):
    def structure_message(self, data: dict[str, Any]) -> Any:
        """pygls leaves a malformed request unanswered, and the editor would wait for ever."""
        try:
            return super().structure_message(data)
        except JsonRpcException as problem:
            method = data.get("method")
            if isinstance(method, str) and isinstance(data.get("id"), (int, str)):
                known = self.get_message_type(method)
                refusal = problem if known else JsonRpcMethodNotFound.of(method)
                self._send_response(data["id"], error=refusal.to_response_error())
            raise


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, as pygls applies a partial change by other line ends than editors count.
        super().__init__(
            "heatc", __version__, lsp.TextDocumentSyncKind.Full, protocol_cls=_Protocol
        )
        self.worker = Worker()
        self.session = Session(self, self.worker.checkpoint)
        self.loop: asyncio.AbstractEventLoop | None = None
        self.was_shut_down = False

    def publish(self, params: lsp.PublishDiagnosticsParams) -> None:
        self._send(self.text_document_publish_diagnostics, params)

    def warn(self, message: str) -> None:
        params = lsp.ShowMessageParams(lsp.MessageType.Warning, f"heatc: {message}")
        self._send(self.window_show_message, params)

    def _send(self, method: Callable[[Any], None], params: object) -> None:
        """Only the loop's thread writes. The loop is closed once the editor has gone."""
        if self.loop is not None:
            with contextlib.suppress(RuntimeError):
                self.loop.call_soon_threadsafe(method, params)

    def report_server_error(self, error: Exception, source: object) -> None:
        """A malformed message is the editor's affair, and nothing that a user could act on."""

    def tell(self, task: Callable[[], None]) -> None:
        def report(done: Future[None]) -> None:
            if problem := done.exception():
                self.warn(internal_error(problem))

        self.worker.submit(task).add_done_callback(report)


def _add_request(server: Server, method: str) -> None:
    respond, options = _REQUESTS[method]

    def answer(params: Any) -> Any:
        path = path_of(params.text_document.uri)
        if path is None or path not in server.session.buffers:
            return None
        return respond(Source(server.session, path), params)

    @server.feature(method, options)
    async def handle(params: Any) -> Any:
        try:
            return await asyncio.wrap_future(server.worker.submit(lambda: answer(params)))
        except Refusal as refusal:
            raise JsonRpcException(str(refusal), lsp.LSPErrorCodes.RequestFailed) from None
        except Exception as problem:
            raise JsonRpcInternalError(internal_error(problem)) from None


def _add_lifecycle(server: Server) -> None:
    session = server.session

    @server.feature(lsp.INITIALIZE)
    def initialize(params: lsp.InitializeParams) -> None:
        server.loop = asyncio.get_running_loop()
        chosen = server.workspace.position_encoding or lsp.PositionEncodingKind.Utf16
        session.encoding = lsp.PositionEncodingKind(chosen).value
        offered = params.capabilities.text_document
        items = offered and offered.completion and offered.completion.completion_item
        session.has_snippets = bool(items and items.snippet_support)
        take_folders(None)

    @server.feature(lsp.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
    def take_folders(_: lsp.DidChangeWorkspaceFoldersParams | None) -> None:
        uris = [*server.workspace.folders] or [server.workspace.root_uri or ""]
        server.tell(lambda: session.set_folders(uris))

    @server.feature(lsp.INITIALIZED)
    def watch_files(_: lsp.InitializedParams) -> None:
        workspace = server.client_capabilities.workspace
        watching = workspace and workspace.did_change_watched_files
        if watching and watching.dynamic_registration:
            options = lsp.DidChangeWatchedFilesRegistrationOptions(
                [lsp.FileSystemWatcher(_WATCHED)]
            )
            wish = lsp.Registration("files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
            server.client_register_capability(lsp.RegistrationParams([wish]))

    @server.feature(lsp.SHUTDOWN)
    def shut_down(_: None) -> None:
        server.was_shut_down = True


def _add_changes(server: Server) -> None:
    session = server.session

    @server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: lsp.DidOpenTextDocumentParams) -> None:
        file = params.text_document
        server.tell(lambda: session.update(file.uri, file.version, file.text))

    @server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: lsp.DidChangeTextDocumentParams) -> None:
        file, changes = params.text_document, params.content_changes
        if changes:
            server.tell(lambda: session.update(file.uri, file.version, changes[-1].text))

    @server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
    def close(params: lsp.DidCloseTextDocumentParams) -> None:
        server.tell(lambda: session.close(params.text_document.uri))

    @server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
    def saved(_: lsp.DidSaveTextDocumentParams) -> None:
        server.tell(session.check_soon)

    @server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def changed_on_disk(params: lsp.DidChangeWatchedFilesParams) -> None:
        if any("/.git/" not in change.uri for change in params.changes):
            server.tell(lambda: session.check_soon(PAUSE_SECONDS))


def serve() -> int:
    """Talk to an editor on standard input and output until it leaves. Gives the exit status."""
    # pygls logs whole messages, which hold the text of files.
    logging.getLogger("pygls").setLevel(logging.CRITICAL)
    server = Server()
    _add_lifecycle(server)
    _add_changes(server)
    for method in _REQUESTS:
        _add_request(server, method)
    server.worker.start(server.session)
    server.start_io()
    return 0 if server.was_shut_down else 1
