description: Words for the people of a country or region, and for what belongs to them.

words:
  demonym:
    exact: true
    cs:
      - (afghánsk|africk|albánsk|americk|anglick|arabsk|argentinsk|asijsk|australsk|belgick|bělorusk|brazilsk|britsk|bulharsk|česk|československ|čínsk|dánsk|egyptsk|estonsk|evropsk|finsk|francouzsk|gruzínsk|holandsk|chorvatsk|indick|iráck|íránsk|irsk|italsk|izraelsk|japonsk)(ý|á|é|ou|ého|ému|ém|ým|ých|ými)
      - (kanadsk|korejsk|kubánsk|kurdsk|libyjsk|litevsk|lotyšsk|maďarsk|mexick|německ|nizozemsk|norsk|pákistánsk|palestinsk|polsk|portugalsk|rakousk|romsk|rumunsk|rusk|řeck|skotsk|slovensk|slovinsk|sovětsk|srbsk|syrsk|španělsk|švédsk|švýcarsk|tureck|ukrajinsk|vietnamsk|židovsk)(ý|á|é|ou|ého|ému|ém|ým|ých|ými)
      - (če|brit|ru|pol|rakou|sloven|francouz|ital|čín|japon|španěl|švéd|evrop|izrael|ukrajin|syr|maďar)ští | (ameri|něme|ře|ture|angli|indi|irá)čtí
    de:
      - (afghan|afrikan|ägypt|alban|amerikan|US-amerikan|arab|argentin|asiat|austral|belg|brasilian|brit|bulgar|chines|dän|engl|estn|europä|finn|französ|griech|holländ|ind|irak|iran|ir|israel|italien|japan|jüd|kanad|korean|nordkorean|südkorean|kroat|kuban|kurd)isch(|e|er|en|em|es)
      - (liby|mexikan|niederländ|norweg|österreich|pakistan|palästinens|poln|portugies|rumän|russ|schott|schwed|schweizer|serb|slowak|slowen|sowjet|span|südafrikan|syr|tschech|türk|ukrain|ungar|vietnames)isch(|e|er|en|em|es)
      - deutsch(|e|er|en|em|es)
      - (Afrikaner|Ägypter|Albaner|Amerikaner|US-Amerikaner|Araber|Argentinier|Australier|Belgier|Brasilianer|Engländer|Europäer|Holländer|Inder|Iraker|Iraner|Italiener|Japaner|Kanadier|Koreaner|Kubaner|Mexikaner|Niederländer|Norweger|Österreicher|Palästinenser|Schweizer|Spanier|Syrer|Ukrainer)(|n|in|innen)
      - (Afghan|Brit|Bulgar|Chines|Dän|Finn|Franzos|Griech|Kroat|Kurd|Portugies|Rumän|Russ|Schott|Serb|Slowak|Türk)(e|en|in|innen) | Israeli(|s) | Pole | Schwede | Tscheche(|n)
    es:
      - (afgan|african|american|argelin|argentin|asiátic|australian|austriac|bolivian|brasileñ|británic|búlgar|chec|chilen|chin|colombian|corean|cuban|ecuatorian|egipci|eslovac|europe|grieg|húngar|indi|italian|judí|kurd|latinoamerican|libi|mexican|nigerian|norteamerican|norueg|palestin|paraguay|peruan|polac|ruman|rus|serbi|siri|soviétic|suec|suiz|turc|ucranian|uruguay|vasc|venezolan)(o|a|os|as)
      - (alemán|catalán|danés|escocés|español|finlandés|francés|holandés|inglés|irlandés|japonés|libanés|neerlandés|portugués)(|a|es|as)
      - (árabe|belga|canadiense|croata|estadounidense|vietnamita)(|s) | (iraní|iraquí|israelí|marroquí|paquistaní|saudí)(|es)
    fi:
      - (pakistani|pohjoiskorea|eteläkorea|afrikka|amerikka|arabia|australia|belgia|brasilia|egypti|englanti|espanja|hollanti|intia|iraki|irani|irlanti|israeli|italia|itävalta|japani|juuta|kanada|kiina|korea|kreikka|meksiko|norja|palestiina|portugali|puola|ranska|ruotsa|saame|saksa|skotlanti|suoma|tanska|turkki|ukraina|unkari|viro|yhdysvalta|neuvostoliitto|eurooppa)lai*
      - (britti|sveitsi|syyria|tšekki|tsekki|venä|helsinki)(läi|lai)*
      - (britti|kurdi|serbi|somali)(|t|n|en|lle) | britit | brittejä
    fr:
      - (afghan|africain|albanais|allemand|américain|anglais|argentin|chinois|cubain|danois|écossais|espagnol|finlandais|français|hollandais|hongrois|irlandais|japonais|libanais|marocain|mexicain|néerlandais|nigérian|pakistanais|polonais|portugais|roumain|sénégalais|sud-africain|suédois|thaïlandais)(|e|s|es)
      - (algérien|australien|autrichien|brésilien|canadien|chilien|colombien|coréen|égyptien|européen|indien|irakien|iranien|israélien|italien|ivoirien|libyen|malien|norvégien|palestinien|syrien|tunisien|ukrainien|vietnamien)(|ne|s|nes)
      - (arabe|asiatique|belge|britannique|bulgare|croate|kurde|russe|serbe|slovaque|soviétique|suisse|tchèque)(|s) | grec(|s|que|ques) | tur(c|cs|que|ques) | jui(f|fs|ve|ves)
  # Only their capital tells these from other words, such as "polish".
  capitalised_demonym:
    exact: true
    en:
      - (Afghan|African|Albanian|Algerian|American|Angolan|Arab|Argentine|Argentinian|Armenian|Asian|Australian|Austrian|Bangladeshi|Belarusian|Belgian|Bolivian|Bosnian|Brazilian|Briton|Bulgarian|Cambodian|Canadian|Catalan|Chilean|Colombian|Croat|Croatian|Cuban|Cypriot|Czech|Dane)(|s)
      - (Ecuadorian|Egyptian|Estonian|Ethiopian|European|Filipino|Finn|Georgian|German|Ghanaian|Greek|Haitian|Hungarian|Indian|Indonesian|Iranian|Iraqi|Israeli|Italian|Jamaican|Jordanian|Kenyan|Korean|Kurd|Latvian|Libyan|Lithuanian|Macedonian|Malaysian|Mexican|Moroccan|Nigerian|Norwegian)(|s)
      - (Pakistani|Palestinian|Persian|Peruvian|Pole|Romanian|Russian|Rwandan|Saudi|Scot|Serb|Serbian|Slovak|Slovene|Slovenian|Somali|Soviet|Spaniard|Swede|Syrian|Thai|Tibetan|Tunisian|Turk|Ugandan|Ukrainian|Venezuelan|Yemeni|Zimbabwean)(|s)
      - (North Korean|South Korean|South African|Latin American|African American|Sri Lankan|New Zealander)(|s)
      - British | Burmese | Chinese | Congolese | Danish | Finnish | Flemish | Icelandic | Japanese | Jewish | Kurdish |
        Lebanese | Maltese | Nepalese | Polish | Portuguese | Scottish | Spanish | Sudanese | Swedish | Swiss | Taiwanese |
        Turkish | Vietnamese | (Dutch|English|French|Irish|Welsh)(|man|men|woman|women)
    cs:
      - (Afričan|Američan|Angličan|Australan|Belgičan|Brit|Bulhar|Číňan|Dán|Egypťan|Evropan|Fin|Chorvat|Ind|Iráčan|Ir|Ital|Kanaďan|Kurd|Maďar|Mexičan|Nizozemec|Nor|Rakušan|Rom|Rumun|Rus|Skot|Srb|Syřan|Španěl|Švéd|Švýcar|Žid|Francouz|Arab)(|a|é|ové|i|ů|ům|y|em|ovi|ka|ky)
      - (Albán|Brazil|Izrael|Japon|Korej|Něm|Palestin|Portugal|Slovin|Ukrajin|Vietnam)(ec|ci|ce|ců|cům|cem)
      - Čech(|a|em|ů|ům|ovi) | Češ(i|ka|ky) | (Pol|Slov)(ák|áka|áci|áků|ákům|áky) | Ře(k|kové|ků) | Tur(ek|ci|ků)
    el:
      - (Βάσκ|Άγγλ|Αιγύπτι|Αλβαν|Αμερικαν|Αργεντιν|Αρμένι|Αυστραλ|Αυστριακ|Αφγαν|Αφρικαν|Βέλγ|Βούλγαρ|Βραζιλιάν|Βρεταν|Γάλλ|Γερμαν|Δαν|Εβραί|Ελβετ|Ελληνοκύπρι|Ευρωπαί|Ινδ|Ιρακιν|Ιραν|Ιρλανδ|Ισλανδ|Ισπαν|Ισραηλιν|Ιταλ|Καναδ|Κινέζ|Κολομβιαν|Κουβαν|Κούρδ|Κύπρι)(ος|ο|ου|οι|ων|ους|ή|ής|ίδα|ίδας|ίδες)
      - (Μεξικαν|Νορβηγ|Ολλανδ|Ούγγρ|Ουκραν|Ουρουγουαν|Πακισταν|Παλαιστίνι|Περουβιαν|Πολων|Πορτογάλ|Ρουμάν|Ρώσ|Σέρβ|Σκοπιαν|Σκωτσέζ|Σλοβάκ|Σλοβέν|Σουηδ|Σύρ|Σύρι|Τούρκ|Τουρκοκύπρι|Τσέχ|Φινλανδ|Χιλιαν)(ος|ο|ου|οι|ων|ους|ή|ής|ίδα|ίδας|ίδες)
      - (Έλλην|Άραβ|Ιάπων)(ας|α|ες|ων) | Ελληνίδ(α|ας|ες|ων) | (Κροάτ|Κορεάτ)(ης|η|ες|ών)

patterns:
  # "suomalaismies" is a compound, and "Αργεντινή" the country.
  other_word: {fi: '`.*l[aä]is(\pL{6,}|[^eit]\pL*)`', el: '`Αργεντινής?`'}
  nationality: ($demonym | $capitalised_demonym & Capital+) - $other_word
