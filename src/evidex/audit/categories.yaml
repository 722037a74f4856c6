# What names a page of each category, in its address, its title, its first heading or a link to it.
# A phrase counts anywhere in a short name, and `^` ties it to the start, `$` to the end. `*` stands for any ending.
# Case and accents do not matter. Where two categories tie, the earlier wins.
privacy:
  en: [privacy*, data protection, cookie polic*, ^cookies$, gdpr, personal data, personal information, hipaa]
  cs: [osobnich udaju, osobni udaje, soukromi]
  de: [datenschutz*, dsgvo, privatsphäre]
  es: [privacidad, protección de datos, protección datos, datos personales, política de cookies, tratamiento de datos]
  fi: [tietosuoja*, rekisteriseloste*, yksityisyy*, eväste*]
  fr: [confidentialité, données personnelles, vie privée, protection des données, rgpd]
  el: [απορρήτου, απόρρητο, προσωπικών δεδομένων, προσωπικά δεδομένα, προστασία δεδομένων, aporrit*, prosopik* dedomen*]
funding:
  en: [^funding, funding$, funded, funders, who funds, sponsor*, ^donate, donations, donors, ^support us,
       our supporters, ^advertis*, ^ad policy, financial disclosure*, ^finances, annual report*]
  cs: [financování, sponzo*, dárci, darujte, podpořte*, podporují nás, inzerce, ^reklama$, výroční zpráv*]
  de: [finanzierung, förderer, ^spenden, unterstützer, werberichtlinie*, ^werbung$, ^transparenz$, jahresbericht*]
  es: [financiación, financiamiento, patrocin*, donaciones, ^dona$, ^donar$, ^publicidad$, política publicitaria,
       ^transparencia$]
  fi: [rahoitus, rahoittaja*, tukija*, lahjoita, lahjoitukset, ^mainonta, mainospolitiikka]
  fr: [financement*, financeurs, mécènes, mécénat, faire un don, nous soutenir, ^publicité$, politique publicitaire]
  el: [χρηματοδότηση, χορηγ*, δωρεές, ^διαφήμιση$, διαφημιστική πολιτική, xorig*, chorig*, dorees]
contact:
  en: [contact$, contact us, contactus, contact info*, contact details, ^contact and, contacts$, get in touch, find us,
       ^imprint, legal notice, ^staff, staff$, ^team$, our team, the team, our doctors, ^doctors$, ^physicians$,
       our people, ^people$, directory$, editorial board, ^locations$]
  cs: [kontakt$, kontakty, kontaktní, kontaktujte, náš tým, ^tým$, ^lékaři$, naši lékaři, zaměstnanci, provozovatel]
  de: [^kontakt, impressum, ansprechpartner*, unser team, praxisteam, ^ärzte$, ^aerzte$, mitarbeiter*, anfahrt,
       ^redaktion$]
  es: [contacto*, contáctenos, contáctanos, contactar, aviso legal, ^equipo$, nuestro equipo, directorio, dónde estamos]
  fi: [yhteystie*, ota yhteyttä, henkilökunta, henkilöstö, ^lääkärit$, ^tiimi*]
  fr: [contacter, contactez*, mentions légales, équipe$, nous joindre, coordonnées, annuaire]
  el: [επικοινωνία$, ^επικοινωνία, επικοινωνήστε, ομάδα μας, ^προσωπικό$, ταυτότητα$, epikoin*, epikin*]
about:
  en: [^about*, about us, who we are, ^mission, our mission, our story, our history, our values, our vision, what we do,
       editorial polic*]
  cs: [o nás, ^onas$, o projektu, o společnosti, o webu, o klinice, kdo jsme, poslání]
  de: [^über uns, ^ueber uns, ^ueberuns$, wir über uns, wer wir sind, leitbild, über mich, ^philosophie$, unsere praxis,
       ^der verein$]
  es: [quiénes somos, ^nosotros$, sobre nosotros, ^acerca, misión, conócenos]
  fi: [meistä, ^esittely$, ^yhdistys$, ^yritys$, tietoa sivustosta, missio, missiomme, arvomme]
  fr: [^à propos, ^apropos$, qui sommes nous, ^présentation$, notre mission, nos missions, nos valeurs, notre histoire]
  el: [^σχετικά, ποιοι είμαστε, για εμάς, αποστολή μας, ^προφίλ$, poioi eimaste, ^sxetika, ^schetika]
