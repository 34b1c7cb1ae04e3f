"""Scripts as diffs by lines, and the secrets in them."""

import json

from preview_support import change, compile_pair, preview_of

SECRET = "swordfish"
HIDDEN = f"parameters: {{word: {{type: string, hidden: true, default: {SECRET}}}}}\n"


def filled(template):
    call = {"str_replace": {"template": template, "params": {"$W": {"get_param": "word"}}}}
    return json.dumps(call, ensure_ascii=False)


def config(value, parameters=HIDDEN):
    resource = f"{{type: OS::Heat::SoftwareConfig, properties: {{config: {value}}}}}"
    return f"{parameters}resources: {{it: {resource}}}"


def lines_of(heatc, tmp_path, files, address="it"):
    """The diff, once no format has shown a secret."""
    plans = compile_pair(heatc, files, tmp_path, "--embed-secrets")
    shown = [heatc("diff", *plans, "--format", one).out for one in ("json", "text", "markdown")]
    assert SECRET not in "".join(shown)
    return change(json.loads(shown[0]), address)["differences"][0]["lines"]


def test_only_what_is_near_a_change_is_shown(heatc, tmp_path):
    script = "\\n".join(["«a¦A»", *"bcdefghij", "«¦new\\n»k"])
    plans = compile_pair(heatc, {"main.yaml": config(f'"{script}"', "")}, tmp_path)
    assert [
        line.removeprefix(" " * 8) for line in heatc("diff", *plans).out.splitlines()[1:12]
    ] == [
        "    config: (forces replacement)",
        *("@@ -1,3 +1,3 @@", "-a", "+A", " b", " c"),
        *("@@ -9,3 +9,4 @@", " i", " j", "+new", " k"),
    ]


def test_only_the_secret_is_masked(heatc, tmp_path):
    main = config(filled("#!/bin/sh\nlogin -p $W «a¦b»\nrun\n"))
    assert lines_of(heatc, tmp_path, {"main.yaml": main}) == [
        *("@@ -1,3 +1,3 @@", " #!/bin/sh", "-login -p ****** a", "+login -p ****** b", " run")
    ]


def test_an_edit_right_before_a_secret(heatc, tmp_path):
    main = config(filled("one\nlogin «ann¦bob» $W\n"))
    lines = lines_of(heatc, tmp_path, {"main.yaml": main})
    assert lines[2:] == ["-login ann ******", "+login bob ******"]


def test_a_new_secret_marks_its_line(heatc, tmp_path):
    main = config(filled("one\nPW=$W\n"), HIDDEN.replace(SECRET, f"{SECRET}«1¦2»"))
    assert lines_of(heatc, tmp_path, {"main.yaml": main})[1:] == [
        *(" one", "-PW=******", "+PW=******")
    ]


def test_a_value_that_only_one_side_hides(heatc, tmp_path):
    for hidden in ("«false¦true»", "«true¦false»"):
        parameters = HIDDEN.replace("true", hidden).replace(SECRET, f"{SECRET}«1¦2»")
        lines = lines_of(heatc, tmp_path, {"main.yaml": config(filled("one\nPW=$W\n"), parameters)})
        assert sorted(line[1:] for line in lines[2:]) == ["******", "PW=******"]


def test_a_secret_that_is_also_spelt_out(heatc, tmp_path):
    main = config(filled(f"A=$W\nB={SECRET} «1¦2»\n"))
    assert lines_of(heatc, tmp_path, {"main.yaml": main})[2:] == ["-B=****** 1", "+B=****** 2"]


def test_a_script_that_is_secret_as_a_whole(heatc, tmp_path):
    parameters = HIDDEN.replace(SECRET, f'"{SECRET}\\n«a¦b»"')
    assert not lines_of(heatc, tmp_path, {"main.yaml": config("{get_param: word}", parameters)})


def test_a_script_that_goes_into_a_hidden_parameter(heatc, tmp_path):
    script = filled(f"A=$W\nB={SECRET}«1¦2»\n")
    passing = f"resources: {{inner: {{type: inner.yaml, properties: {{word: {script}}}}}}}"
    files = {
        "main.yaml": HIDDEN.replace(SECRET, "other") + passing,
        "inner.yaml": config(filled("start\n$W\nend «1¦2»"), HIDDEN.replace(SECRET, "none")),
    }
    assert lines_of(heatc, tmp_path, files, "inner/it")[1:] == [
        *(" start", "-******", "-end 1", "+******", "+end 2")
    ]


def test_what_the_cloud_gives_is_described(heatc, tmp_path):
    main = """
        resources:
          net: {type: OS::Neutron::Net}
          word: {type: OS::Heat::RandomString}
          it:
            type: OS::Heat::SoftwareConfig
            properties:
              config: {list_join: ["\\n", [{get_resource: net}, «a¦b», {get_attr: [word, value]}]]}
    """
    assert lines_of(heatc, tmp_path, {"main.yaml": main})[1:] == [
        *(" <id of net>", "-a", "+b", " <value of word>")
    ]


def test_user_data_on_aws_is_decoded(heatc, tmp_path):
    for last in ("end", "${Word}"):
        main = f"""
            Parameters: {{Word: {{Type: String, NoEcho: true, Default: {SECRET}}}}}
            Resources:
              it:
                Type: AWS::EC2::Instance
                Properties:
                  ImageId: ami-12345678
                  UserData: {{Fn::Base64: {{Fn::Sub: "«a¦b»\\n{last}"}}}}
        """
        plans = compile_pair(heatc, {"main.yaml": main}, tmp_path, "--target", "aws")
        shown = heatc("diff", *plans).out.split()
        assert shown[shown.index("-a") :][:3] == ["-a", "+b", last.replace("${Word}", "******")]


def test_a_script_cannot_leave_its_block_or_fill_a_comment(heatc, tmp_path):
    script = "«¦````\\n\\e[31m\\n" + "x\\n" * 500 + "»end\\nend"
    files = {"main.yaml": config(f'"{script}"', "")}
    markdown = heatc("diff", *compile_pair(heatc, files, tmp_path), "--format", "markdown").out
    assert "    `````diff\n" in markdown and "\x1b" not in markdown
    assert "… and 445 more lines" in markdown
    assert (
        len(change(preview_of(heatc, files, tmp_path)[1], "it")["differences"][0]["lines"]) == 505
    )
