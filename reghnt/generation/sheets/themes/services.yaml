law firm:
  firm: Law|Solicitors|LLP|Legal
  income: [Litigation, Conveyancing|Real estate, Corporate work, Family law, Wills and probate, Disbursements recovered]
  costs: [Associate salaries, Paralegals, Indemnity insurance|Malpractice insurance, Law library, Court fees, Counsel's fees, Practising certificates]
  fields:
    practice: [category, Practice area|Matter type|Department, [Employment, Property, Family, Commercial, Immigration, Tax, Probate, Personal injury, Insolvency], in|for]
    lawyer: [person, Fee earner|Attorney|Lawyer|Partner, people, by|handled by]
    billed: [count, Billable hours|Chargeable hours, 90, 1800, bill|record]
    wip: [balance, WIP|Work in progress|Unbilled time, 2000, 90000]
    realised: [percent, uk=Recovery rate|us=Realization, 68, 99]
    matters: [level, Open matters|Caseload, 6, 110]
    charge: [price, Charge-out rate|Rate, 120, 290]
    probono: [flag, Pro bono, pro bono, paying]
  tables: [practice fees billed wip matters realised, lawyer fees billed charge usage wip level]
  lists:
    - [matter|case|file, open, caseno opened client practice bigamount lawyer casestatus probono closed]
    - [time entry|entry, record|log, date lawyer client practice hours charge amount billable]

accountant:
  firm: Accountants|Bookkeeping|CPAs|Tax Advisers
  income: [Audit fees, Tax returns, Bookkeeping, Payroll bureau, Advisory]
  costs: [Professional staff, Tax software, Institute subscriptions, Exam fees, Outsourcing, Time written off]
  fields:
    service: [category, Service|Engagement|Service line, [Annual accounts, Audit, Personal tax, Sales tax, Payroll, Company secretarial, Forecasting], for]
    firm: [key, Client|Client name|Entity, companies]
    annual: [money, Annual fee|Fee|Agreed fee, 1000, 24000, charge|bill]
    filed: [flag, Filed|Submitted, filed, unfiled]
    filings: [count, Returns filed|Filings, 10, 420, file]
    clients: [level, Clients|Active clients, 12, 300]
  tables: [service fees labour clients filings margin, manager fees clients owed usage]
  lists:
    - [client|engagement, sign, firm service annual manager filed owed joined segment]

software:
  firm: Software|Cloud|Technologies|Labs
  income: [Subscriptions|Subscription revenue|SaaS, Licences, Professional services|Implementation, Support and maintenance, Usage fees]
  costs: [Engineering salaries, Cloud hosting|Infrastructure, Customer success, Sales commissions, Developer tools, Contractors, Conferences, Security audits]
  fields:
    plan: [category, Plan|Tier|Package, [Free, Starter, Basic, Pro, Team, Business, Enterprise], "on"]
    mrr: [balance, MRR|Monthly recurring revenue, 2000, 180000]
    subs: [level, Subscribers|Paying customers|Active accounts, 40, 9000]
    signups: [count, Sign-ups|New customers|Trials started, 15, 1400, add|win]
    lost: [count, Cancellations|Churned customers, 2, 160, lose]
    churn: [percent, Churn|Churn rate|Logo churn, 0.5, 9]
    arpu: [price, ARPU|Revenue per user, 8, 240]
    cac: [price, CAC|Acquisition cost, 60, 900]
    seats: [level, Seats|Licences|Users, 2, 250]
    account: [key, Account|Customer|Company, companies]
    arr: [money, ARR|Contract value|ACV, 1200, 96000, pay]
    renewed: [flag, Renewed|Auto-renew, renewed, churned]
  tables: [plan revenue mrr subs signups lost churn arpu, region revenue subs signups cac nps]
  lists:
    - [subscription|account|contract, sign, account plan arr joined seats country handler renewed nps]

help desk:
  firm: IT|Managed Services|Support|Networks
  income: [Support contracts, Project work, Hardware resale, Licence resale, Backup services]
  costs: [Service desk salaries, Monitoring tools, On-call allowance, Data centre, Certifications, Spare hardware]
  fields:
    issue: [category, Issue type|Category|Topic, [Password reset, Email, Printer, Network, Laptop, VPN, New starter, Malware, Billing, Access request], about|for]
    agent: [person, Agent|Analyst|Assignee, people, handled by|assigned to]
    ticket: [id, "Ticket|Ticket #|Ticket ID|Incident no.", INC|T|TKT]
    tickets: [count, Tickets|Tickets closed|Tickets resolved, 30, 1200, close|resolve]
    backlog: [level, Backlog|Open tickets, 2, 140]
    fixtime: [score, Resolution time (h)|Hours to resolve|Time to close, 0.5, 70]
    sla: [percent, SLA met %*|SLA compliance, 74, 100]
    breach: [flag, SLA breached|Breach, breached, compliant]
    via: [category, Channel|Raised via*, [Email, Phone, Chat, Portal, Walk-up], via|by]
  tables: [agent tickets backlog fixtime sla satisfaction, client fees tickets labour sla, issue tickets fixtime backlog]
  lists:
    - [ticket|request|issue, raise|log|open, ticket opened issue agent fixtime priority casestatus via breach stars client]

ad agency:
  firm: Creative|Media|Marketing|Digital
  income: [Retainers, Campaign fees, Media commission, Web builds, Video production]
  costs: [Creative salaries, Freelancers, Stock imagery, Pitch costs, Awards entries, Client entertaining, Design software]
  fields:
    campaign: [category, Campaign|Campaign name, [Spring Sale, Back to School, Black Friday, Brand Launch, Retargeting, Summer Push, Loyalty Drive, Holiday Gifts, Webinar Series], for|in]
    platform: [category, Platform|Channel|Network, [Google, Facebook, LinkedIn, TikTok, YouTube, Radio, Print, Podcast, Outdoor], "on|via"]
    adspend: [cost, Ad spend|Spend|Media cost, 200, 28000, spend]
    views: [count, Impressions|Views|Reach, 8000, 900000, get]
    clicks: [count, Clicks, 120, 7000, get]
    leads: [count, Leads|Conversions|Enquiries, 4, 110, generate]
    ctr: [percent, CTR|Click-through rate, 0.3, 6]
    cpc: [price, CPC|Cost per click, 0.2, 6]
    roas: [ratio, ROAS|Return on ad spend, 0.6, 8]
  tables: [campaign adspend views clicks leads ctr roas, platform adspend clicks leads cpc ctr, client fees labour margin handler]
  lists:
    - [ad|placement|post, run|place, date campaign platform adspend views clicks leads client country]

recruiter:
  firm: Recruitment|Staffing|Talent|Search
  income: [Permanent fees, Temp margin, Executive search, Contractor billing, Payroll services]
  costs: [Consultant salaries, Job boards, Consultant bonuses, Candidate checks, Rebates, CRM licences]
  fields:
    role: [category, Role|Position|Job title, [Accountant, Nurse, Developer, Driver, Chef, Receptionist, Analyst, Welder, Buyer, Teacher], for|as]
    consultant: [person, Consultant|Recruiter, people, by|placed by]
    placements: [count, Placements|Hires, 2, 48, make]
    interviews: [count, Interviews, 10, 190, arrange]
    cvs: [count, uk=CVs sent|us=Resumes sent|Applicants, 40, 700, send]
    tofill: [reading, Days to fill|Time to hire, 8, 85]
    placefee: [money, Fee|Placement fee, 1500, 22000, earn|bill]
    candidate: [key, Candidate|Applicant|Name, people]
    test: [reading, Test score|Interview score, 35, 98]
  tables: [consultant fees placements interviews cvs tofill, role fees placements tofill]
  lists:
    - [placement|hire, make, date client role placefee consultant salary tofill contract]
    - [candidate|applicant, interview, candidate role received test source decision town remote]

consultancy:
  firm: Consulting|Advisory|Partners|Architects
  income: [Fixed-fee projects, Time and materials, Workshops, Expenses recharged, Feasibility studies]
  costs: [Consultant salaries, Associates, Flights and hotels, Bid costs, Research subscriptions, Partner drawings]
  fields:
    sector: [category, Sector|Industry|Vertical, [Banking, Healthcare, Retail, Energy, Government, Telecoms, Education, Transport, Housing], in|for]
    phase: [category, Phase|Stage|Activity, [Discovery, Design, Build, Testing, Handover, Review], in|during]
    consultant: [person, Consultant|Resource, people, by|for]
    dayrate: [price, Day rate|Daily rate, 450, 1600]
    billed: [count, Days billed|Billable days, 5, 210, bill]
    pipeline: [balance, Pipeline|Order book|Backlog, 30000, 900000]
    winrate: [percent, Win rate|Bid success, 15, 65]
  tables: [sector fees billed pipeline winrate, consultant fees billed dayrate usage level]
  lists:
    - [engagement|assignment|project, start|win, id date client sector days dayrate amount consultant phase jobstatus]

insurer:
  firm: Insurance|Mutual|Assurance|Brokers
  income: [Premiums earned|Premium income, Broker commission, Investment income, Policy fees, Reinsurance recoveries]
  costs: [Claims paid, Reinsurance, Underwriting salaries, Loss adjusters, Fraud checks, Regulatory levy, Acquisition costs]
  fields:
    line: [category, Line of business|Product|Policy type, [Motor, Home, Travel, Pet, Life, Marine, Liability, Cyber, Health], for|under|in]
    peril: [category, Cause|Claim type|Peril, [Theft, Fire, Flood, Collision, Storm, Accidental damage, Injury], for|due to]
    written: [money, Gross written premium|GWP|Premiums, 40000, 900000, write]
    policies: [level, Policies in force|Policies, 300, 22000]
    claims: [count, Claims|Claims reported, 20, 1500, receive]
    lossratio: [percent, Loss ratio|Claims ratio, 38, 96]
    payout: [cost, Claim amount|Payout|Settlement, 150, 24000, pay|pay out]
    excess: [price, uk=Excess|us=Deductible, 300, 1000]
    adjuster: [person, Adjuster|Claims handler, people, handled by]
    fraud: [flag, Fraud flag|Suspicious, suspicious|flagged, unflagged]
  tables: [line written policies claims lossratio retention, region written policies claims]
  lists:
    - [claim, file|report|make, caseno received line payout peril decision adjuster excess region fraud days]

lender:
  firm: Credit Union|Bank|Finance|Building Society
  income: [Loan interest, Mortgage interest, Account fees, Card interchange, Arrangement fees, Treasury income]
  costs: [Interest on deposits, Loan losses|Impairments, Branch staff, Core banking system, ATM network, Compliance, Debt collection]
  fields:
    product: [category, Loan type|Product|Purpose, [Mortgage, Car loan, Personal loan, Overdraft, Small business, Student loan, Credit card, Home improvement], for]
    book: [balance, Loan book|Loans outstanding, 200000, 9000000]
    deposits: [balance, Deposits|Savings balances, 300000, 12000000, hold]
    lent: [money, New lending|Originations, 40000, 900000, lend]
    apr: [percent, Interest rate|APR|Rate, 3, 14]
    arrears: [percent, Arrears rate|Delinquency rate, 0.3, 7]
    principal: [money, Loan amount|Principal|Amount, 1000, 85000, lend|borrow]
    term: [reading, Term (months)|Term, 6, 84]
    credit: [reading, Credit score, 520, 830]
    secured: [flag, Secured, secured, unsecured]
    officer: [person, Loan officer|Underwriter, people, approved by|handled by]
  tables: [product book lent apr arrears, branch deposits book lent members staff]
  lists:
    - [loan|application, make|issue, id date product principal apr term branch decision credit secured officer]

salon:
  firm: Hair|Salon|Beauty|Spa|Barbers
  income: [Cuts and styling, Colouring, Beauty treatments, Product sales, Chair rental, Gift vouchers]
  costs: [Colour stock, Stylists' pay, Towels, Booking app, Backbar products, Refreshments]
  fields:
    treatment: [category, Service|Treatment, [Cut and finish, Highlights, Blow dry, Manicure, Facial, Massage, Beard trim, Waxing, Balayage], for]
    stylist: [person, Stylist|Therapist, people, with|by]
    appts: [count, Appointments|Clients seen, 30, 420, do|take]
    rebook: [percent, Rebooking rate|Rebook %*, 30, 88]
    noshows: [count, No-shows|Missed appointments, 0, 24]
  tables: [treatment takings appts price minutes, stylist takings appts rebook noshows commission]
  lists:
    - [appointment|booking|visit, book, date stylist treatment fee buyer tip minutes repeat method bookstatus]

translator:
  held_out: yes
  firm: Translations|Language Services|Linguists
  income: [Translation, Interpreting, Subtitling, Proofreading, Certified documents]
  costs: [Freelance linguists, CAT tools, Project managers, Notary fees, Typesetting, Currency losses]
  fields:
    language: [category, Language|Target language, [French, German, Arabic, Japanese, Polish, Spanish, Mandarin, Dutch, Turkish, Korean], into|in]
    subject: [category, Subject|Domain, [Legal, Medical, Technical, Marketing, Financial, Literary], "on|in"]
    words: [count, Words|Word count, 300, 24000, translate]
    perword: [price, Rate per word|Word rate, 0.07, 0.24]
    linguist: [person, Translator|Linguist, people, by|translated by]
  tables: [language fees words jobs perword punctual, linguist outlay words jobs rating]
  lists:
    - [job|translation|assignment, deliver|complete, jobno date language client words perword amount linguist subject urgent]

call centre:
  firm: Contact|Connect|Customer Care
  income: [Inbound contracts, Outbound campaigns, Live chat, Performance bonuses, Set-up fees]
  costs: [Agent wages, Telephony, Team leaders, Headsets, Call recording, Induction training]
  fields:
    queue: [category, Queue|Call reason|Skill, [Billing, Sales, Technical, Cancellations, Delivery, Complaints, Renewals], about|in]
    agent: [person, Agent|Adviser, people, taken by|handled by]
    calls: [count, Calls answered|Calls|Calls handled, 300, 14000, answer|take]
    dropped: [count, Abandoned calls|Calls lost, 5, 280, lose]
    aht: [reading, AHT (sec)|Handle time, 140, 620]
    fcr: [percent, First call resolution|FCR, 58, 93]
    wait: [reading, Wait (sec)|Hold time, 5, 420]
    solved: [flag, Resolved|Solved, resolved, unresolved]
  tables: [queue calls dropped aht fcr wait, agent calls aht fcr satisfaction sick shift]
  lists:
    - [call|contact, take|answer, id date agent queue minutes wait solved stars]

photographer:
  firm: Photography|Studio|Films
  income: [Wedding shoots, Portraits, Commercial shoots, Prints and albums, Image licensing]
  costs: [Cameras and lenses, Second shooters, Studio hire, Retouching, Lab printing, Props, Gallery hosting]
  fields:
    shoot: [category, Shoot type|Session|Package, [Wedding, Headshots, Newborn, Product, Property, Family, School, Event], for]
    images: [count, Images delivered|Photos, 15, 700, deliver]
    shoots: [count, Shoots|Sessions, 2, 45, do]
    edit: [volume, Editing hours|Edit time, 1, 20, spend]
    album: [flag, Album ordered|Album, album, digital-only]
  tables: [shoot takings shoots images edit, source takings shoots conversion]
  lists:
    - [shoot|session|booking, book|do, date buyer shoot charge images edit deposit album paid town]
