from songwreck.cli import main


def test_listening_to_a_ride_is_a_usage_error(capsys):
    assert main(["play", "ride", "--listen"]) == 2
    assert capsys.readouterr().err.startswith("--listen does not work with ride")
