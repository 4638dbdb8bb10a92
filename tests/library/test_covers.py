import subprocess

from PIL import Image

from songwreck.library.covers import cover_of
from tests.rigs import require
from tests.worlds import write_tune


def test_the_picture_in_a_song_comes_before_its_folders_and_a_damaged_one_is_none(tmp_path):
    require("ffmpeg")
    plain, tagged = write_tune(tmp_path / "plain.wav", seconds=1), tmp_path / "tagged.mp3"
    Image.new("RGB", (90, 60), "red").save(tmp_path / "art.png")
    inputs = ["-i", plain, "-i", tmp_path / "art.png", "-map", "0", "-map", "1", "-c:v", "copy"]
    subprocess.run(["ffmpeg", "-v", "error", *inputs, tagged], check=True)
    (tmp_path / "cover.jpg").write_text("not a picture")
    assert cover_of(plain, 8) is None

    Image.new("RGB", (50, 50), "blue").save(tmp_path / "Folder.png")
    assert [cover_of(song, 8).getpixel((7, 7)) for song in (tagged, plain)] == [(255, 0, 0), (0, 0, 255)]
