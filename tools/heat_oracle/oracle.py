"""Putting each kind of question to the engine."""

import copy
import json
import time
import uuid
from collections.abc import Sequence
from typing import Any

from . import engine, patches
from .engine import WAIT_LIMIT_S
from .recording import Record, record_the_cloud

Json = dict[str, Any]


class Oracle:
    def __init__(self, workdir: str) -> None:
        self.record = Record()
        engine.configure(workdir)
        patches.replace_the_clients()
        patches.replace_the_actions(self.record)
        record_the_cloud(self.record)
        patches.number_group_members()
        patches.allow_leniency(self.record)
        engine.share_the_yaql_parser()
        self.engine = engine.start_engine()

    def ask(
        self,
        mode: str,
        template: str,
        environments: Sequence[str] = (),
        parameters: Json | None = None,
        attributes: Json | None = None,
        to: str | None = None,
        to_environments: Sequence[str] | None = None,
        to_parameters: Json | None = None,
        lenient: bool = False,
    ) -> Json:
        """Answer one request. `attributes` is {address: {attribute: value}}."""
        self.record.begin(attributes or {}, lenient)
        self.stage = "client"
        started = time.perf_counter()
        try:
            request = self._load(template, environments, parameters)
            self.stage = "precheck"
            if mode == "update":
                after = self._load(
                    to or template,
                    environments if to_environments is None else to_environments,
                    parameters if to_parameters is None else to_parameters,
                )
                answer = self._update(request, after)
            else:
                answer = getattr(self, f"_{mode}")(request)
            answer = {"ok": True, **answer}
        except Exception as failure:
            cause = failure.exc_info[1] if hasattr(failure, "exc_info") else failure
            text = str(cause).split("\nTraceback")[0]
            answer = {"ok": False, "stage": self.stage, "error": f"{type(cause).__name__}: {text}"}
        return {**answer, "seconds": round(time.perf_counter() - started, 4)}

    def _load(self, template: str, environments: Sequence[str], parameters: Json | None) -> Any:
        from heat.common import environment_format
        from heatclient.common import template_utils

        files, body = template_utils.process_template_path(template)
        order: list[str] = []
        env_files, env = template_utils.process_multiple_environments_and_files(
            env_paths=list(environments), env_list_tracker=order
        )
        if order:
            env = {}
        environment_format.default_for_missing(env)
        env["parameters"].update(parameters or {})
        wire = {
            "template": body,
            "params": env,
            "environment_files": order or None,
            "files": {
                name: text.decode() if isinstance(text, bytes) else text
                for name, text in {**files, **env_files}.items()
            },
        }
        return json.loads(json.dumps(wire, default=str))

    def _context(self) -> Any:
        from heat.common import context

        return context.RequestContext(
            username="user",
            password="password",
            project_id="project-id",
            project_name="project",
            user_id="user-id",
            is_admin=False,
            roles=["admin", "member"],
            auth_token="token",
            auth_url="http://localhost/v3",
            overwrite=False,
        )

    def _validate(self, request: Json) -> Json:
        result = self.engine.validate_template(self._context(), show_nested=True, **request)
        if "Error" in result:
            raise ValueError(result["Error"])
        return {}

    def _checked_stack(self, request: Json) -> Any:
        self.context = self._context()
        return self.engine._parse_template_and_validate_stack(
            self.context, "stack", files_container=None, args={}, **request
        )

    def _precheck(self, request: Json) -> Json:
        self._checked_stack(request)
        return {}

    def _deps(self, request: Json) -> Json:
        return self._edges(self._checked_stack(request))

    def _edges(self, stack: Any) -> Json:
        from heat.engine import dependencies

        written = dependencies.Dependencies()
        for member in stack.resources.values():
            member.add_explicit_dependencies(written)

        def edges(deps: Any) -> set[tuple[str, str]]:
            return {
                (member.name, needed.name)
                for member in stack.resources.values()
                for needed in deps.requires(member)
            }

        explicit = edges(written)
        implicit = edges(stack.dependencies) - explicit
        return {
            "resources": sorted(stack.resources),
            "explicit": sorted(explicit),
            "implicit": sorted(implicit),
        }

    def _settle(self, identity: Json, action: str) -> None:
        from heat.objects import stack as stack_object

        started = time.monotonic()
        while (waited := time.monotonic() - started) < WAIT_LIMIT_S:
            row = stack_object.Stack.get_by_id(
                self._context(), identity["stack_id"], eager_load=False
            )
            if row.action == action and row.status == "FAILED":
                raise RuntimeError(row.status_reason)
            if row.action == action and row.status == "COMPLETE":
                return
            time.sleep(min(0.05 + waited / 10, 2))
        raise TimeoutError(f"{action} did not finish")

    def _created(self, request: Json) -> Any:
        name = f"stack{uuid.uuid4().hex[:8]}"
        identity = self.engine.create_stack(self._context(), name, args={}, **request)
        self.stage = "create"
        self._settle(identity, "CREATE")
        return identity

    def _outputs(self, identity: Json) -> Json:
        shown = self.engine.show_stack(self._context(), identity)[0].get("outputs", [])
        return {
            "outputs": {output["output_key"]: output["output_value"] for output in shown},
            "output_errors": {
                output["output_key"]: output["output_error"]
                for output in shown
                if "output_error" in output
            },
        }

    def _create(self, request: Json) -> Json:
        identity = self._created(request)
        resources = {
            address: {"type": type_name, "properties": properties}
            for action, address, type_name, properties in self.record.events
            if action == "CREATE" and address not in self.record.stacks
        }
        return {
            "resources": resources,
            "stacks": sorted(self.record.stacks),
            **self._outputs(identity),
            "cloud": copy.deepcopy(self.record.cloud),
            "implicit_with_real_ids": self._edges(self._reloaded(identity))["implicit"],
        }

    def _reloaded(self, identity: Json) -> Any:
        from heat.engine import stack

        loaded = stack.Stack.load(self._context(), stack_id=identity["stack_id"])
        loaded._update_all_resource_data(for_resources=True, for_outputs=False)
        return loaded

    def _update(self, before: Json, after: Json) -> Json:
        identity = self._created(before)
        fates = {address: "none" for _, address, _, _ in self.record.events}
        self.record.events, self.stage = [], "update"
        self.engine.update_stack(self._context(), identity, args={}, **after)
        self._settle(identity, "UPDATE")
        for address in {address for _, address, _, _ in self.record.events}:
            actions = {action for action, at, _, _ in self.record.events if at == address}
            if "CREATE" in actions:
                fates[address] = "replace" if address in fates else "create"
            else:
                fates[address] = "update" if "UPDATE" in actions else "delete"
        return {
            "fates": dict(sorted(fates.items())),
            "stacks": sorted(self.record.stacks),
            **self._outputs(identity),
        }
