"""The certificates of AWS Certificate Manager."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.settings import is_left_out, word_in
from heatc.rules.rule import Finding, note, resource_rule


@resource_rule("certificate-domain", "AWS::CertificateManager::Certificate", severity="error")
def certificate_domain(certificate: ResourceView) -> Iterator[Finding]:
    """A certificate is validated through a domain that is not its own or one above it."""
    for option in certificate["DomainValidationOptions"]:
        own, through = option["DomainName"], option["ValidationDomain"]
        name, above = word_in(own).rstrip("."), word_in(through).rstrip(".")
        if name and above and not f".{name}".endswith(f".{above}"):
            yield Finding(
                through,
                f"`{through}` is neither `{own}` nor a domain above it",
                related=[note("the certificate's domain", own)],
                # Validation by DNS sends no mail, and AWS does not say that it reads this then.
                certain=is_left_out(option["HostedZoneId"]),
            )
