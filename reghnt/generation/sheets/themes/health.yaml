hospital:
  sector: nonprofit
  firm: Hospital|Health System|Medical Center|Hospital Trust
  income: [Inpatient care, Outpatient care, Emergency care, Private patients, Teaching and research, Car parking]
  costs: [Nursing pay, Medical staff, Agency nurses, Drugs|Pharmaceuticals, Surgical supplies, Imaging, Patient meals, Sterile services]
  fields:
    ward: [category, Specialty|Ward|Unit, [Cardiology, Orthopaedics, Maternity, Oncology, Paediatrics, Neurology, General surgery, ICU, Respiratory, Urology], in|to]
    admissions: [count, Admissions|Patients admitted, 60, 2200, admit]
    beds: [level, Beds|Staffed beds, 10, 90]
    stay: [score, Average stay (days)|ALOS, 1.5, 11]
    readmit: [percent, Readmission rate|Readmissions %, 2, 14]
    waiting: [level, Waiting list|Patients waiting, 40, 3200]
    admitted: [date, Admission date|Admitted, admit]
    nights: [count, Length of stay|Bed days, 1, 24]
    doctor: [person, Consultant|Physician|Doctor, people, under|seen by]
    payer: [category, Payer|Funding, [Public, Private insurer, Self-pay, Employer], paid by]
    episode: [cost, Cost|Treatment cost, 600, 28000, spend]
  tables: [ward admissions beds stay readmit waiting occupancy costs]
  lists:
    - [admission|patient|stay, admit|record, caseno admitted ward nights episode doctor age payer urgent]

dentist:
  firm: Dental|Dental Practice|Orthodontics
  income: [Check-ups|Exams, Hygiene, Restorative work, Implants, Whitening, Dental plans]
  costs: [Lab fees, Dental materials, Associate dentists, Dental nurses, Sterilisation, X-ray servicing, Clinical waste]
  fields:
    treatment: [category, Treatment|Procedure, [Check-up, Filling, Crown, Extraction, Root canal, Scale and polish, Whitening, X-ray, Denture], for]
    dentist: [person, Dentist|Provider|Clinician, people, with|by|seen by]
    patient: [person, Patient|Patient name, people, for]
    patients: [count, Patients seen|Appointments, 40, 620, see]
    missed: [percent, No-show rate|DNA rate, 1, 14]
    attended: [flag, Attended|Showed up, attended, missed]
  tables: [treatment takings patients minutes margin, dentist fees patients missed labour]
  lists:
    - [appointment|visit, book, date dentist treatment fee patient minutes insured attended paid]

vet:
  firm: Vets|Veterinary Clinic|Animal Hospital
  income: [Consultations, Surgery, Vaccinations, Medicines, Pet food, Health plans, Boarding]
  costs: [Veterinary drugs, Vet salaries, Nurses, External lab, Cremation, Out-of-hours cover, Anaesthetics]
  fields:
    species: [category, Species|Animal|Pet type, [Dog, Cat, Rabbit, Horse, Parrot, Hamster, Tortoise], for]
    reason: [category, Reason|Procedure|Visit type, [Vaccination, Neutering, Dental, Lameness, Skin problem, Microchip, Blood test, Check-up], for]
    vet: [person, Vet|Veterinarian, people, seen by|with]
    consults: [count, Consultations|Consults, 20, 640, do]
    ops: [count, Operations|Surgeries, 2, 80, perform]
    weight: [score, Weight (kg)|Body weight, 1, 45]
  tables: [vet takings consults ops basket, species takings consults ops]
  lists:
    - [visit|consultation, record|book, date species reason fee vet buyer weight insured urgent]

care home:
  firm: Care|Senior Living|Care Homes|Home Care
  income: [Private fees, Local authority fees, Nursing contribution, Respite stays, Day centre]
  costs: [Carers' wages, Agency cover, Residents' meals, Activities, Continence supplies, Hoists, Inspection fees]
  fields:
    home: [category, Home|Care home|Residence, [Rose Court, The Limes, Meadow View, Ashgrove, St Anne's, Beech House, Fairhaven, Orchard Lodge], at|in]
    care: [category, Care type|Care level, [Residential, Nursing, Dementia, Respite, Palliative], in|receiving]
    residents: [level, Residents, 18, 84]
    weekly: [price, Weekly fee|Weekly rate, 700, 1700]
    falls: [count, Falls, 0, 16, record]
    resident: [key, Resident|Name, people]
    old: [reading, Age, 68, 101]
    carer: [person, Carer|Key worker|Caregiver, people, by|looked after by]
  tables: [home revenue residents occupancy weekly falls staff wages]
  lists:
    - [resident, admit, resident home care weekly old joined carer owed]
    - [visit|care call, make, date carer buyer hours rate charge miles late]

physio:
  firm: Physiotherapy|Clinic|Therapy|Family Practice
  income: [Initial assessments, Follow-up sessions, Insurer work, Rehab classes, Orthotics, Medical reports]
  costs: [Therapists' pay, Room rent, Tape and needles, Practice software, Supervision, Couch roll]
  fields:
    complaint: [category, Condition|Complaint, [Back pain, Knee injury, Frozen shoulder, Sprained ankle, Whiplash, Tennis elbow, Hip replacement], for|with]
    therapist: [person, Therapist|Practitioner, people, seen by|with]
    referrer: [category, Referred by*|Referral source, [GP, Self, Insurer, Employer, Surgeon], from|referred by]
    referrals: [count, Referrals|New patients, 6, 130, receive]
    pain: [reading, Pain score, 1, 10]
    visits: [count, Sessions|Visits, 1, 14, attend]
    discharged: [flag, Discharged, discharged, ongoing]
  tables: [therapist takings sessions referrals usage, complaint referrals sessions takings]
  lists:
    - [referral|patient|case, refer|receive, caseno received complaint therapist visits rate amount referrer pain discharged]

laboratory:
  held_out: yes
  firm: Laboratories|Diagnostics|Testing
  income: [Routine testing, Rush surcharges, Method development, Sample collection, Stability studies]
  costs: [Reagents, Instrument service, Analysts' pay, Glassware, Accreditation, Gases, Reference standards]
  fields:
    test: [category, Test|Assay|Analysis, [Lead, Nitrate, E. coli, Pesticides, Moisture, Asbestos, Allergens, Hardness], for]
    matrix: [category, Sample type|Matrix, [Water, Soil, Food, Air, Swab], of|from]
    analyst: [person, Analyst|Technician, people, by|tested by]
    samples: [count, Samples|Tests run, 30, 2600, test]
    tat: [score, Turnaround (days)|TAT, 1, 12]
    result: [ratio, Result (mg/l)|Concentration, 0.01, 48]
    retests: [count, Retests|Repeats, 0, 40]
  tables: [test takings samples tat retests price, analyst samples retests tat]
  lists:
    - [sample|test, receive|test, id received test result matrix client analyst fee passed]

nursery:
  firm: Nursery|Daycare|Preschool|Kids Club
  income: [Parent fees, Funded hours, Holiday club, Late pickup fees, Registration fees]
  costs: [Practitioners' wages, Meals and snacks, Nappies|Diapers, Toys and crafts, Outings, First aid training]
  fields:
    room: [category, Room|Group, [Babies, Toddlers, Butterflies, Ladybirds, Preschool, After school], in]
    child: [key, Child|Child's name|Name, people]
    children: [level, Children|Children on roll, 6, 40]
    waiting: [level, Waiting list, 0, 22]
    weekly: [count, Days per week|Days booked, 1, 5, book]
    monthly: [money, Monthly fee|Fees, 220, 1500, pay]
    months: [reading, Age (months), 6, 58]
    allergy: [flag, Allergies|Allergy, allergic, allergy-free]
  tables: [room takings children waiting occupancy staff]
  lists:
    - [child, enrol, child room monthly weekly months joined allergy owed]

tutoring:
  firm: Tutors|Training|Music School|Driving School
  income: [Private lessons, Group courses, Online courses, Exam entry, Corporate training, Course books]
  costs: [Tutors' fees, Classroom hire, Course materials, Learning platform, Awarding body fees, Open days]
  fields:
    course: [category, Course|Subject|Programme, [Piano, Guitar, Spanish, Algebra, First aid, Excel, Public speaking, Bookkeeping, Coding, Essay writing], in|for|on]
    mode: [category, Format|Delivery, [Online, In person, Hybrid, Home visit], delivered]
    learners: [count, Learners|Enrolments|Delegates, 6, 240, enrol]
    finished: [percent, Completion rate, 55, 100]
    student: [person, Student|Learner, people, for|with]
    short: [volume, Hours|Lesson length (h), 0.5, 3, teach]
  tables: [course takings learners sessions finished passrate rating, teacher takings sessions learners rating]
  lists:
    - [lesson|session, teach|give, date student course teacher short rate fee mode paid cancelled]
