"""The words that generated texts are made of."""

from typing import NamedTuple

from processing_reghnt.text import terms


def listed(text: str) -> tuple[str, ...]:
    """The items of a list with commas."""
    return tuple(item.strip() for item in text.split(","))


class Vocabulary(NamedTuple):
    """The fillers of one domain. Verbs are in the past tense; `limit` bounds a single number."""

    agents: tuple[str, ...]
    places: tuple[str, ...]
    regions: tuple[str, ...]
    entities: tuple[str, ...]
    attributes: tuple[str, ...]
    observe: tuple[str, ...]
    gain: tuple[str, ...]
    lose: tuple[str, ...]
    give: tuple[str, ...]
    receive: tuple[str, ...]
    limit: int


HISTORY = Vocabulary(
    agents=listed(
        """the king, the queen, the duke, the general, the admiral, the governor, the emperor,
        the sultan, the bishop, the rebels, the French, the Swedes, the Ottomans, the Dutch,
        the Spanish, the Russians, the Venetians, the Portuguese, the Mongols, the Romans"""
    ),
    places=listed(
        """Vienna, Lisbon, Prague, Naples, Warsaw, Riga, Cairo, Antwerp, Seville, Genoa, Bremen,
        Krakow, Tunis, Dublin, Lyon, Ghent, Malta, Crete, Bergen, Toledo"""
    ),
    regions=listed("the empire, the kingdom, the republic, the league, the alliance"),
    entities=listed(
        """soldiers, archers, horses, ships, cannons, prisoners, knights, sailors, settlers,
        workers, muskets, wagons, officers, merchants, volunteers, guards"""
    ),
    attributes=listed(
        """Polish, Irish, Greek, Swiss, Danish, Persian, Scottish, Saxon, Hungarian, Italian,
        foreign, local, royal, veteran"""
    ),
    observe=listed("had, kept, held"),
    gain=listed("gained, acquired, captured, gathered"),
    lose=listed("lost, abandoned, gave up"),
    give=listed("sent, gave, transferred"),
    receive=listed("received, took, obtained"),
    limit=20_000,
)

FOOTBALL = Vocabulary(
    agents=listed(
        """the Bears, the Lions, the Packers, the Giants, the Eagles, the Jets, the Ravens,
        the Colts, the Broncos, the Saints, the quarterback, the rookie, the captain,
        the tight end, the fullback"""
    ),
    places=listed(
        """Dallas, Miami, Seattle, Atlanta, Houston, Buffalo, Oakland, Cleveland, Arizona,
        Carolina, Tennessee, Pittsburgh"""
    ),
    regions=listed("the division, the conference, the league"),
    entities=listed("yards, points, touchdowns, passes, tackles, catches, sacks, field goals"),
    attributes=listed("first-half, second-half, overtime, home, road, playoff, preseason"),
    observe=listed("had, held"),
    gain=listed("gained, added, recorded, earned"),
    lose=listed("lost, forfeited"),
    give=listed("gave, handed"),
    receive=listed("took, received"),
    limit=60,
)


MONTHS = tuple(map(str.title, terms.MONTHS))

NOUNS = listed(
    """apple, anchor, barley, basket, bridge, bronze, cabin, candle, canyon, castle, cedar, cellar,
    circle, cloud, coal, copper, coral, cotton, desert, eagle, engine, falcon, feather, forest,
    garden, glass, granite, hammer, harbor, honey, island, ivory, jacket, ladder, lantern, lemon,
    linen, maple, marble, meadow, mirror, needle, ocean, olive, orchard, paper, pearl, pepper,
    piano, rabbit, ribbon, river, saddle, salt, shadow, silver, spider, stone, sugar, temple,
    thunder, tiger, timber, tower, tunnel, valley, velvet, wagon, wheat, window, winter, wool"""
)
