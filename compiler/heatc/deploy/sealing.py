"""Remembering whether a secret has changed, without remembering the secret."""

from __future__ import annotations

import hashlib
import json

from heatc.intrinsics import logic
from heatc.ir.values import Data, Unknown, Value, witness

_SEALED, _PLAIN = "$sealed", "$plain"


class Seals:
    def __init__(self, salt: str) -> None:
        self._salt = salt.encode()
        self._digests: dict[str, str] = {}

    def digest(self, data: Data) -> str:
        """Salted and slow, so that guessing a weak secret from it is costly."""
        text = json.dumps(data, sort_keys=True)
        if text not in self._digests:
            derived = hashlib.scrypt(text.encode(), salt=self._salt, n=2**13, r=8, p=1, dklen=16)
            self._digests[text] = derived.hex()
        return self._digests[text]

    def seal(self, value: Value) -> Data:
        """The value as it may be stored."""
        if isinstance(value, Unknown):
            if value.secret:
                return {_SEALED: self.digest(value.witness)}
            return self.seal(value.witness)
        if isinstance(value, list):
            return [self.seal(item) for item in value]
        if isinstance(value, dict):
            members = {key: self.seal(item) for key, item in value.items()}
            # A user's own map may look like a seal.
            return {_PLAIN: members} if _SEALED in members or _PLAIN in members else members
        return value

    def unseal(self, stored: Data, new: Value) -> Value:
        """A stored value, for comparing with `new`. A seal becomes a secret that is equal to
        what `new` has in its place if that is what was sealed, and else is equal to nothing."""
        new = witness(new)
        if isinstance(stored, list):
            others = dict(enumerate(new)) if isinstance(new, list) else {}
            return logic.build_list(
                [self.unseal(item, others.get(index)) for index, item in enumerate(stored)]
            )
        if not isinstance(stored, dict):
            return stored
        if _SEALED in stored:
            return logic.secret(new if self.digest(new) == stored[_SEALED] else stored[_SEALED])
        named = new if isinstance(new, dict) else {}
        members = stored.get(_PLAIN, stored).items()
        return logic.build_map({key: self.unseal(item, named.get(key)) for key, item in members})
