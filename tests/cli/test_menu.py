import sys

import pytest

from songwreck.cli import main


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="other systems always have a display")
def test_with_no_display_the_menu_says_so_after_any_bad_path(monkeypatch, capsys, tmp_path):
    monkeypatch.delenv("DISPLAY", raising=False)
    assert main([str(tmp_path / "gone.mp3")]) == 1
    bad_path, no_display = capsys.readouterr().err.splitlines()
    assert "gone.mp3: no such file" in bad_path
    assert no_display.startswith("There is no display")
