"""The updates that AWS's guide rules out. Each has a near twin that is allowed."""

import pytest
from preview_support import preview_of

INDEX = "{IndexName: %s, KeySchema: [{AttributeName: id, KeyType: HASH}], Projection: %s}"
ALL = "{ProjectionType: ALL}"


def table(indexes):
    return (
        "BillingMode: PAY_PER_REQUEST, KeySchema: [{AttributeName: id, KeyType: HASH}], "
        "AttributeDefinitions: [{AttributeName: id, AttributeType: S}], "
        f"GlobalSecondaryIndexes: [{indexes}]"
    )


ONE, TWO, THREE = (INDEX % (name, ALL) for name in ("one", "two", "three"))
MODEL = "Name: Order, ContentType: «application/json¦text/plain», RestApiId: "
WORKSPACE = "DirectoryId: d-0123456789, BundleId: wsb-0123456«7¦8», UserName: "
CASES = [
    ("KMS::Key", "KeyUsage: SIGN_VERIFY, KeySpec: RSA_«2048¦4096»", "`KeySpec` is immutable"),
    ("KMS::Key", "Enabled: true«¦, MultiRegion: true»", "`MultiRegion` is immutable"),
    ("KMS::Key", "Enabled: true«¦, MultiRegion: false, KeySpec: SYMMETRIC_DEFAULT»", None),
    ("EC2::Volume", "Size: 8, AvailabilityZone: eu-west-1«a¦b»", "`AvailabilityZone` is imm"),
    ("EC2::Volume", "Size: «20¦8», AvailabilityZone: eu-west-1a", "`Size` cannot shrink"),
    ("EC2::Volume", "Size: «8¦20», AvailabilityZone: eu-west-1a", None),
    ("WorkSpaces::Workspace", WORKSPACE + "ada", "`BundleId` is immutable"),
    ("WorkSpaces::Workspace", WORKSPACE + "«ada¦bob»", None),
    ("DynamoDB::Table", table(f"{ONE}«¦, {TWO}, {THREE}»"), "only one global secondary index"),
    ("DynamoDB::Table", table(f"«{ONE}¦{TWO}»"), "only one global secondary index"),
    ("DynamoDB::Table", table(f"«{ONE}¦{TWO}, {ONE}»"), None),
    ("DynamoDB::Table", table(INDEX % ("one", "{ProjectionType: «ALL¦KEYS_ONLY»}")), "Projection"),
    ("OpenSearchService::Domain", "IPAddressType: «dualstack¦ipv4»", "changed back"),
    ("OpenSearchService::Domain", "IPAddressType: «ipv4¦dualstack»", None),
    ("ApiGateway::Model", MODEL + "abc", "`RestApiId` and `Name` stay the same"),
    ("ApiGateway::Model", MODEL + "«abc¦def»", None),
    ("DocDB::DBCluster", "DBClusterIdentifier: shop, MasterUsername: «ada¦bob»", "stays the same"),
    ("DocDB::DBCluster", "MasterUsername: «ada¦bob»", None),
    ("Athena::NamedQuery", "Name: all, Database: shop, QueryString: SELECT «1¦2»", None),
]


def refusals(heatc, folder, type_name, properties):
    text = f"Resources:\n  Thing:\n    Type: AWS::{type_name}\n    Properties: {{{properties}}}\n"
    status, found = preview_of(heatc, {"main.yaml": text}, folder, compiling=["--target", "aws"])
    return status, found["refusals"]


@pytest.mark.parametrize(("type_name", "properties", "reason"), CASES)
def test_an_update_is_refused_or_not(heatc, tmp_path, type_name, properties, reason):
    status, found = refusals(heatc, tmp_path, type_name, properties)
    if reason is None:
        assert (status, found) == (0, [])
    else:
        assert (status, [reason in one["reason"] for one in found]) == (1, [True])


def test_a_name_that_may_have_to_be_unique_is_only_a_possible_refusal(heatc, tmp_path):
    properties = "Name: jobs, Type: «SPARK¦HIVE», ReleaseLabel: emr-7.1.0"
    status, found = refusals(heatc, tmp_path, "EMRServerless::Application", properties)
    assert (status, [one["certain"] for one in found]) == (0, [False])
