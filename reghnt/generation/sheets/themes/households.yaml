family budget:
  sector: household
  firm: Household|Family|House
  income: [Salary|Take-home pay|us=Paycheck, Partner's salary|Second income, uk=Child benefit|us=Child tax credit, Side job|Freelance work, Savings interest, Gifts received]
  costs: [Mortgage|Rent; housing, Groceries|Food shopping|Supermarket; food, uk=Council tax|us=Property tax, Electricity|Power, Water, Childcare|uk=Nursery|us=Daycare, uk=Petrol|us=Gasoline|Fuel, Car insurance, Eating out|Restaurants, uk=Holidays|us=Vacation, Clothes|Clothing, Broadband|Internet, Streaming|Subscriptions, Pets, Presents|Gifts, Gym]
  fields:
    category: [category, Category|Type|Spending category, costs, on|for]
    payee: [name, Payee|Merchant|Shop|Description*, companies, at|to|with]
    account: [category, Account|Card|Paid from*, [Joint account, Credit card, Savings, Cash, Debit card], from|on]
    who: [person, Who*|Paid by*|Person, people, by|paid by]
    spent: [cost, Amount|Spent*|Cost|Debit|Money out*; spending, 3, 260, spend|pay]
    monthly: [cost, Spending|Spend|Amount spent, 40, 900, spend]
    purchases: [count, Transactions|Purchases, 1, 40, make]
    biggest: [price, Typical purchase|Average purchase, 5, 80]
    essential: [flag, Essential|Need, essential|necessary, non-essential|optional]
  tables: [category monthly purchases biggest, payee monthly purchases biggest]
  lists:
    - [transaction|purchase|payment, make, date payee category spent account who essential recurring notes]
