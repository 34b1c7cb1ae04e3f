"""Following a nested stack's computed URL to the file in the repository."""

import json

import pytest
from aws_support import found_in

PARENT = """
    Parameters:
      Bucket: {Type: String, Default: shop-templates}
      Prefix: {Type: String}
    Conditions:
      Home: !Equals [!Ref AWS::Partition, aws]
    Resources:
      Jobs:
        Type: AWS::CloudFormation::Stack
        Properties:
          TemplateURL: %s
          Parameters: {Delay: '9999'}
"""
CHILD = """
    Parameters:
      Delay: {Type: Number}
    Resources:
      Queue: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: !Ref Delay}}
"""
HOST = "https://${Bucket}.s3.${AWS::URLSuffix}"
USUAL = f"!Sub {HOST}/${{Prefix}}templates/queue.yaml"
FOLLOWED, NOT_FOLLOWED = [(4, "error", "constraint")], [(10, "warning", "not-checked")]


@pytest.mark.parametrize(
    ("url", "child"),
    [
        (USUAL, "templates/queue.yaml"),
        ("!Sub https://${Bucket}.s3.amazonaws.com/templates/queue.yaml", "templates/queue.yaml"),
        (f"!Sub {HOST}/shop/v1/queue.yaml?versionId=3", "templates/queue.yaml"),
        ("!Sub ['https://${B}.s3.amazonaws.com/queue.yaml', {B: !Ref Bucket}]", "queue.yaml"),
        ("!Join ['/', ['https://s3.amazonaws.com', !Ref Bucket, a, queue.yaml]]", "a/queue.yaml"),
        (f"!Sub {HOST}/${{Prefix}}queue.yaml", "templates/parts/queue.yaml"),
        ("!If [Home, !Sub '${Bucket}/queue.yaml', !Sub '${Prefix}/queue.yaml']", "queue.yaml"),
    ],
)
def test_a_url_is_followed(write, tmp_path, url, child):
    write(child, CHILD)
    assert found_in(write("templates/main.yaml", PARENT % url), root=tmp_path) == FOLLOWED


@pytest.mark.parametrize(
    "url",
    [
        "https://other.s3.amazonaws.com/templates/queue.yaml",
        "'{{resolve:ssm:/shop/templates/queue.yaml}}'",
        f"!Sub {HOST}/${{Prefix}}submodules/other/templates/queue.yaml",
        f"!Sub {HOST}/${{Prefix}}templates/main.yaml",
        f"!Sub {HOST}/${{Prefix}}elsewhere/unrelated.yaml",
        f"!Sub {HOST}/${{Prefix}}../templates/queue.yaml",
        f"!Sub {HOST}/${{Prefix}}templates/link.yaml",
        f"!Sub {HOST}/${{Prefix}}.yaml",
    ],
)
def test_a_url_is_not_followed(write, tmp_path, url):
    write("project/templates/queue.yaml", CHILD)
    write("project/templates/unrelated.yaml", CHILD.replace("Delay:", "Wait:"))
    (tmp_path / "project/templates/link.yaml").symlink_to(write("outside.yaml", CHILD))
    path = write("project/templates/main.yaml", PARENT % url)
    assert found_in(path, root=tmp_path / "project") == NOT_FOLLOWED


def test_a_followed_template_is_no_root_and_is_named_once(write, heatc):
    write("templates/queue.yaml", CHILD)
    write("templates/main.yaml", PARENT % USUAL), write("templates/other.yaml", PARENT % USUAL)
    done = heatc("check", "--format", "json")
    summary = json.loads(done.out)["summary"]
    assert (summary["stacks"], summary["assumed"]) == (2, {"urls": ["templates/queue.yaml"]})
    assert done.err.count("followed computed URLs") == 1
    assert heatc("check", "--changed", "templates/queue.yaml").status == 1


def test_following_can_be_switched_off(write, heatc):
    write("templates/queue.yaml", CHILD)
    write("templates/main.yaml", PARENT % USUAL), write("templates/other.yaml", PARENT % USUAL)
    assert "0 errors, 1 warning" in heatc("check", "--no-guess-urls").err
    write("heatc.toml", "guess_urls = false")
    assert "0 errors, 1 warning" in heatc("check").err


def test_the_names_in_each_arm_of_conditional_parameters_are_checked(write):
    write("queue.yaml", CHILD)
    template = """
        Conditions:
          Home: !Equals [!Ref AWS::Partition, aws]
        Resources:
          Jobs:
            Type: AWS::CloudFormation::Stack
            Properties:
              TemplateURL: queue.yaml
              Parameters: !If
                - Home
                - {Delay: '1'}
                - %s
    """
    assert found_in(write("main.yaml", template % "{Delay: '2'}")) == []
    misspelt = found_in(write("main.yaml", template % "{Delai: '2'}"))
    assert misspelt == [(11, "warning", "unknown-property")]
    assert found_in(write("main.yaml", template % "{}")) == [(8, "warning", "missing-parameter")]
