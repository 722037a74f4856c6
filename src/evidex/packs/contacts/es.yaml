# Spanish.

words:
  title: {es: [Sr, Sra, Srta, Don, Doña, Dña, Señor, Señora]}
  academic_title: {es: [Dra, Lic, Lcdo, Lcda, Ldo, Lda, Ing, Arq, Mtro, Mtra, Profa, Profr, Profra, C.P, Mg]}
  degree_word: {es: [Dra, Lic, Lcdo, Lcda, Ing, Arq, Mtro, Mtra, Profa, Profr, Profra]}
  sure_degree: {es: [Dra, Lic, Lcdo, Lcda, Mtro, Mtra]}
  never_name:
    es: [para, con, por, contacto, teléfono, correo, dirección, inicio, más, nombre, departamento, universidad,
         profesor, profesora, directora, presidente, presidenta, secretaria, secretario, coordinador, coordinadora,
         calle, avenida, oficina, lunes, martes, viernes, nuestro, nuestra]
  never_firm: {es: [contacto, teléfono, dirección, inicio, bienvenido, bienvenidos, todos, en]}
  name_label: {es: [nombre, persona de contacto, responsable, autor, autora, titular, contacto]}
  person_verb: {es: [dijo, explica, afirma, estudió, trabaja, nació]}
  staff:
    es: [equipo, personal, miembro, profesor, profesorado, médico, directorio, junta directiva, nombre, plantilla,
         docente, integrante]
  job_word:
    es: [director, directora, subdirector, subdirectora, gerente, presidente, presidenta, vicepresidente,
         vicepresidenta, secretario, secretaria, tesorero, tesorera, vocal, jefe, jefa, coordinador, coordinadora,
         responsable, encargado, encargada, asistente, auxiliar, administrador, administradora, administrativo, técnico,
         técnica, profesor, profesora, catedrático, catedrática, decano, decana, investigador, investigadora, médico,
         médica, enfermero, enfermera, cirujano, odontólogo, odontóloga, psicólogo, psicóloga, fisioterapeuta, abogado,
         abogada, contador, contadora, alcalde, alcaldesa, concejal, regidor, regidora, síndico, delegado, delegada,
         recepcionista, asesor, asesora, fundador, fundadora]
  job_joiner: {es: [de, del, la, y, en]}
  name_part_label: {es: [nombre, nombres, apellido, apellidos]}
  page_name: {es: [inicio, contacto, quiénes somos]}
  job_label: {es: [cargo, puesto, función]}
  is_a: {es: [es, es el, es la]}
  phone_label:
    es: [teléfono, teléfonos, tels, tlf, tfno, telf, tlfno, tfn, móvil, celular, cel, llámanos, llame al, pbx,
         conmutador, fono, línea]
  fax_label: {es: [fax]}
  email_label: {es: [correo, correo electrónico]}
  extension_word: {es: [extensión, anexo, int]}
  number_word: {es: [nº, núm, al]}
  identifier_label: {es: [cif, nif, nit, rfc, dni, rut, cuit, cuenta, tomo, folio, referencia, colegiado]}
  address_label: {es: [dirección, domicilio, sede, ubicación]}
  zip_label: {es: [CP, C.P, código postal]}
  street_start:
    es: [Calle, C/, Cl, Cll, Avenida, Avda, Av, Plaza, Pza, Paseo, Pº, Carretera, Ctra, Camino, Ronda, Rambla, Travesía,
         Vía, Gran Vía, Carrera, Cra, Diagonal, Transversal, Bulevar, Blvd, Calzada, Pasaje, Glorieta, Polígono, Carrer,
         Rúa]
  unit_word: {es: [Oficina, Of, Piso, Planta, Local, Nave, Bloque, Puerta, Despacho]}
  box_word: {es: [Apartado, Apartado de Correos, Apdo]}
  place_joiner: {es: [las, los, el]}
  in_place: {es: [en]}
  county_word: {es: [Provincia de]}
  month: {es: [enero, febrero, marzo, junio, septiembre, octubre, noviembre]}
  state:
    es: [Andalucía, Aragón, Asturias, Baleares, Canarias, Cantabria, Castilla y León, Castilla-La Mancha, Cataluña,
         Comunidad Valenciana, Extremadura, Galicia, La Rioja, Navarra, País Vasco, Bizkaia, Vizcaya, Gipuzkoa, Álava,
         Jalisco, Nuevo León, Tamaulipas, Sonora, Yucatán, Antioquia, Cundinamarca]
  country_name: {es: [EE. UU. = US, {file: words/countries-es.txt.gz}]}
  legal_form: {es: [S.L, SL, S.L.U, SLU, S.A.U, S.L.P, S.C, S.A.S, SAS, S.A. de C.V, A.C, S.R.L, C.B, S. Coop]}
  organization_word:
    es: [hospital, clínica, universidad, instituto, fundación, asociación, sociedad, centro, colegio, escuela,
         ayuntamiento, ministerio, farmacia, laboratorio, grupo, federación, consejo, academia, tienda]
  firm_joiner: {es: [del, la, y, para]}
  firm_label: {es: [bienvenido a, bienvenidos a, empresa, razón social]}
  firm_verb: {es: [es, ofrece, cuenta con]}
  department_word: {es: [departamento, dpto, servicio, unidad, área, sección, facultad, secretaría]}
  department_joiner: {es: [de, del, la, y]}
  department_label: {es: [departamento, área, servicio, unidad, dependencia, especialidad]}
  specialty:
    es: [cirugía, cardiología, neurología, oncología, radiología, urología, psiquiatría, pediatría, traumatología,
         ginecología, medicina interna, dermatología, urgencias, recepción, administración, ventas, atención al cliente,
         recursos humanos]
  medically_responsible:
    es: [director médico, directora médica, dirección médica, responsable médico, responsable sanitario, revisado por]
  administrator:
    es: [administrador del sitio, administrador web, responsable del sitio, titular del sitio, responsable de la web]
  web_designer: {es: [diseño web, diseñado por, desarrollado por, desarrollo web]}
  ordinary: {es: [{file: words/ordinary-es.txt.gz}]}
  frequent: {es: [{file: words/frequent-es.txt.gz}]}
  listed_job: {es: [{file: words/jobs-es.txt.gz}]}
  city_name: {es: [{file: words/cities-es.txt.gz}]}

patterns:
  initial_title: {es: '"D" ~"."'}
  job_phrase: {es: '$job_core (Lower - $job_joiner)? ($job_joiner{1,2} Letters{1,2})?'}
  local_street:
    es: >-
      ($street_start & Capital Span?) "."? (Word | "." | "'"){1,6} ","? (("nº" | "n°" | "No" | "núm" | "#") "."?)?
      ($house_number | "s/n") (("," | "-")? ("km" "."? Number | `\d{1,2}[ºª]` | Number "°" | "bajo" | "izq" | "dcha") Initial?)?
      - has($zip_label | `\d{5}` | $phone_label - Initial)

examples:
  - lang: es
    html: <p>Dra. María López García, Directora Médica<br>Avda. de la Constitución, 14, 41004 Sevilla<br>Tfno. 954 21 00 00</p>
    contact: {subtype: medical_responsible, degree: Dra., name: María López García, street: "Avda. de la Constitución, 14",
              zip: "41004", city: Sevilla, phone: "+34954210000"}
