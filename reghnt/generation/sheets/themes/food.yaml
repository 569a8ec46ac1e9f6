bakery:
  firm: Bakery|Bakehouse|Breads
  income: [Bread sales|Bread, Cakes and pastries|Patisserie, Wholesale|Trade sales, Coffee|Hot drinks, Celebration cakes|Custom orders]
  costs: [Flour|Flour and grains, Dairy and eggs, Packaging|Bags and boxes, Bakers' wages, Oven repairs, Van fuel, Market pitch fees]
  fields:
    product: [category, Product|Item|Line, [Sourdough, Baguette, Croissant, Rye loaf, Cinnamon bun, Focaccia, Brownie, Scone, Bagel, Carrot cake, Sausage roll, Brioche], of|for]
    baked: [count, Baked*|Units baked|Production, 200, 6000, bake|make]
    unsold: [count, Unsold*|Leftovers|Units wasted, 5, 180, waste]
    price: [price, Price|Unit price|Each*, 1.5, 7]
    standing: [flag, Standing order, standing, one-off]
  tables: [product takings baked unsold price margin, store takings customers basket staff waste]
  lists:
    - [order|wholesale order, place|take, orderno ordered customer product qty price total standing paid driver]
    - [sale|transaction, make, sold store product qty price total method shift]

restaurant:
  firm: Kitchen|Bistro|Grill|Restaurants
  income: [Food sales|Food, Drink sales|Beverages|Bar, uk=Takeaway|us=Takeout, Private dining|Events, Delivery apps]
  costs: [Food purchases|Ingredients, Wine and spirits, Kitchen wages, Front of house wages|FOH wages, Linen and laundry, Delivery commission, Breakages, Music licence]
  fields:
    dish: [category, Dish|Menu item|Item, [Ribeye steak, Fish and chips, Caesar salad, Mushroom risotto, Lamb curry, Cheeseburger, Pad thai, Margherita pizza, Sea bass, Tiramisu, Onion soup, Roast chicken], of|for]
    covers: [count, Covers|Diners|Guests served, 300, 5000, serve]
    portions: [count, Portions sold|Portions|Plates, 30, 900, sell|serve]
    foodcost: [percent, Food cost %|Food cost ratio, 22, 40]
    menu: [price, Menu price|Price, 7, 34]
    server: [person, Server|Waiter|Served by*, people, served by|taken by]
    sitting: [category, Service|Sitting|Meal, [Lunch, Dinner, Brunch, Breakfast, Late night], at|for]
    seating: [category, Section|Seating area, [Terrace, Bar, Main room, Garden, Upstairs], in|at]
    bill: [money, Bill|us=Check total|Total|Spend; takings, 25, 380, take|spend]
  tables: [dish takings portions menu foodcost rating, branch revenue covers basket wages foodcost rating manager, server takings covers basket complaints]
  lists:
    - [bill|table|check, serve|take, receiptno date server bill sitting guests tip seating method]
    - [reservation|booking, make|take, date buyer sitting guests bookstatus seating deposit source]

brewery:
  firm: Brewing|Brewery|Ales
  income: [Keg sales|Draught, Cans and bottles|Packaged beer, Taproom, Brewery tours, Contract brewing, Merchandise]
  costs: [Malt, Hops, Cans and labels, uk=Beer duty|us=Excise tax, Water and effluent, Keg rental, CO2 and chemicals, Festival fees]
  fields:
    beer: [category, Beer|Product|Brew, [Pale Ale, IPA, Stout, Pilsner, Porter, Wheat Beer, Amber Ale, Sour, Session Bitter, Saison], of|for]
    litres: [count, uk=Litres|us=Barrels|Volume (hl)|Volume brewed, 200, 9000, brew|produce]
    abv: [percent, ABV|Strength|Alcohol %, 3, 9]
    kegs: [count, Kegs|Casks|Qty, 1, 20, sell|deliver]
    kegprice: [price, Price per keg|Keg price|Unit price, 70, 160]
    batch: [id, Batch|Batch no.|Gyle, B|G]
    brewed: [date, Brew date|Brewed|Date, brew]
    brewer: [person, Brewer|Brewed by*, people, by|brewed by]
    tank: [category, Tank|Fermenter|Vessel, [FV1, FV2, FV3, FV4, FV5], in|from]
  tables: [beer revenue litres abv kegprice margin, channel revenue litres orders margin]
  lists:
    - [batch|brew, brew, batch brewed beer litres brewer tank abv cost passed]
    - [delivery|order, make|send, invoiceno date customer beer kegs kegprice total paid town driver]

catering:
  held_out: yes
  firm: Catering|Events Catering|Feasts
  income: [Weddings, Corporate lunches, Private parties, Bar service, Equipment hire]
  costs: [Ingredients, Agency staff|Casual staff, Crockery hire, Refrigerated van, Kitchen rental, Disposables, Tastings]
  fields:
    event: [category, Event type|Occasion|Function, [Wedding, Conference, Birthday, Funeral, Gala dinner, Product launch, Barbecue, Christmas party], for]
    menu: [category, Menu|Service style, [Buffet, Canapés, Three course, Street food, Afternoon tea], with]
    heads: [count, Guests|Head count|Covers, 15, 240, serve|cater for]
    perhead: [price, Price per head|Per head*|Rate, 14, 85]
    meals: [count, Meals served|Meals, 200, 6000, serve]
    chef: [person, Chef|Lead chef, people, led by|cooked by]
  tables: [event revenue meals bookings perhead margin, chef takings meals jobs rating]
  lists:
    - [event|function|booking, cater|book, bookingno date event heads perhead charge menu chef town paid]

coffee shop:
  firm: Coffee|Café|Roasters|Espresso Bar
  income: [Coffee sales|Hot drinks, Cold drinks, Food|Sandwiches and snacks, Retail beans, Gift cards]
  costs: [Coffee beans|Green coffee, Milk, Cups and lids, Barista wages, Machine servicing, Syrups, Loyalty scheme]
  fields:
    drink: [category, Drink|Item|Beverage, [Latte, Flat white, Americano, Cappuccino, Espresso, Mocha, Chai, Cold brew, Hot chocolate, Matcha, Tea], of|for]
    size: [category, Size|Cup size, [Small, Medium, Large], in size]
    cups: [count, Cups sold|Cups|Drinks sold, 150, 5000, sell|serve]
    price: [price, Price|Unit price, 2.2, 5.8]
    few: [count, Qty|Quantity|Cups, 1, 5, sell]
    barista: [person, Barista|Served by*|Cashier, people, by|served by]
    loyalty: [flag, Loyalty card|Loyalty, loyalty, non-loyalty]
  tables: [drink takings cups price margin, store takings cups basket staff rating]
  lists:
    - [sale|order, make|take, receiptno sold drink size few price total barista method loyalty store]

butcher:
  firm: Butchers|Meats|Fine Meats
  income: [Counter sales, Restaurant trade, Meat boxes, Pies and deli, Butchery classes]
  costs: [Carcasses|Meat purchases, Refrigeration, Casings and spices, Knife sharpening, Waste collection, Wrapping]
  fields:
    cut: [category, Cut|Product|Item, [Sirloin, Mince, Pork belly, Lamb chops, Sausages, Bacon, Chicken thighs, Brisket, Venison, Gammon, Short ribs], of]
    kilos: [volume, Weight (kg)|Kg sold*|Kilos, 1, 60, sell]
    perkilo: [price, Price per kg|Price/kg*|Rate, 6, 42]
    yield: [percent, Yield|Cutting yield, 55, 85]
    farm: [name, Farm|Producer|Supplier, companies, from]
    organic: [flag, Organic|Free range, organic, non-organic]
  tables: [cut takings kilos perkilo yield margin waste, farm outlay kilos orders punctual]
  lists:
    - [order|sale, take, orderno date customer cut kilos perkilo total organic paid]

winery:
  firm: Vineyards|Estate Wines|Cellars
  income: [Cellar door|Tasting room, Wine club, Distributor sales, Export sales, Grape sales, Vineyard weddings]
  costs: [Barrels, Bottles and corks, Harvest labour, Vine sprays, Trellising, Lab analysis, Bonded storage]
  fields:
    grape: [category, Variety|Grape|Varietal, [Chardonnay, Pinot Noir, Merlot, Riesling, Syrah, Sauvignon Blanc, Malbec, Grenache, Viognier, Tempranillo], of]
    block: [category, Block|Parcel|Vineyard, [Hilltop, Creek, Home Block, Old Vines, Terrace, Long Row], from|in]
    tonnes: [volume, Tonnes|Tons harvested|Crop (t), 1, 45, harvest|pick]
    brix: [score, Brix|Sugar level, 19, 27]
    cases: [count, Cases|Cases sold, 40, 3500, sell|ship]
    bottle: [price, Bottle price|Price per bottle|RRP, 9, 65]
    picked: [date, Harvest date|Picked|Date, pick|harvest]
    byhand: [flag, Hand picked, hand-picked, machine-picked]
  tables: [grape revenue cases tonnes bottle brix, country revenue cases margin]
  lists:
    - [pick|load, bring in|log, picked block grape tonnes brix cost byhand manager]

food factory:
  firm: Foods|Snacks|Provisions
  income: [Branded products, Own label|Private label, Food service, Co-packing]
  costs: [Raw ingredients, Film and cartons, Line operators, Cold storage, Hygiene, Listing fees, Trade promotions, Haulage]
  fields:
    range: [category, Range|Product group|Category, [Crisps, Soups, Sauces, Ready meals, Cereal bars, Frozen desserts, Dips, Pickles, Biscuits], of|in]
    line: [category, Line|Production line, [Line 1, Line 2, Line 3, Line 4, Line 5, Line 6], "on|from"]
    cases: [count, Cases produced|Output|Cases, 400, 24000, produce|pack]
    rejects: [count, Rejects|Rejected cases, 0, 260, reject]
    downtime: [count, Downtime (min)|Downtime|Minutes lost, 0, 190, lose]
    oee: [percent, OEE|Line efficiency, 52, 92]
    lot: [id, Lot|Lot no.|Run ID, L|LOT]
  tables: [range revenue cases margin waste, line cases rejects downtime oee staff]
  lists:
    - [run|production run|batch, make|log, lot date line cases range shift rejects downtime manager passed]
