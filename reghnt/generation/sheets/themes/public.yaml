library:
  sector: nonprofit
  firm: Libraries|Library Service|Public Library
  income: [uk=Council funding|us=City appropriation, Fines|Late fees, Room hire|Room rental, Printing charges, Book sales, Friends' donations]
  costs: [Books|Book stock, E-resources|Digital licences, Librarians' salaries, Periodicals, Children's events, Mobile library, Catalogue system]
  fields:
    genre: [category, Genre|Collection|Section, [Crime, Romance, Biography, Picture books, Science fiction, History, Cookery, Audiobooks, Young adult, Travel, Large print], in|from]
    library: [category, Library|Branch, districts, at|from]
    loans: [count, Loans|uk=Issues|us=Checkouts|Items borrowed, 400, 30000, lend|issue]
    holds: [count, Reservations|Holds, 20, 1500, place]
    titles: [level, Titles held|Holdings|Items in stock, 800, 40000, hold]
    borrower: [person, Borrower|Patron|Reader, people, by|to]
    fine: [money, Fine|Late fee|Charge, 0, 12, charge|collect]
    overdue: [flag, Overdue|Late, overdue|late, on-time]
    renewals: [count, Renewals|Times renewed, 0, 4]
  tables: [library loans visitors members holds titles staff costs, genre loans holds titles outlay]
  lists:
    - [loan|checkout, issue|make, id date library genre days borrower fine overdue renewals]
