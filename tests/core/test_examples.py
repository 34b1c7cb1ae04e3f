import pytest

import generate_examples
from heatc.ir.parser import parse_program
from heatc.ir.printer import print_program


@pytest.mark.parametrize("folder", generate_examples.folders(), ids=lambda folder: folder.name)
def test_example_is_what_heatc_makes(folder):
    paths = [folder / name for name in generate_examples.RESULTS]
    stored = {path.name: path.read_text("utf-8") for path in paths if path.exists()}
    assert stored == generate_examples.results(folder), "run `make examples`"


@pytest.mark.parametrize("path", sorted(generate_examples.EXAMPLES.glob("*/folded.ir")), ids=str)
def test_example_ir_reads_back(path):
    text = path.read_text("utf-8")
    assert print_program(parse_program(text)) == text


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md"])
def test_page_shows_the_real_diagnostic(heatc, monkeypatch, page):
    project = generate_examples.EXAMPLES.parent
    monkeypatch.chdir(project / "examples/tutorial")
    done = heatc("check", "main.yaml")
    assert done.status == 1
    assert done.out.strip() in (project / page).read_text()


def test_readme_shows_the_real_typed_ir():
    readme = (generate_examples.EXAMPLES.parent / "README.md").read_text()
    shown = readme.partition("```text\n")[2].partition("```")[0]
    assert shown and shown in (generate_examples.EXAMPLES / "wrong-kind/typed.ir").read_text()
