description: Dates, periods of a day or more, and times, which are shorter.
extends: ../common/dates.yaml

words:
  short_unit:
    exact: true
    en: [seconds | minute(|s) | hour(|s)]
    cs: [(sekund|vteřin|minut|hodin)(|a|y|u|ě|ou|ách|ami)]
    de: [(Sekunde|Minute|Stunde)(|n)]
    es: [segundos | minuto(|s) | hora(|s)]
    fr: [secondes | minute(|s) | heure(|s)]
    fi: [sekun(ti|tia|nin|nissa|tien) | minuut(ti|tia|in|issa|tien) | tun(ti|tia|nin|nissa|teja|tien)]
    el: [δευτερόλεπτ(ο|α|ων) | λεπτ(ό|ά|ών) | ώρ(α|ας|ες|ών)]
  season:
    exact: true
    en: [summer | autumn | winter | Christmas | Easter | weekend]
    cs: [jar(o|a|em) | jaře | létě | podzim(|u) | zimě | Vánoc(|e|ích) | víkend(|u)]
    de: [Frühling | Frühjahr | Sommer | Herbst | Winter | Weihnachten | Ostern | Wochenende]
    es: [primavera | verano | otoño | invierno | Navidad | fin de semana]
    fr: [printemps | automne | hiver | Noël | Pâques | week-end]
    fi: [kevä(t|ällä|än|ästä) | kesä(|llä|n|nä|stä) | syksy(|llä|n|nä|stä) | talv(i|ella|en|ena) | joulu(|n|na) | viikonlop(pu|un|puna)]
    el: [άνοιξη(|ς) | καλοκαίρι(|ού) | φθινόπωρ(ο|ου) | χειμώνα(|ς) | Χριστούγεννα | Χριστουγέννων | Πάσχα | Σαββατοκύριακο(|υ)]
  long_unit:
    exact: true
    en: [quarter]
    cs: [čtvrtletí | pololetí]
    de: [Quartal | Halbjahr]
    es: [trimestre | semestre]
    fr: [trimestre | semestre]
    fi: [vuosineljänne* | vuotia* | vuodeksi | vuosina | vuodelle | vuodelta | vuotta | vuosien | viikolle | viikosta | viikoksi | päivää | päivän | kuun]
    el: [(τρί|εξά|εννεά|δί|τετρά|πεντά|επτά|οκτά)μην(ο|ου) | (δι|τρι|τετρα|πεντα|δεκα)ετία(|ς) | χρονιά(|ς) | σεζόν]
  several:
    exact: true
    en: [a | an | a few | several | many | a couple of | recent | coming | past]
    cs: [několik(|a) | pár | půl]
    de: [einige(|n) | mehrere(|n) | wenige(|n) | ein paar]
    es: [vari(os|as) | algun(os|as) | últim(os|as)]
    fr: [quelques | plusieurs]
    fi: [sama(na|n) | muutama(|n|ssa|a) | pari(|n|ssa|ksi) | usei(ta|den) | puol(i|en) | seuraava(|n|na|lla) | edellis(en|enä|ellä) | tälle | koko]
  # Words that are a part of the day only with a day or an hour beside them.
  doubtful_part_of_day:
    exact: true
    de: [früh]
    es: [tarde | mañana]
  edge:
    exact: true
    en: [early | late | mid | mid- | the (end|beginning|start|middle) of]
    cs: [koncem | začátkem | počátkem]
    de: [Anfang | Mitte | Ende]
    es: [(principios|mediados|finales) de]
    fr: [début | mi- | fin]
    el: [(αρχές|μέσα|τέλη|τέλος) (|του|της)]
  edge_after:
    exact: true
    fi: [alu(ssa|sta|n) | alkuun | lopu(ssa|sta|n|lla) | loppuun | puoliväli(ssä|in) | (alku|loppu)puol(ella|iskolla)]
  later:
    exact: true
    en: [later | earlier | old]
    de: [später | zuvor]
    es: [después | antes]
    fr: [plus (tard|tôt)]
    fi: [myöhemmin | aiemmin | aikaisemmin | päästä | kuluttua]
  clock_word:
    exact: true
    en: [a.m. | p.m. | a.m | p.m | am | pm | o'clock | GMT | UTC | BST | CET | EST | ET]
    cs: [hod(|.) | h]
    de: [Uhr]
    es: [h]
    fr: [h]
    fi: [UTC]
    el: [π.μ. | μ.μ. | π.μ | μ.μ | πμ | μμ]

patterns:
  not_a_month: {en: 'Lower | "May" - after("in" | "of" | "since" | "last" | "until" | "by") Any'}
  not_a_day: {el: Lower}
  day_name: $weekday - $not_a_day
  named_month: $month - $not_a_month
  year_word: {cs: '`(?i)ro(k|ku|kem|ce)`', de: '`Jahr(es?)?`', fi: '`(?i)vuo(nna|den|desta|teen|delta|delle|si|sina|sien|tta)`'}
  years: $year (("-" | "–" | "/") ($year | `\d\d`))?
  bare_year: not_after("/") $years not_before("/" | $measure | $percent_word | $currency_word | $currency_sign)
  decade:
    en: '"the"? `(1[89]|20)\d0s`'
    de: '`(19|20)?\d0er`'
    fi: '`\d{1,3}0` "-" `lu[vk]\pL+`'
    el: '`δεκαετίας?` "του" Symbol? `\d{1,3}0`'
  dated: >-
    ($day_name ","?)? ($day_number ("-" | "–"))? ($calendar_date | `\d\d?` "." $month $year?)
    | $edge? ($year_word $years | $decade | $years & after($edge) Span) ($edge_after | $month_after_year)?
    | $named_month ("-" | "–") $named_month $year? | `\d\d?` "." `\d\d?` "." $year | `\d\d?`~"/"~`\d\d?`~"/"~`\d\d`
  month_after_year: {fi: $named_month}
  day_unit: $time_unit - $short_unit | $long_unit
  how_many: $hedge? ($number (("-" | "–" | $range_word) $number)? | $several)
  period: >-
    ($time_shift | $edge)? ($day_name | $named_month | $season) ($time_shift | $edge_after)? | $season $date_joint? $year | $relative_day - has($part_of_day)
    | $relative_year | ($time_shift | $ranked) $day_unit ($date_joint? $year | $edge_after | $month_after_year)?
    | $day_unit ($time_shift | $edge_after) | $time_shift? $how_many "-"? $day_unit ($time_shift | "-"? $later)?
  hour: '`[01]?\d|2[0-4]`'
  hour_and_minute: $hour ":" `[0-5]\d` (~":"~`[0-5]\d`)?
  at_hour: {fi: '"kello" | "klo"'}
  dotted_hour: {el: 'after("στις") $hour~"."~`[0-5]\d`'}
  match_minute: {el: '`\d\d?`~("΄" | "’" | "''") | `\d\d?΄`'}
  clock: >-
    $dotted_hour | $at_hour? $hour_and_minute $clock_word{0,2} $part_of_day? | $at_hour $hour ("." `[0-5]\d`)?
    | $hour (~"."~`[0-5]\d`)? ($clock_word{1,2} | $part_of_day) | `\d\d?h(\d\d)?|\d\d?[ap]m`
    | $hour~(":" | ".")~`[0-5]\d[ap]m` | $hour "h" `[0-5]\d`
  short_period: >-
    $time_shift? $how_many "-"? $short_unit ($time_shift | $later)? | $ranked $short_unit
    | $part_of_day & Word - $doubtful_part_of_day | $match_minute | $relative_day & has($part_of_day)
