"""The marks of currencies, as patterns. Letters count only in their own case."""

# ISO 4217, with some codes that are withdrawn but stand in recent reports.
_CODES = """
AED AFN AMD ANG AOA ARS AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CDF
CLP CNH COP CRC CVE CZK DJF DOP DZD EGP ERN ETB FJD FKP GEL GHS GIP GMD GNF GTQ GYD HNL HRK HTG
HUF IDR ILS IQD IRR ISK JMD JOD KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD
MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NPR NZD OMR PAB PEN PGK PHP PKR
PLN PYG QAR RON RSD RUB RWF SAR SBD SCR SDG SHP SLE SLL SOS SRD SSP STN SVC SYP SZL THB TJS TMT
TND TRY TTD TWD TZS UAH UGX UYU UZS VED VES VND VUV WST XAF XCD XCG XOF XPF YER ZAR ZMW ZWG ZWL
"""
_SHORT = r"[KUT][Ss]hs?\.?|[kK]r\.?|zł|Kč|Ft|lei|Rp\.?|Tk\.?|S?Fr\.|NIS|FCFA"
# One letter may stand before a mark, and a scale after it: "kPLN", "KESm".
_START, _END = r"(?<![A-Za-z]{2})", r"(?=(?:k|mn?|bn)?(?![A-Za-z]))"
_LETTERS = rf"{_START}(?:(?=[A-Z]{{3}})(?:{'|'.join(_CODES.split())})|{_SHORT}){_END}"
# These are also words or names, as in "TOP 10" and "R2", so what follows them must tell.
_DOUBTFUL = (
    rf"(?<![\w&])(?:RM{_END}(?!\d\b(?![.,]\d))|S/\.?(?=[ ]?\d)|(?:ALL|CUP|TOP)(?=[ ]?\d+[.,]\d)"
    r"|R(?=[ ]\(?\d|\d[\d.,]*\d|[ ]?['’]000|['’ ]?(?:m|bn|[mb]illions?|thousands?)\b))"
)

RUPEE = r"(?:[₹₨]|INR|(?<![A-Za-z])(?-i:Rs)(?:\.|(?![A-Za-z])))"
CURRENCY = (
    r"(?:[A-Z]{0,3}[$€£¥₹₩₦₱₪₫₺₽₴฿₵₸₡₲₭₮₼₾৳]|USD|EUR|GBP|CHF|JPY|RMB|CNY|CAD|AUD|SEK|NOK|DKK|HKD"
    rf"|SGD|{RUPEE}|(?-i:(?=[A-Zklz])(?:{_LETTERS}|{_DOUBTFUL})))"
)
