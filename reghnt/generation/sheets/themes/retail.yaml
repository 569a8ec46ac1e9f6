bookshop:
  firm: Books|Booksellers|Bookshop
  income: [New books, Second-hand books|Used books, Cards and gifts, Author events, School orders]
  costs: [Book purchases, Booksellers' wages, Returns freight, Window displays, Shrinkage|Stock losses, Till system]
  fields:
    genre: [category, Genre|Section|Subject, [Fiction, Crime, Poetry, Children's, Cookery, History, Science, Art, Self-help, Graphic novels, Travel], in|from]
    format: [category, Format|Binding, [Paperback, Hardback, Audiobook, E-book], in]
    copies: [count, Copies|Copies sold|Qty, 1, 30, sell]
    cover: [price, Cover price|RRP|List price, 6, 35]
    publisher: [name, Publisher|Distributor, companies, from|published by]
    signed: [flag, Signed|Signed copy, signed, unsigned]
  tables: [genre takings units stock returns margin, publisher outlay units returns discount]
  lists:
    - [sale|order, make, sold genre format copies cover total publisher signed method]

clothing:
  firm: Apparel|Clothing|Outfitters|Boutique
  income: [Womenswear, Menswear, Kidswear|Children's wear, Footwear, Accessories, Alterations]
  costs: [Fabric and trims, Store wages, Markdowns, Photo shoots, Returns handling, Import duty, Shop fitting, Influencers]
  fields:
    garment: [category, Product|Style|Item|Garment, [Jeans, T-shirt, Hoodie, Dress, Blazer, Raincoat, Trainers, Scarf, Skirt, Cardigan, Boots, Shorts], of|for]
    colour: [category, uk=Colour|us=Color|Shade, [Black, Navy, White, Olive, Red, Grey, Camel], in]
    size: [category, Size, [XS, Small, Medium, Large, XL], in size|in]
    sellthrough: [percent, Sell-through|Sell-through rate, 35, 95]
    returnrate: [percent, Return rate|Returns %, 3, 32]
    few: [count, Qty|Units|Pieces, 1, 6, sell]
  tables: [garment takings units stock price sellthrough returnrate, store revenue visitors conversion basket area region]
  lists:
    - [order|sale, place|make, orderno ordered garment colour few price total size channel returned discount country]

hardware store:
  firm: Hardware|Builders Merchants|Tools & Timber
  income: [Trade counter, DIY sales, Tool hire|Tool rental, Key cutting, Timber, Paint mixing]
  costs: [Stock purchases, Yard wages, Forklift lease, Delivery lorry, Racking, Stock write-offs, Bad debts]
  fields:
    item: [key, Item|Product|Description|Item name, [Claw hammer, Wood screws, Masking tape, Cordless drill, Spirit level, PVA glue, Sandpaper, Padlock, Step ladder, Paint roller, Hacksaw, Wall plugs, Tape measure, Work gloves, Door hinge, Extension lead, Wheelbarrow, Silicone sealant, Chisel set, Dust sheet, Cable ties, Pipe wrench, Safety goggles, Cement 25kg, M8 bolts]]
    aisle: [category, Aisle|Location|Bay, [Aisle 1, Aisle 2, Aisle 3, Aisle 4, Yard, Back room], in]
    group: [category, Department|Product group, [Plumbing, Electrical, Timber, Paint, Fixings, Garden, Power tools, Ironmongery], in]
    discontinued: [flag, Discontinued, discontinued, current]
    counted: [date, Last counted|Count date|Last stock take, count]
  tables: [item stock buyin retail reorder leadtime supplier aisle, group takings units stockvalue margin]
  lists:
    - [item|product|stock line, stock, sku item aisle stock unitcost stockvalue supplier reorder discontinued counted]
    - [item|product, stock, item buyin retail stock group supplier reorder]

grocer:
  firm: Market|Supermarkets|Grocers|Stores
  income: [Grocery sales, Fresh produce, Alcohol and tobacco, Fuel, Lottery commission, Home delivery]
  costs: [Checkout wages, Chiller energy, Spoilage, Theft|Shrink, Trolleys, Night fill, Leaflets, Cash collection]
  fields:
    aisle: [category, Category|Department|Aisle, [Dairy, Bakery, Produce, Frozen, Meat, Household, Beverages, Snacks, Pet food, Baby, Deli, Toiletries], in|from]
    item: [key, Product|Item|Description, [Whole milk, Bananas, Cheddar, Eggs (12), Basmati rice, Olive oil, Orange juice, Tinned tomatoes, Butter, Porridge oats, Spaghetti, Tea bags, Apples, Yoghurt, Frozen peas, Honey, Flour, Dish soap, Crackers, Peanut butter]]
    shrink: [percent, Shrink %|Shrinkage, 0.3, 4]
    shelf: [price, Shelf price|Retail price|Price, 0.6, 8]
    promo: [flag, On promotion|Promo, promoted|discounted, full-price]
    lfl: [percent, Like-for-like growth|LFL %|Comp sales growth, -6, 11]
  tables: [aisle revenue units shrink margin, store revenue customers basket lfl area staff region, item units shelf stock margin supplier]
  lists:
    - [product|item|line, stock, sku item supplier stock shelf stockvalue promo reorder]
    - [write-off|markdown, record, date store aisle cost qty worker approved]

online shop:
  firm: Direct|Online|Goods|Shop
  income: [Website sales, Marketplace sales, Shipping income, Subscription boxes, Affiliate income]
  costs: [Paid search|PPC, Social ads, Fulfilment|Pick and pack, Marketplace fees, Payment processing, Refunds, Hosting, Mailers]
  fields:
    product: [category, Product|Item|Listing, [Desk lamp, Yoga mat, Water bottle, Phone case, Backpack, Scented candle, Notebook, Headphones, Throw blanket, Wall print, Plant pot, Lunch box], of|for]
    traffic: [category, Traffic source|Channel|Medium, [Organic search, Paid search, Email, Social, Direct, Affiliates, Display], from|via]
    visits: [count, Sessions|Visits|Page views, 2000, 160000, attract]
    bounce: [percent, Bounce rate, 24, 72]
    abandon: [percent, Cart abandonment|Abandonment rate, 52, 82]
    coupon: [flag, Coupon used|Promo code, discounted, full-price]
  tables: [product takings units returns price rating stock, traffic revenue visits orders bounce conversion abandon basket]
  lists:
    - [order|purchase, place|ship, orderno ordered product country qty price total orderstatus postage carrier coupon buyer shipped]
    - [refund|return, issue|process, id date product amount buyer channel approved days]

florist:
  held_out: yes
  firm: Flowers|Florists|Blooms
  income: [Bouquets, Wedding flowers, Funeral tributes, Office contracts, Houseplants, Workshops]
  costs: [Cut flowers, Foliage, Vases and ribbon, Cooler running costs, Relay fees, Delivery driver]
  fields:
    flower: [category, Flower|Stem|Variety, [Roses, Tulips, Lilies, Peonies, Sunflowers, Orchids, Carnations, Dahlias, Freesias], of|with]
    occasion: [category, Occasion|Reason, [Birthday, Anniversary, Sympathy, Wedding, Thank you, New baby], for]
    stems: [count, Stems|Stem count, 6, 120, sell|use]
    perstem: [price, Price per stem|Stem price, 0.8, 6]
    sameday: [flag, Same day, same-day, pre-ordered]
  tables: [flower takings stems perstem waste, occasion takings orders basket]
  lists:
    - [order|bouquet, take|deliver, orderno ordered occasion flower stems perstem total buyer sameday district]

car dealer:
  firm: Motors|Autos|Motor Group
  income: [New vehicles, Used vehicles, Parts, Servicing|Aftersales, Finance commission, Extended warranties]
  costs: [Sales commission, Stocking interest|Floor plan interest, Valeting|Detailing, Showroom lease, Demonstrators, Reconditioning, Auction fees]
  fields:
    make: [category, Make|Brand|Manufacturer, [Toyota, Ford, Honda, BMW, Kia, Volvo, Nissan, Audi, Mazda, Hyundai, Skoda], from|by]
    body: [category, Body type|Type|Class, [Hatchback, SUV, Saloon, Estate, Pickup, Van, Coupe], of type]
    fuel: [category, Fuel|Fuel type|Powertrain, [Petrol, Diesel, Hybrid, Electric], running on]
    saleprice: [money, Sale price|Price|Sold for*; revenue, 4500, 58000, make|take]
    odometer: [reading, Mileage|Odometer, 300, 110000]
    instock: [reading, Days in stock|Days on lot, 3, 140]
    cars: [count, Cars sold|Units|Vehicles sold, 4, 140, sell]
    drives: [count, Test drives, 15, 320]
    tradein: [flag, Trade-in|Part exchange, trade-in, straight]
    financed: [flag, Financed|On finance, financed, cash]
  tables: [make revenue cars drives instock margin, rep revenue cars drives commission satisfaction]
  lists:
    - [car|vehicle|sale, sell, id sold make saleprice body fuel rep odometer instock tradein financed]

pharmacy:
  firm: Pharmacy|Chemists|Drug Store
  income: [Prescriptions|Dispensing income, Over the counter|OTC sales, Vaccinations, Beauty and toiletries, Care home supply]
  costs: [Drug purchases, Pharmacist salaries, Locums, Expired stock, Registration fees, Delivery service, Dosette trays]
  fields:
    drug: [key, Medicine|Drug|Item, [Amoxicillin, Ibuprofen, Metformin, Atorvastatin, Omeprazole, Salbutamol, Sertraline, Ramipril, Paracetamol, Cetirizine, Amlodipine, Levothyroxine, Naproxen, Warfarin, Prednisolone, Insulin]]
    scripts: [count, Items dispensed|Prescriptions|Scripts, 300, 11000, dispense|fill]
    jabs: [count, Vaccinations|Flu shots, 10, 600, give]
    wait: [score, Wait time (min)|Average wait, 3, 22]
    expiry: [later, Expiry date|Expires|Use by]
    generic: [flag, Generic, generic, branded]
  tables: [store revenue scripts jabs wait staff, drug scripts stock unitcost outlay supplier]
  lists:
    - [medicine|item|stock line, stock, sku drug supplier stock unitcost stockvalue expiry generic reorder]

furniture:
  firm: Furniture|Interiors|Home
  income: [Sofas|Upholstery, Beds and mattresses, Dining furniture, Delivery and assembly, Care plans, Design service]
  costs: [Container freight, Showroom staff, Warehouse rent, Two-man delivery, Damages, Catalogues, Interest-free credit]
  fields:
    piece: [category, Product|Model|Piece, [Corner sofa, Armchair, Bunk bed, Wardrobe, Dining table, Bookcase, Sideboard, Office chair, Coffee table, Mattress], for|of]
    finish: [category, Finish|Material, [Oak, Walnut, Pine, Leather, Velvet, Painted], in]
    ticket: [price, Ticket price|Unit price|Price, 300, 2400]
    few: [count, Qty|Units, 1, 4, sell]
    damaged: [flag, Damaged|Damaged in transit, damaged, undamaged]
    weeks: [reading, Lead time (weeks)|Weeks to deliver, 1, 14]
  tables: [piece revenue orders ticket weeks returns margin, store revenue visitors conversion area]
  lists:
    - [order|delivery, place|deliver, orderno ordered piece finish few ticket total rep damaged shipped store deposit]

bike shop:
  firm: Cycles|Bikes|Cycle Works
  income: [Bike sales, E-bikes, Workshop labour, Parts and accessories, Bike hire, Bike fitting]
  costs: [Bike stock, Mechanics' wages, Workshop tools, Club sponsorship, Spares, Shop alarm]
  fields:
    repair: [category, Repair|Job type|Work done*, [Puncture, Full service, Brake bleed, Wheel true, Gear tune, New chain, Headset, Battery check], for]
    bike: [category, Bike type|Category, [Road, Mountain, Gravel, Hybrid, Folding, Kids, Cargo, BMX], "on|for"]
    mechanic: [person, Mechanic|Done by*, people, by|done by]
    parts: [cost, Parts|Parts cost, 2, 140, spend]
    collected: [flag, Collected|Picked up, collected, uncollected]
  tables: [bike takings units stock margin, mechanic takings jobs labour rating]
  lists:
    - [repair|job|ticket, do|book in, jobno received repair fee mechanic bike parts minutes collected]

wholesaler:
  firm: Wholesale|Distribution|Supplies
  income: [Delivered sales, Cash and carry, Supplier rebates, Carriage recharged, Drop shipping]
  costs: [Warehouse wages, Pallets, Outbound freight, Inbound freight, Customer rebates, Credit insurance, Obsolete stock, Telesales]
  fields:
    goods: [category, Product line|Category|Product group, [Paper goods, Cleaning chemicals, Catering disposables, Workwear, Light bulbs, Batteries, Toner, Bin liners, First aid, Hand soap], of|for|in]
    limit: [balance, Credit limit|Limit, 2000, 60000]
    dso: [reading, Days overdue|Days outstanding|Debtor days, 0, 110]
    fill: [percent, Fill rate|Order fill, 82, 100]
    turns: [ratio, Stock turns|Turns, 2, 14]
    account: [key, Customer|Account|Account name, companies]
    hold: [flag, On stop|Credit hold, blocked, unblocked]
  tables: [goods revenue units stockvalue fill turns margin, customer revenue owed limit dso rep segment]
  lists:
    - [order|order line, place|ship, orderno ordered customer goods bulk unitcost total region rep orderstatus discount]
    - [account|customer|debtor, open, account region owed limit dso rep hold segment]
