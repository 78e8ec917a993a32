"""The fifteen cats, and the story of each."""

from functools import partial

from parlour.core.i18n import N_
from parlour.games.chabyrinthe.view.pieces import portrait
from parlour.games.chabyrinthe.view.words import CAT_NAMES
from parlour.learn.album import Album, Keepsake

_STORIES = (
    N_("Minou wears a bell, so the mice always hear him coming. They think it is very polite."),
    N_("Pompon once hid in a basket of wool. She came out with a hat, and won't say how."),
    N_("Biscotte sleeps on the baker's roof, right over the oven. She used to be white."),
    N_("Zigzag has never walked in a straight line. He is always late, but he sees the sights."),
    N_("Plume found a feather, and is looking for the bird who lost it. Only to give it back."),
    N_("Moka dipped her nose in a cup of coffee, just once. She has been awake since Tuesday."),
    N_("Pirate sailed across the great puddle in a shoe. Under the patch, his eye is fine."),
    N_("Caramel couldn't choose a colour, so she took three. She does the same with suppers."),
    N_("Sardine has carried the same fish around all week. By now they are friends."),
    N_("Nuage dreams that he is fast asleep. It is tiring work, so afterwards he has a nap."),
    N_("Filou knows nothing about your missing sock. Or about the other forty behind the chimney."),
    N_("Duchesse has a crown, pearls and a velvet cushion. She sleeps in the box they came in."),
    N_("Pacha has sat on every book in the library. He finds the thick ones the most interesting."),
    N_("Domino dresses up to sing on the roof. The neighbours love it: they throw him slippers."),
    N_("Minuit goes out last, to light the moon. If you see two stars blink, say good night."),
)

ALBUM = Album(
    N_("The cats"),
    [
        Keepsake(name.lower(), name, story, partial(portrait, number))
        for number, (name, story) in enumerate(zip(CAT_NAMES, _STORIES, strict=True))
    ],
    closed=N_("Take {name} home to open this page."),
)
