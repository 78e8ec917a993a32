import pytest

from parlour.ui.keys import Key


@pytest.mark.parametrize(
    ("layout", "key", "name"),
    [
        ("American", Key("z", "KeyZ", control=True), "ctrl+z"),
        ("caps lock", Key("J", "KeyJ"), "j"),
        ("Russian", Key("я", "KeyZ", control=True), "ctrl+z"),
        ("Russian", Key("Я", "KeyZ", control=True, shift=True), "ctrl+shift+z"),
        ("Russian", Key(".", "Slash"), "/"),
        ("Greek", Key("κ", "KeyK"), "k"),
        ("Arabic", Key("ظ", "Slash"), "/"),
        ("German", Key("z", "KeyY", control=True), "ctrl+z"),
        ("German", Key("/", "Digit7", shift=True), "/"),
        ("French", Key("é", "Digit2"), "2"),
        ("French", Key("w", "KeyZ", control=True), "ctrl+w"),
        ("Dvorak", Key(";", "KeyZ", control=True), "ctrl+;"),
        ("Dvorak", Key("z", "Slash", control=True), "ctrl+z"),
        ("Polish", Key("ż", "KeyZ", control=True, alt=True), ""),
        ("Brazilian", Key("/", "KeyQ", control=True, alt=True), "/"),
        ("any", Key("ArrowLeft", "ArrowLeft", alt=True), ""),
        ("any", Key(" ", "Space"), " "),
    ],
)
def test_a_shortcut_goes_by_its_label_or_else_by_its_place(layout, key, name):
    assert key.name == name, layout
