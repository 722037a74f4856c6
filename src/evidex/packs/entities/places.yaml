description: The places that have a government, which are the subtype gpe.

words:
  polity:
    all: [{file: ../contacts/words/large-cities.txt.gz}, USA | U.S. | US | UK | U.K. | UAE]
    en: [{file: ../contacts/words/countries-en.txt.gz}, {file: ../contacts/words/cities-en.txt.gz},
      America | United States of America | Britain | Great Britain | England | Scotland | Wales | Northern Ireland |
      Holland | Czech Republic | Turkey | Korea | Soviet Union]
    cs: [{file: ../contacts/words/countries-cs.txt.gz}, {file: ../contacts/words/cities-cs.txt.gz},
      ČR | SRN | Česk(á|é|ou) republi(ka|ky|ce|ku|kou) | Československo | Británie | Anglie | Londýn | Paříž | Berlín |
      Vídeň | Řím | Moskva | Brusel | Varšava | Mnichov | Peking | Kyjev | Spojen(ých|ými|ým) stát(ů|ech|y|ům)]
    de: [{file: ../contacts/words/countries-de.txt.gz}, {file: ../contacts/words/cities-de.txt.gz},
      Vereinigten Staaten | Großbritannien | England | Bundesrepublik | DDR | Sowjetunion | Bayern | Rom | Moskau | Prag |
      Brüssel | Warschau | Athen | Peking | Mailand | Kiew]
    es: [{file: ../contacts/words/countries-es.txt.gz}, {file: ../contacts/words/cities-es.txt.gz},
      EE. UU. | EE.UU. | EEUU | Gran Bretaña | Inglaterra | Holanda | Cataluña | Londres | Bruselas | Moscú | Nueva York |
      Pekín | Atenas | Ginebra | Tokio]
    fi: [{file: ../contacts/words/countries-fi.txt.gz}, {file: ../contacts/words/cities-fi.txt.gz},
      Yhdysvall(oissa|oista|oille|oilla) | Yhdysvalt(ain|ojen|oihin|oja) | Britannia | Englanti | Neuvostoliitto | Lontoo |
      Pariisi | Berliini | Tukholma | Moskova | Pietari | Tallinna | Bryssel | Rooma]
    fr: [{file: ../contacts/words/countries-fr.txt.gz}, {file: ../contacts/words/cities-fr.txt.gz},
      Grande-Bretagne | Angleterre | URSS | Londres | Moscou | Pékin | Athènes | Vienne | Varsovie | Le Caire]
    el: [{file: ../contacts/words/countries-el.txt.gz}, {file: ../contacts/words/cities-el.txt.gz},
      ΗΠΑ | Η.Π.Α. | ΠΓΔΜ | Βρετανία | Αγγλία | Λονδίνο | Παρίσι | Βερολίνο | Βρυξέλλες | Ρώμη | Μόσχα | Νέα(|ς) Υόρκη(|ς) |
      Ουάσινγκτον | Άγκυρα | Κωνσταντινούπολη | Πεκίνο | Μαδρίτη | Λευκωσία | Σκόπια]
