description: Numbers in words, by which values of the kinds number and count are read.

words:
  numeral:
    exact: true
    en: [zero = 0, one = 1, two | both = 2, three = 3, four = 4, five = 5, six = 6, seven = 7, eight = 8, nine = 9,
      ten = 10, eleven = 11, twelve = 12, thirteen = 13, fourteen = 14, fifteen = 15, sixteen = 16, seventeen = 17,
      eighteen = 18, nineteen = 19, twenty = 20, thirty = 30, forty = 40, fifty = 50, sixty = 60, seventy = 70,
      eighty = 80, ninety = 90, hundred = 100, thousand = 1000, lakh = 100000, million = 1000000, billion = 1000000000,
      trillion = 1000000000000, dozen = *12, half a dozen = 6, half a million = 500000, dozens | tens | scores = 10x,
      hundreds | several hundred | a few hundred = 100x, thousands | several thousand | a few thousand = 1000x,
      tens of thousands = 10000x, hundreds of thousands = 100000x, millions = 1000000x, billions = 1000000000x]
    cs: [nul(a|y|u) = 0, jeden | jedn(a|o|u|é|ou|oho|omu|om|ím) = 1, dv(a|ě|ou|ěma) | ob(a|ě|ou|ěma) | dvojic(e|i|í) = 2,
      tř(i|í|ech|em|emi) | trojic(e|i|í) = 3, čtyř(|i|ech|em|mi) | čtveřic(e|i|í) = 4, pět(|i|ice|ici) = 5,
      šest(|i|ice|ici) = 6, sedm(|i) = 7, osm(|i) = 8, devět | devíti = 9, deset(|i) | desíti = 10, jedenáct(|i) = 11,
      dvanáct(|i) = 12, třináct(|i) = 13, čtrnáct(|i) = 14, patnáct(|i) = 15, šestnáct(|i) = 16, sedmnáct(|i) = 17,
      osmnáct(|i) = 18, devatenáct(|i) = 19, dvacet(|i) | dvacít(ka|ku|ky) = 20, třicet(|i) | třicít(ka|ku|ky) = 30,
      čtyřicet(|i) = 40, padesát(|i|ka|ku) = 50, šedesát(|i) = 60, sedmdesát(|i) = 70, osmdesát(|i) = 80,
      devadesát(|i) = 90, st(o|a|ě|u|ech|y) | set | stovk(a|u|ou) = 100, tisíc(|i|em|ovka|ovku) = 1000,
      mili(on|onu|onem) = 1000000, miliard(a|u|ou) = 1000000000, tuc(et|tu|ty|tů) = *12, desítk(a|u|ou) = 10~,
      desít(ky|ek|kám|kách|kami) | několik(|a) desítek = 10x, stov(ky|ek|kám|kách|kami) | několik(|a) (set|stovek) = 100x,
      tisíc(e|ů|ům|ích|ovky) | několik(|a) tisíc = 1000x, desetitisíc(e|ů|ům) = 10000x, statisíc(e|ů|ům) = 100000x,
      milion(y|ů|ům|ech) = 1000000x, miliard(|y|ám|ách|ami) = 1000000000x, půl milionu = 500000]
    de: [null = 0, ein(|s|e|er|em|en|es) = 1, zwei(|er) | beide(|n|r) = 2, drei(|er) = 3, vier = 4, fünf = 5, sechs = 6,
      sieben = 7, acht = 8, neun = 9, zehn = 10, elf = 11, zwölf = 12, dreizehn = 13, vierzehn = 14, fünfzehn = 15,
      sechzehn = 16, siebzehn = 17, achtzehn = 18, neunzehn = 19, zwanzig = 20, dreißig = 30, vierzig = 40, fünfzig = 50,
      sechzig = 60, siebzig = 70, achtzig = 80, neunzig = 90, hundert = 100, tausend = 1000, Million | Mio = 1000000,
      Milliarde | Mrd = 1000000000, Dutzend = *12, ein halbes Dutzend = 6, eine halbe Million = 500000,
      Dutzende(|n|r) | (mehrere|einige) Dutzend = 10x, Hunderte(|n|r) | (mehrere|mehreren|einige) hundert = 100x,
      Tausende(|n|r) | (mehrere|mehreren|einige) tausend = 1000x, Zehntausende(|n|r) = 10000x,
      Hunderttausende(|n|r) = 100000x, Millionen = 1000000x, Milliarden = 1000000000x]
    es: [cero = 0, un(|o|a) = 1, dos | amb(os|as) = 2, tres = 3, cuatro = 4, cinco = 5, seis = 6, siete = 7, ocho = 8,
      nueve = 9, diez = 10, once = 11, doce = 12, trece = 13, catorce = 14, quince = 15, dieciséis = 16, diecisiete = 17,
      dieciocho = 18, diecinueve = 19, veinte = 20, veintiun(|o|a) = 21, veintidós = 22, veintitrés = 23,
      veinticuatro = 24, veinticinco = 25, veintiséis = 26, veintisiete = 27, veintiocho = 28, veintinueve = 29,
      treinta = 30, cuarenta = 40, cincuenta = 50, sesenta = 60, setenta = 70, ochenta = 80, noventa = 90,
      cien(|to) = 100, doscient(os|as) = 200, trescient(os|as) = 300, cuatrocient(os|as) = 400, quinient(os|as) = 500,
      seiscient(os|as) = 600, setecient(os|as) = 700, ochocient(os|as) = 800, novecient(os|as) = 900, mil = 1000,
      millón = 1000000, docena = *12, media docena = 6, medio centenar = 50~, medio millón = 500000, decena = 10~,
      quincena = 15~, veintena = 20~, treintena = 30~, cuarentena de = 40~, cincuentena = 50~, centenar = 100~,
      millar = 1000~, (|varias )(decenas|docenas) = 10x, (|varios )(cientos|centenares) = 100x,
      (|varios )(miles|millares) = 1000x, decenas de miles = 10000x, cientos de miles = 100000x, millones = 1000000x]
    fr: [zéro = 0, un(|e) = 1, deux = 2, trois = 3, quatre = 4, cinq = 5, six = 6, sept = 7, huit = 8, neuf = 9, dix = 10,
      onze = 11, douze = 12, treize = 13, quatorze = 14, quinze = 15, seize = 16, dix-sept = 17, dix-huit = 18,
      dix-neuf = 19, vingt = 20, trente = 30, quarante = 40, cinquante = 50, soixante = 60, septante = 70,
      quatre(-| )vingt(|s) | huitante = 80, nonante = 90, cent(|s) = 100, mille = 1000, million = 1000000,
      milliard = 1000000000, dizaine = 10~, douzaine = 12~, quinzaine = 15~, vingtaine = 20~, trentaine = 30~,
      quarantaine de = 40~, cinquantaine = 50~, soixantaine = 60~, centaine = 100~, millier = 1000~,
      (|plusieurs |quelques )(dizaines|douzaines) = 10x, (|plusieurs |quelques )centaines = 100x,
      (|plusieurs |quelques )milliers = 1000x, dizaines de milliers = 10000x, centaines de milliers = 100000x,
      millions = 1000000x, milliards = 1000000000x]
    fi: [nolla = 0, yksi | yhtä | yhde(n|ssä|stä|llä|ltä|lle|ksi) | yhteen = 1,
      kaksi | kahta | kahde(n|ssa|sta|lla|lta|lle|ksi) | kahteen | molemm(at|ista) | kaksikko = 2,
      kolme(|a|n|ssa|sta|lla|lta|lle|ksi|en) | kolmikko = 3, neljä(|ä|n|ssä|stä|llä|ltä|lle|ksi|än) = 4,
      viisi | viittä | viide(n|ssä|stä|llä|ltä|lle|ksi) | viiteen = 5,
      kuusi | kuutta | kuude(n|ssa|sta|lla|lta|lle|ksi) | kuuteen = 6, seitsemä(n|ä|ssä|stä|llä|ltä|lle|ksi|än) = 7,
      kahdeksa(n|a|ssa|sta|lla|lta|lle|ksi|an) = 8, yhdeksä(n|ä|ssä|stä|llä|ltä|lle|ksi|än) = 9,
      kymmen(en|tä|essä|estä|ellä|eltä|elle|eksi|een) = *10, sata(|a|an) | sada(n|ssa|sta|lla|lta|lle|ksi) = 100,
      (yksi|yhden|yhtä|yhteen)toista = 11, (kaksi|kahden|kahta|kahteen)toista = 12, kolme(|n|a|en)toista = 13,
      neljä(|n|ä|än)toista = 14, (viisi|viiden|viittä|viiteen)toista = 15, (kuusi|kuuden|kuutta|kuuteen)toista = 16,
      seitsemä(n|ä|än)toista = 17, kahdeksa(n|a|an)toista = 18, yhdeksä(n|ä|än)toista = 19,
      tuhat(|ta) | tuhanne(n|ssa|sta|lla|lta|lle|ksi) | tuhanteen = 1000, miljoona(|a|n|ssa|sta|lla|lle|an) = 1000000,
      miljardi(|a|n|sta|lla|in) = 1000000000, tusina(|a|n) = *12, kymmenkunta(|a) = 10~, parikymmentä | parinkymmenen = 20~,
      satakunta(|a) = 100~, parisataa = 200~, (|useita )kymmen(iä|et|ien|ille) = 10x, (|useita )(satoja|sadat|satojen) = 100x,
      (|useita )tuhan(sia|net|sien|sille) = 1000x, kymmeniä(| )tuhansia | kymmenet(| )tuhannet = 10000x,
      satoja(| )tuhansia | sadat(| )tuhannet = 100000x, miljoon(ia|at|ien) = 1000000x, miljard(eja|it|ien) = 1000000000x]
    el: [μηδέν = 0, ένα(|ς|ν) | ενός | μία(|ς|ν) = 1, δύο = 2, τρ(εις|ία|ιών) = 3, τέσσερ(ις|α|εις) | τεσσάρων = 4, πέντε = 5,
      έξι = 6, επτά | εφτά = 7, οκτώ | οχτώ = 8, εννέα | εννιά = 9, δέκα = 10, έντεκα | ένδεκα = 11, δώδεκα = 12,
      δεκατρ(είς|ία|ιών) = 13, δεκατέσσερ(ις|α) | δεκατεσσάρων = 14, δεκαπέντε = 15, δεκα(έξι|ξι) = 16,
      δεκα(επτά|εφτά) = 17, δεκα(οκτώ|οχτώ) = 18, δεκα(εννέα|εννιά) = 19, είκοσι = 20, τριάντα = 30, σαράντα = 40,
      πενήντα = 50, εξήντα = 60, εβδομήντα = 70, ογδόντα = 80, ενενήντα = 90, εκατό(|ν) = 100,
      διακόσι(οι|ες|α|ους|ων) = 200, τριακόσι(οι|ες|α|ους|ων) = 300, τετρακόσι(οι|ες|α|ους|ων) = 400,
      πεντακόσι(οι|ες|α|ους|ων) = 500, εξακόσι(οι|ες|α|ους|ων) = 600, επτακόσι(οι|ες|α|ους|ων) = 700,
      οκτακόσι(οι|ες|α|ους|ων) = 800, εννιακόσι(οι|ες|α|ους|ων) = 900, χίλι(οι|ες|α|ους|ων) = 1000,
      εκατομμύρι(ο|ου) | εκατ = 1000000, δισεκατομμύρι(ο|ου) | δισ = 1000000000, ντουζίνα = *12, δεκάδ(ες|ων) = 10x,
      εκατοντάδ(ες|ων) = 100x, χιλιάδ(ες|ων) = 1000x, εκατομμύρι(α|ων) = 1000000x, δισεκατομμύρι(α|ων) = 1000000000x]
  # The numerals that may follow digits: "3 million" is one number, and "in 2013 two" are two.
  multiplier:
    exact: true
    en: [hundred | thousand | lakh | million | billion | trillion | dozen]
    cs: [tisíc* | milion* | miliard* | set | tuct*]
    de: [tausend | Million* | Milliarde* | Mio | Mrd | Dutzend]
    es: [mil | millón | millones | docenas]
    fr: [mille | million* | milliard*]
    fi: [tuhat* | tuhan* | miljoon* | miljard*]
    el: [χιλιάδ* | εκατ* | δισ*]
  numeral_joint:
    exact: true
    all: ["-"]
    en: [and]
    cs: [a]
    de: [und]
    es: [y]
    fr: [et]
  range_word:
    exact: true
    en: [to, or]
    cs: [až, nebo, či]
    de: [bis, oder]
    es: [a, o]
    fr: [à, ou]
    fi: [tai]
    el: [έως, με, ή, και]
  qualifier:
    exact: true
    en: [at least | no (fewer|less) than | a minimum of | or more = at_least,
      more than | over | upwards of | in excess of | above = more_than,
      about | around | some | roughly | approximately | an estimated | circa | or so = about,
      nearly | almost | close to | just under = nearly,
      up to | as many as | at most | (no|not) more than | (fewer|less) than = up_to]
    cs: [nejméně | přinejmenším | minimálně | alespoň | aspoň = at_least, více než | víc než | více jak | přes = more_than,
      asi | zhruba | přibližně | kolem | okolo | cca | odhadem = about, téměř | skoro | bezmála | takřka | necel(ých|é|á) = nearly,
      až | nejvýše | nanejvýš | maximálně | méně než = up_to]
    de: [mindestens | wenigstens | zumindest | nicht weniger als = at_least, mehr als | über = more_than,
      etwa | rund | ungefähr | circa | ca. | zirka | an die | um die | schätzungsweise | gut = about,
      fast | knapp | beinahe | nahezu | annähernd = nearly, bis zu | höchstens | maximal | weniger als = up_to]
    es: [al menos | por lo menos | como mínimo | cuando menos | no menos de = at_least, más de = more_than,
      un(os|as) | alrededor de | aproximadamente | en torno a | cerca de = about, casi = nearly,
      hasta | como máximo | menos de = up_to]
    fr: [au moins | pas moins de | au minimum = at_least, "plus (de|d') = more_than",
      environ | quelque | autour de | approximativement = about, "près (de|d') | presque | quasiment = nearly",
      "jusqu'à | au plus | moins (de|d') = up_to"]
    fi: [ainakin | vähintään = at_least, yli | enemmän kuin | reilu(|t) | runsa(s|at) = more_than,
      noin | arviolta | suunnilleen = about, lähes | melkein | liki | miltei | vajaa(|t) = nearly,
      jopa | enintään | korkeintaan | peräti | alle = up_to]
    el: [τουλάχιστον = at_least, πάνω από | περισσότερ(οι|ες|α|ους|ων) από | άνω των | πλέον των = more_than,
      περίπου | γύρω (στα|στους|στις) | περί (τα|τους|τις) = about, σχεδόν | κοντά (στα|στους) = nearly,
      έως (|και) | μέχρι (|και) | το πολύ | λιγότερ(οι|α|ους) από = up_to]
  ordinal_word:
    en: [first | second | third | fourth | fifth | sixth | seventh | eighth | ninth | tenth | eleventh | twelfth |
      (thir|four|fif|six|seven|eigh|nine)teenth | (twen|thir|for|fif|six|seven|eigh|nine)tieth | hundredth]
    cs: [první* | druh(ý|á|é|ou|ého|ému|ém|ým|ých) | třetí* |
      (čtvrt|pát|šest|sedm|osm|devát|desát|jedenáct|dvanáct|dvacát|třicát)(ý|á|é|ou|ého|ému|ém|ým|ých)]
    de: [(erst|zweit|dritt|viert|fünft|sechst|siebt|acht|neunt|zehnt|elft|zwölft|zwanzigst)(e|er|en|em|es)]
    es: [primer | tercer | (primer|segund|tercer|cuart|quint|sext|séptim|octav|noven|décim|undécim|vigésim)(o|a|os|as)]
    fr: [premi(er|ère|ers|ères) | second(|e) | (deux|trois|quatr|cinqu|six|sept|huit|neuv|dix|onz|douz|vingt)ième(|s)]
    fi: [ensimmäi* | toinen | kolmas | neljäs | viides | kuudes | seitsemäs | kahdeksas | yhdeksäs | kymmenes]
    el: [(πρώτ|δεύτερ|τρίτ|τέταρτ|πέμπτ|έκτ|έβδομ|όγδο|ένατ|δέκατ|εικοστ)(ος|η|ο|ου|ης|οι|ες|α|ων|ους)]

patterns:
  digits: 'not_after(Number~("." | "," | ":")~) `\d+` (("." | "," | "''")? `\d{3}`)* (~("." | ",")~Number)?'
  compound_numeral:
    cs: '`(?i)(jedn|jeden|dva|tři|čtyři|pět|šest|sedm|osm|devět)i?a(dvacet|třicet|čtyřicet|padesát|šedesát|sedmdesát|osmdesát|devadesát)i?`'
    de: '`(?i)(ein|zwei|drei|vier|fünf|sech|sieb|acht|neun|zehn|elf|zwölf|zwanzig|hundert|tausend)(eins?|zwei|drei|vier|fünf|sechs?|sieb(en)?|acht|neun|zehn|elf|zwölf|zwan|zig|ßig|ssig|und|hundert|tausend)+`'
    fi: '`(?i)((yksi|yhden|kaksi|kahden|kahta|kahteen|kolme|neljä|viisi|viiden|viittä|viiteen|kuusi|kuuden|kuutta|seitsemä|kahdeksa|yhdeksä|kymmen(tä|en|een)|sataa?|sadan|sataan|tuhat(ta)?|tuhannen|toista)(n|a|ä|en|än|an)?){2,}`'
    el: '`(?i)(ε[ιί]κοσι|τρι[αά]ντα|σαρ[αά]ντα|πεν[ηή]ντα)([εέ]νας?|δ[υύ]ο|τρε[ιί]ς|τρ[ιί]α|τ[εέ]σσερ(ις|α)|π[εέ]ντε|[εέ]ξι|ε[πφ]τ[αά]|ο[κχ]τ[ωώ]|ενν(έα|ιά))`'
  number_word: $numeral | $compound_numeral
  # "twenty-two", "a hundred and five", "treinta y dos"; but "two and three" are two numbers.
  round_numeral:
    en: twenty | thirty | forty | fifty | sixty | seventy | eighty | ninety | "hundred" | "thousand"
    es: treinta | cuarenta | cincuenta | sesenta | setenta | ochenta | noventa
    fr: vingt | trente | quarante | cinquante | soixante | "cent" | "quatre-vingt"
  # "kolmesta viiteen" is "from three to five".
  lower_end:
    fi: '`(?i)\pL+st[aä]` - `(?i)\pL+toista`'
  number: >-
    $digits ($number_word & $multiplier)*
    | $number_word (not_after($lower_end) $number_word | after($round_numeral) $numeral_joint $number_word)*
