import pytest

from songwreck.cli import main


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("analyse song.mp3", "Did you mean analyze?"),
        ("help", "Did you mean --help?"),
        ("play", "Name a mode first: songwreck play island|"),
        ("play iland", "Did you mean island?"),
        ("render -o a.png", "Name a mode first"),
        ("render ride", "Give --output or -o."),
        ("play ride --seed", "Give --seed a value. See `songwreck play ride --help`."),
        ("play ride --dificulty hard", "Did you mean --difficulty?"),
        ("play evolve --listen", "Only fortress and island"),
        ("play ride --custom-ears", "does not work with ride"),
        ("analyze a.mp3 --live --plot a.png", "do not go with --live"),
        ("sound render step -o a.wav --seconds 0", "--seconds must be from"),
        ("library ad a.mp3", "Did you mean add?"),
        ("lab a b", "There is no place for b."),
    ],
)
def test_wrong_usage_gets_one_line_that_says_what_to_do(line, told, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert main(line.split()) == 2
    out, error = capsys.readouterr()
    [message] = error.splitlines()
    assert told in message
    assert (out, list(tmp_path.iterdir())) == ("", [])


@pytest.mark.parametrize(("mode", "refuses"), [("island", False), ("ride", True)])
def test_help_says_whether_a_mode_can_listen(mode, refuses, capsys):
    assert main(["play", mode, "--help"]) == 0
    [line] = [line for line in capsys.readouterr().out.splitlines() if "--listen" in line]
    assert ("Not in this mode" in line) == refuses
