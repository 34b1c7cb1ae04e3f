"""Diagnostics as JUnit XML: a test case for each file, which fails if the file has an error."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.formats import concise
from heatc.diagnostics.wording import printable

# What XML cannot hold, beyond what `printable` takes care of.
_NOT_XML = re.compile("[\ufffe\uffff]")


def render(
    diagnostics: Iterable[Diagnostic], checked: Iterable[str], failures: Sequence[str]
) -> str:
    by_file: dict[str, list[Diagnostic]] = {file: [] for file in checked}
    for found in diagnostics:
        by_file.setdefault(found.file, []).append(found)
    suite = Element("testsuite")
    for file in sorted(by_file):
        name = printable(file)
        case = SubElement(suite, "testcase", classname="heatc", name=name, file=name)
        errors = [found for found in by_file[file] if found.severity == "error"]
        warnings = [found for found in by_file[file] if found.severity == "warning"]
        if errors:
            first = {"type": str(errors[0].code), "message": printable(errors[0].message)}
            SubElement(case, "failure", first).text = _text(errors)
        if warnings:
            SubElement(case, "system-out").text = _text(warnings)
    for failure in map(printable, failures):
        case = SubElement(suite, "testcase", classname="heatc", name=failure)
        SubElement(case, "error", message=failure)
    suite.attrib = {
        "name": "heatc",
        "tests": str(len(suite)),
        "failures": str(len(suite.findall("*/failure"))),
        "errors": str(len(failures)),
    }
    suites = Element("testsuites", suite.attrib)
    suites.append(suite)
    indent(suites)
    # In ASCII, with references for the rest, so that no terminal's encoding can spoil it.
    text = _NOT_XML.sub("\ufffd", tostring(suites, encoding="unicode"))
    return f'<?xml version="1.0"?>\n{text.encode("ascii", "xmlcharrefreplace").decode()}\n'


def _text(diagnostics: Iterable[Diagnostic]) -> str:
    return "\n".join(
        line for found in diagnostics for line in (concise.line(found), *concise.notes(found))
    )
