import pytest

from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.paragraphs import Paragraph


@pytest.mark.parametrize(("text", "glue"), [("A fairly long title", " "), ("Onelongwordwithnogap", "")])
def test_a_long_title_goes_on_to_a_second_line_even_if_it_has_no_spaces(text, glue):
    paragraph = Paragraph(Node("sheet"), Box(0, 0, 140, 52), 20)
    paragraph.set(text)
    assert glue.join(line.node.node().text for line in paragraph.lines) == text
