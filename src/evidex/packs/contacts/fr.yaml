# French.

words:
  title: {fr: [Mme, Mlle, Monsieur, Madame, Maître, MM]}
  academic_title: {fr: [Pr, Docteur, Docteure, Professeur, Professeure, Dre]}
  degree_word: {fr: [HDR, Pr, Docteur]}
  sure_degree: {fr: [Docteur]}
  never_name:
    fr: [et, pour, avec, les, des, nous, vous, notre, votre, accueil, téléphone, tél, adresse, courriel, nom, plus,
         mentions, légales, directeur, directrice, président, présidente, responsable, rue, avenue, service, université,
         lundi, mardi, vendredi, cedex]
  never_firm: {fr: [accueil, téléphone, tél, adresse, bienvenue, nous, tous, siret, mentions]}
  name_label:
    fr: [nom, contact, responsable, auteur, représentée par, directeur de la publication, directrice de la publication,
         par]
  person_verb: {fr: [explique, déclare, travaille, dirige, est né, est née]}
  staff:
    fr: [équipe, membre, personnel, médecin, praticien, enseignant, chercheur, annuaire, nom, bureau, direction,
         conseil]
  job_word:
    fr: [directeur, directrice, président, présidente, gérant, gérante, responsable, chef, cheffe, secrétaire,
         trésorier, trésorière, assistant, assistante, adjoint, adjointe, chargé, chargée, coordinateur, coordinatrice,
         conseiller, conseillère, ingénieur, ingénieure, technicien, technicienne, professeur, professeure,
         maître de conférences, chercheur, chercheuse, doctorant, doctorante, médecin, chirurgien, chirurgienne,
         praticien, infirmier, infirmière, pharmacien, pharmacienne, sage-femme, kinésithérapeute, psychologue,
         cardiologue, avocat, avocate, comptable, maire, fondateur, fondatrice, délégué, déléguée, cadre]
  job_modifier: {fr: [vice]}
  job_joiner: {fr: [de, du, des, la, et, en, au, à]}
  name_part_label: {fr: [prénom, nom]}
  page_name: {fr: [accueil, mentions légales, nous contacter]}
  job_label: {fr: [fonction, poste, titre]}
  is_a: {fr: [est, est le, est la]}
  phone_label: {fr: [tél, téléphone, portable, port, appelez, appelez-nous, standard, fixe, gsm]}
  fax_label: {fr: [télécopie, télécopieur, téléc]}
  email_label: {fr: [courriel, mél]}
  extension_word: {fr: [poste]}
  number_word: {fr: [n°, au, numéro]}
  identifier_label: {fr: [siret, siren, rcs, tva, ape, naf, finess, rpps, adeli, cnil, capital, référence, réf]}
  address_label: {fr: [adresse, siège, siège social]}
  zip_label: {fr: [code postal]}
  street_start:
    fr: [rue, avenue, av, boulevard, bd, bld, place, chemin, route, allée, allées, impasse, quai, cours, square,
         passage, faubourg, esplanade, parvis, voie, chaussée, rond-point, lieu-dit]
  unit_word: {fr: [Bâtiment, Bât, Étage]}
  box_word: {fr: [BP, B.P, CS, Case postale, Boîte postale]}
  place_joiner: {fr: [sur, sous, en, le, les, lès, du]}
  in_place: {fr: [à]}
  month: {fr: [janvier, février, avril, juin, juillet, septembre, octobre, décembre]}
  state:
    fr: [Auvergne-Rhône-Alpes, Bourgogne-Franche-Comté, Bretagne, Centre-Val de Loire, Corse, Grand Est,
         Hauts-de-France, Île-de-France, Normandie, Nouvelle-Aquitaine, Occitanie, Pays de la Loire,
         Provence-Alpes-Côte d'Azur, Alsace, Wallonie]
  country_name: {fr: [République française = FR, {file: words/countries-fr.txt.gz}]}
  legal_form: {fr: [SARL, S.A.R.L, SAS, S.A.S, SASU, EURL, SA, SCI, SCP, SELARL, SNC, ASBL, SPRL, Sàrl]}
  organization_word:
    fr: [hôpital, clinique, université, institut, fondation, association, société, centre, cabinet, école, lycée,
         mairie, ministère, pharmacie, laboratoire, groupe, fédération, agence, CHU]
  firm_joiner: {fr: [du, des, la, et, pour, hospitalier, médical]}
  firm_label: {fr: [bienvenue chez, société, édité par, raison sociale, éditeur]}
  firm_verb: {fr: [est, propose, vous]}
  department_word: {fr: [service, département, unité, pôle, faculté, direction]}
  department_joiner: {fr: [de, du, des, la, et]}
  department_label: {fr: [service, département, unité, spécialité]}
  specialty:
    fr: [chirurgie, cardiologie, neurologie, oncologie, radiologie, urologie, psychiatrie, pédiatrie, orthopédie,
         gynécologie, médecine interne, médecine générale, dermatologie, urgences, secrétariat, comptabilité,
         service client, ressources humaines]
  medically_responsible:
    fr: [directeur médical, directrice médicale, responsable médical, médecin responsable, médecin coordonnateur,
         relu par]
  administrator:
    fr: [webmestre, administrateur du site, directeur de la publication, directrice de la publication,
         responsable de la publication, responsable du site]
  web_designer:
    fr: [site réalisé par, conception du site, création du site, conception et réalisation, réalisation du site]
  ordinary: {fr: [{file: words/ordinary-fr.txt.gz}]}
  frequent: {fr: [{file: words/frequent-fr.txt.gz}]}
  listed_job: {fr: [{file: words/jobs-fr.txt.gz}]}
  city_name: {fr: [{file: words/cities-fr.txt.gz}]}

patterns:
  initial_title: {fr: '"M" ~"."'}
  job_phrase: {fr: '$job_core (Lower - $job_joiner){0,2} (($job_joiner{1,2} | ("d" | "l") ~"''") Letters{1,2})?'}
  firm_name: {fr: '($legal_form & Upper) $firm_words'}
  local_street:
    fr: >-
      ($house_number ("bis" | "ter")? ","? $street_start | $street_start & Capital Span?) "."?
      (Lower | "'" | `\d\d?`){0,4} (Letters (~("-" | "'")~ Letters)*){1,3} (Edge | before(Symbol - "'" | Number | $box_word))
      & (Number Span | Alphanumeric Span | Span Capital) - has($phone_label - Initial)

examples:
  - lang: fr
    html: <p>Dr Claire Dubois, médecin responsable<br>12 bis rue de l'Église, 69003 Lyon<br>Tél. 04 72 00 00 00</p>
    contact: {subtype: medical_responsible, name: Claire Dubois, street: 12 bis rue de l'Église, zip: "69003", city: Lyon,
              phone: "+33472000000"}
  - {lang: fr, text: "SIRET : 403 520 125 00014", phone: null, zip: null}
