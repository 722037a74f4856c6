# Czech.

words:
  title: {cs: [pan, paní, pana, panem, slečna, pí]}
  academic_title:
    cs: [MUDr, MDDr, MVDr, JUDr, PhDr, RNDr, PharmDr, PaedDr, ThDr, RSDr, Ing, Ing. arch, Mgr, MgA, Bc, BcA, doc, prim]
  degree_word:
    cs: [CSc, DrSc, DiS, Th.D, MHA, MUDr, MDDr, MVDr, JUDr, PhDr, RNDr, PharmDr, PaedDr, Ing, Mgr, MgA, Bc, doc]
  sure_degree: {cs: [MUDr, MDDr, MVDr, JUDr, PhDr, RNDr, PharmDr, PaedDr, Ing, Mgr, CSc, DrSc]}
  lower_case_degree: {cs: [doc, prim, ing, mgr]}
  discipline: {cs: [arch]}
  never_name:
    cs: [kontakt, kontakty, telefon, mobil, adresa, jméno, úřad, obec, město, oddělení, úvod, více, starosta, starostka,
         ředitel, vedoucí, IČ, IČO, DIČ, pondělí, úterý, čtvrtek, ulice, náměstí, ordinace]
  never_firm: {cs: [kontakt, kontakty, telefon, adresa, IČ, IČO, DIČ, sídlo, provozovatel, vítejte]}
  name_label: {cs: [jméno, kontaktní osoba, kontakt, autor, vyřizuje, zastoupená, odpovědná osoba]}
  person_verb: {cs: [řekl, řekla, uvedl, uvedla, vystudoval, vystudovala, působí, pracuje]}
  staff:
    cs: [tým, zaměstnanec, pracovník, člen, lékař, personál, vedení, jméno, lidé, zastupitel, zastupitelstvo,
         organizátor]
  job_word:
    cs: [ředitel, ředitelka, vedoucí, jednatel, jednatelka, předseda, předsedkyně, místopředseda, starosta, starostka,
         místostarosta, místostarostka, tajemník, tajemnice, referent, referentka, účetní, asistent, asistentka,
         sekretářka, manažer, manažerka, koordinátor, koordinátorka, správce, technik, specialista, primář, primářka,
         přednosta, lékař, lékařka, sestra, fyzioterapeut, fyzioterapeutka, učitel, učitelka, profesor, docent,
         knihovník, knihovnice, mluvčí, zástupce, zástupkyně, náměstek, náměstkyně, majitel, recepční, pověřenec,
         ekonom, hospodář, děkan, proděkan, zastupitel]
  job_modifier:
    cs: [hlavní, vrchní, staniční, zdravotní, praktický, praktická, obchodní, výkonný, výkonná, generální, odborný,
         odborná, tiskový, tisková, projektový, finanční, zubní]
  job_joiner: {cs: [pro, a]}
  name_part_label: {cs: [jméno, příjmení]}
  page_name: {cs: [úvod, kontakt, kontakty, o nás]}
  job_label: {cs: [funkce, pozice, zařazení]}
  is_a: {cs: [je]}
  phone_label: {cs: [telefon, telefony, mobil, tel. č, volejte, ústředna, pevná linka, infolinka]}
  fax_label: {cs: [fax]}
  email_label: {cs: [e-mail, mejl]}
  extension_word: {cs: [kl, klapka, linka]}
  number_word: {cs: [č, číslo]}
  identifier_label:
    cs: [IČ, IČO, DIČ, IČZ, IČP, IZO, účet, účtu, č.ú, bankovní spojení, spisová značka, datová schránka,
         variabilní symbol]
  address_label: {cs: [adresa, sídlo, se sídlem, provozovna]}
  zip_label: {cs: [PSČ]}
  street_start: {cs: [ul, ulice, nám, náměstí, tř, třída, nábřeží, nábř, sídliště]}
  box_word: {cs: [P. O. Box, poštovní přihrádka]}
  place_joiner: {cs: [nad, pod, u, na, v, ve]}
  in_place: {cs: [v, ve, z, do]}
  county_word: {cs: [kraj, okres]}
  month: {cs: [ledna, února, března, dubna, června, července, srpna, září, prosince]}
  state:
    cs: [Středočeský kraj, Jihočeský kraj, Plzeňský kraj, Karlovarský kraj, Ústecký kraj, Liberecký kraj,
         Královéhradecký kraj, Pardubický kraj, Kraj Vysočina, Jihomoravský kraj, Olomoucký kraj, Zlínský kraj,
         Moravskoslezský kraj]
  country_name: {cs: [Česká republika = CZ, ČR = CZ, Slovenská republika = SK, {file: words/countries-cs.txt.gz}]}
  legal_form: {cs: [s.r.o, spol. s r.o, a.s, v.o.s, k.s, o.p.s, z.s, z.ú, o.s, p.o, s.p, v.v.i, příspěvková organizace]}
  lower_case_form: {cs: [s, spol, a, v, k, o, z, p, příspěvková]}
  organization_word:
    cs: [nemocnice, klinika, poliklinika, univerzita, škola, gymnázium, ústav, nadace, sdružení, spolek, společnost,
         centrum, úřad, knihovna, muzeum, lékárna, ministerstvo, obec, město, akademie]
  firm_joiner: {cs: [pro, a, v, úřad, nemocnice, škola, univerzita, knihovna]}
  firm_label: {cs: [společnost, společnosti, provozovatel, firma, vítá vás]}
  firm_verb: {cs: [je, nabízí, poskytuje]}
  department_word: {cs: [oddělení, odbor, katedra, ambulance, úsek, sekce, fakulta, ordinace, středisko]}
  department_joiner: {cs: [pro, a]}
  department_label: {cs: [oddělení, odbor, pracoviště, útvar, katedra]}
  specialty:
    cs: [chirurgie, kardiologie, neurologie, onkologie, radiologie, urologie, psychiatrie, pediatrie, ortopedie,
         gynekologie, interna, rehabilitace, stomatologie, dermatologie, recepce, sekretariát, podatelna, účtárna]
  medically_responsible:
    cs: [odborný garant, odborná garantka, odborný zástupce, vedoucí lékař, vedoucí lékařka, lékařský ředitel,
         odpovědný lékař]
  administrator: {cs: [správce webu, správce stránek, provozovatel webu, provozovatel stránek, za obsah odpovídá]}
  web_designer: {cs: [webdesign, tvorba webu, tvorba stránek, web vytvořil, stránky vytvořil, vytvořilo studio]}
  ordinary: {cs: [{file: words/ordinary-cs.txt.gz}]}
  frequent: {cs: [{file: words/frequent-cs.txt.gz}]}
  listed_job: {cs: [{file: words/jobs-cs.txt.gz}]}
  city_name: {cs: [{file: words/cities-cs.txt.gz}]}

patterns:
  surname_ending: {cs: '`\p{Lu}\pL{2,}(ová|ský|ská|cký|cká|ček|šek|ák|ík|ek|ka|ný|ná)`'}
  inflected_name: {cs: '`\p{Lu}\pL{2,}(ové|ovou|ovi|ského|skému|ským|ákem|áka|íka|íkem|kem)`'}
  job_phrase: {cs: '$job_modifier{0,2} $job_core (Lower - $job_joiner){0,3} ($job_joiner Letters{1,3})?'}
  firm_name: {cs: 'Title{1,2} ($organization_word & Lower) ($place_words | Lower{1,3})?'}
  head_first: {cs: '($department_word & Capital) Lower+ | Title $department_word'}
  local_street:
    cs: >-
      $street_start "."? (Number ".")? (Letters | Initial "."){1,3} $house_number
      | `\p{Lu}\pL+(ská|cká|ova|ní|ná|ého|ová)` (Lower & $street_start)? "č.p."? $house_number not_before(~"." | Number Number)

examples:
  - lang: cs
    html: <p>doc. MUDr. Jana Šťastná, Ph.D., primářka<br>Tel. 224 961 111, IČO 00064165<br>jana (zavináč) klinika.example</p>
    contact: {name: Jana Šťastná, degree: [doc. MUDr., Ph.D.], job: primářka, phone: "+420224961111", email: jana@klinika.example}
  - lang: cs
    html: <p>Klinika Lípa s.r.o.<br>Vinohradská 1511/23<br>120 00 Praha 2</p><p>Objednejte se u MUDr. Petra Nováka.</p>
    organization: Klinika Lípa s.r.o.
    street: Vinohradská 1511/23
    zip: 120 00
    name: Petra Nováka
