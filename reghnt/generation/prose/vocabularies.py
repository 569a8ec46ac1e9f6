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

FIRST_NAMES = listed(
    """Aaron, Adam, Alex, Andre, Ben, Brandon, Brian, Carlos, Chad, Chris, Daniel, David, Derek,
    Drew, Eric, Frank, Greg, Henry, Isaac, Jason, Jay, Jeff, Joe, John, Josh, Kevin, Kyle, Larry,
    Marcus, Mark, Matt, Michael, Mike, Nate, Nick, Paul, Peter, Phil, Randy, Ray, Rob, Ryan, Sam,
    Shaun, Steve, Thomas, Tim, Tony, Travis, Victor"""
)
SURNAMES = listed(
    """Adams, Allen, Bailey, Baker, Barber, Bell, Bennett, Brooks, Bryant, Campbell, Carter, Clark,
    Coleman, Collins, Cooper, Davis, Dawson, Edwards, Evans, Fisher, Foster, Garcia, Gibson, Gordon,
    Graham, Grant, Hall, Hansen, Harris, Hayes, Henderson, Holmes, Howard, Jackson, Jenkins,
    Johnson, Jones, Kaminski, Keller, Kowalczyk, Lewis, Lindgren, Marshall, Martin, McCoy, Miller,
    Mitchell, Moore, Morgan, Murray, Nelson, Novak, Okafor, Owens, Palmer, Parker, Porter, Reed,
    Rivera, Roberts, Russo, Sanders, Schmidt, Smith, Stewart, Sullivan, Taylor, Tucker, Turner,
    Walker, Ward, Watson, Williams, Wilson, Wright, Young, Zimmer"""
)
TEAMS = listed(
    """Arizona Cardinals, Atlanta Falcons, Baltimore Ravens, Buffalo Bills, Carolina Panthers,
    Chicago Bears, Cincinnati Bengals, Cleveland Browns, Dallas Cowboys, Denver Broncos,
    Detroit Lions, Green Bay Packers, Houston Texans, Indianapolis Colts, Jacksonville Jaguars,
    Kansas City Chiefs, Miami Dolphins, Minnesota Vikings, New England Patriots, New Orleans Saints,
    New York Giants, Oakland Raiders, Philadelphia Eagles, Pittsburgh Steelers, San Diego Chargers,
    Seattle Seahawks, Tampa Bay Buccaneers, Tennessee Titans"""
)
COUNTRIES = listed(
    """France, Germany, Spain, Italy, Poland, Sweden, Norway, Russia, Turkey, Greece, India, China,
    Japan, Brazil, Mexico, Canada, Egypt, Nigeria, Kenya, Peru, Chile, Vietnam, Portugal, Austria,
    South Africa, New Zealand, Sri Lanka, South Korea, Saudi Arabia, Ireland, Belgium, Iran"""
)
STATES = listed(
    """Ohio, Texas, Florida, Oregon, Nevada, Georgia, Michigan, Iowa, Utah, Maine, Alabama, Kansas,
    Colorado, Arizona, Vermont, New Mexico, North Carolina, South Dakota, Rhode Island, Montana"""
)
PLACES = HISTORY.places + listed(
    """Smolensk, Utrecht, Belgrade, Cordoba, Aleppo, Mandalay, Quebec, Tangier, Breda, Kalmar,
    Verona, Nanjing, Lahore, Cusco, Narva, Buda, Calais, Porto, San Marco, Port Royal, Tabriz"""
)
