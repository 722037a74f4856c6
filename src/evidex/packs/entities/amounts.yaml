description: Cardinals, ordinals, percentages and money.
extends: ../common/numbers.yaml

words:
  # Numerals that are mostly articles or pronouns. Alone, they are no cardinal.
  article:
    exact: true
    en: [both | scores]
    cs: [ob(a|ě|ou|ěma) | set]
    de: [ein(|e|er|em|en|es) | beide(|n|r)]
    es: [un(|o|a) | amb(os|as)]
    fr: [un(|e)]
    fi: [yhtä | yhdessä | yhteen | molemm(at|ista)]
  percent_word:
    exact: true
    all: ["% | ‰"]
    en: [percent | per cent | pct | percentage point(|s)]
    cs: [procent*]
    de: [Prozent*]
    es: [por ciento | por cien | puntos porcentuales]
    fr: [pour cent | pourcent(|s) | points de pourcentage]
    fi: [prosent*]
    el: [τοις εκατό | ποσοστιαί(α|ες|ων) μονάδ(α|ες|ων)]
  currency_sign:
    exact: true
    all: [€ | $ | £ | ¥ | ₹ | US$ | EUR | USD | GBP | CHF | CZK | JPY | CAD | AUD | PLN | SEK | CNY | Kč]
  currency_word:
    exact: true
    en: [(dollar|euro|pound|cent|franc|rupee|peso|crown|rouble|ruble)(|s) | US dollars | yen | yuan | pence]
    cs: [korun(|a|y|u|ou|ách|ami) | eur(|o|a|ech) | dolar(|u|y|ů|ech) | lib(ra|ry|ru|er) | frank(y|ů) | marek | rubl(ů|y) | haléřů]
    de: [Euro | (US-|)Dollar | Pfund | (Schweizer |)Franken | Cent | Mark | DM | Kronen | Rubel | Yen | Yuan]
    es: [(euro|peso|libra|peseta|franco|rublo|céntimo|centavo|corona)(|s) | dólar(|es) | yenes | yuanes]
    fr: [(euro|dollar|franc|centime|rouble|yen|yuan|couronne)(|s) | livres sterling]
    fi: [euro(|a|n|lla|sta|on|ssa|lle|ksi|ja) | dollari* | pun(ta|taa|nan|nalla) | mark(ka|kaa|an|alla) | mk | senttiä |
      kruunu(|a|n) | rupla(|a|n) | jeni(|ä|n)]
    el: [ευρώ | δολάρι(ο|α|ων|ου) | λίρ(α|ες|ών) | δραχμ(ή|ές|ών) | δρχ | φράγκ(α|ων) | γιεν | ρούβλια]
  short_multiplier:
    exact: true
    en: [k | m | mn | bn]
    cs: [tis(|.) | mil(|.) | mld(|.)]
    de: [Mio. | Mrd.]
    el: [εκ(|.) | εκατ. | δισ. | δις(|.) | τρισ(|.) | χιλ(|.)]
  measure:
    exact: true
    all: [km | m | cm | mm | kg | g | mg | ml | ha | m² | km² | ° | kW | MW | kWh | GB | MB | GHz | MHz]
    en: [(kilo|centi|milli|)met(re|er)(|s) | mile(|s) | feet | foot | inch(|es) | ton(|s|ne|nes) | lit(re|er)s | kilo(|gram)s |
      acres | hectares | square | degrees]
    cs: [(kilo|centi|)metr* | tun(|y) | litr* | kilogram* | hektar* | stup(ňů|ně)]
    de: [(Kilo|Zenti|Quadrat|)meter(|n) | Tonnen | Liter | Kilo(|gramm) | Hektar | Grad]
    es: [(kiló|centí|)metros | toneladas | litros | kilos | hectáreas | grados]
    fr: [(kilo|centi|)mètres | tonnes | litres | kilos | hectares | degrés]
    fi: [(kilo|sentti|neliö|)metri* | tonni* | litra* | kilo* | hehtaari* | ast(etta|een)]
    el: [(χιλιό|)μέτρ(α|ων) | χλμ | τόν(οι|ους|ων) | λίτρ(α|ων) | κιλ(ά|ών) | στρέμματ(α|ων) | βαθμούς Κελσίου | τ.μ]
  ordinal_word:
    fi: [(kolma|neljä|viide|kuude)(nn|nt|ns)*]

patterns:
  # Some Finnish corpora have spaces round the decimal comma.
  spaced_decimal: {fi: '`\d+` "," `\d\d?` $number_word?'}
  amount: $spaced_decimal | $number ($short_multiplier)? | `\d+([.,]\d+)?(k|m|mn|bn)` | Number~"."~`\d+(k|m|mn|bn)`
  # English and Finnish corpora take "about" and "at least" into the mention, and Greek ones do not.
  hedge: {en: $qualifier, fi: $qualifier}
  amounts: $hedge? $amount (("-" | "–") $amount)?
  counted: $hedge? ($number - $article - $year $number_word) ($short_multiplier - $measure)?
  code: Word~("-" | "/" | "_" | ":" | "@")~Number & Capital Span | Alphanumeric~Symbol~Number | Number? "/" Number | Number "/" | "(" `\d\d?` ")"
  ranked:
    all: $ordinal_word - $not_ranked | `\d+(st|nd|rd|th|e|er|re|ère|ème|º|ª|ο|ος|η|ης|ου|ων)`
    cs: '`\d\d?`~"." before(Lower)'
    de: '`\d\d?`~"." before(Letters) after($before_ordinal Number ".")'
    fi: '`\d\d?` "." before(Lower)'
  not_ranked: {el: '`[Εε]κτός`', fi: '`(?i)tois\pL+|kolmannes`'}
  before_ordinal: '"der" | "die" | "das" | "dem" | "den" | "des" | "am" | "im" | "zum" | "zur" | "beim" | "vom"'
  percentage: (not_after(Word~)("+" | "-" | "−")~)? $amounts $percent_word (":" `(?i)(n|a|ia|iin|ll[ae]|s[st]a)`)?
  of_currency: {es: '"de"', fr: '"de" | "d" ("''" | "’")'}
  price: $hedge? $currency_sign $amount | $amounts $of_currency? ($currency_sign | $currency_word)
