language: es

words:
  # Grammar
  article: el | la | los | las | un | una | su | sus | este | esta | estos | estas | ese | esa | al | del
  preposition: de | del | en | a | al | por | para | con | contra | entre | desde | hasta | sin | sobre | tras |
    durante | ante | bajo | hacia | según
  of: de
  conjunction: y | e | o | u | así como | junto (con|a)
  but: pero
  clause_word: pero | cuando | mientras | porque | aunque | si | donde | como | después de que | ya que | cuyo | cuya
  relative: que | quien(|es)
  auxiliary: fue(|ron) | es | son | era(|n) | ha(|n) | había(|n) | habría(|n) | sido | ser | está(|n) | estaba(|n) |
    se | result(ó|aron|ado|an|a) | qued(ó|aron|ado) | sigue(|n) | permanece(|n) | hay | hubo | haber
  adverb: también | ya | aún | todavía | después | luego | más tarde | además | solo | gravemente | levemente |
    presuntamente | supuestamente | entonces | allí | finalmente | posteriormente | en total
  negation: no | nunca | ni
  modal: podría(|n) | puede(|n) | pudo | si | intent(ó|aron|aba) | quería(|n) | amenaz(ó|a|aron) con | iba(|n) a
  nobody: nadie
  none: ningún | ninguna | sin | no (hubo|hay|se registraron|causó|dejó|se han registrado|se produjeron|se reportaron)
  some: vari(os|as) | much(os|as) | numeros(os|as) | algun(os|as) | otr(os|as) | un grupo de | un(os|as)
  further: otr(o|a|os|as) | más | un total de
  between: entre
  from: de | desde | en
  including: inclui(do|da|dos|das) | incluyendo | entre (ellos|ellas|los que|las que|los cuales|las cuales) |
    entre (los|las) (muertos|víctimas|heridos|fallecidos) | la mayoría
  of_whom: de (ellos|ellas) | de (los|las) cuales | de (los|las) que | de los heridos
  by: por | a manos de
  said: dij(o|eron) | inform(ó|aron|a) | declar(ó|aron) | afirm(ó|aron) | indic(ó|aron) | señal(ó|aron) | explicó |
    anunci(ó|aron) | confirm(ó|aron) | asegur(ó|aron) | añadió
  aged: edades de
  since: desde
  number_of: número | cifra | balance
  at_place: en | cerca de |
    (ciudad|localidad|provincia|estado|región|isla|capital|pueblo|norte|sur|este|oeste|afueras|centro|costa|costas) de |
    sacud(e|ió)
  elsewhere: en otro (incidente|ataque|suceso|atentado|accidente|hecho) | por otra parte | por otro lado

  # People
  person: persona(|s) | gente | hombre(|s) | mujer(|es) | niñ(o|a|os|as) | menor(|es) | bebé(|s) | jov(en|enes) |
    adolescente(|s) | chic(o|a|os|as) | adult(o|os) | ancian(o|a|os|as) | madre | padre | hij(o|a|os|as) | espos(o|a) |
    marido | herman(o|a|os|as) | novi(o|a) | familiar(|es) | civil(|es) | vecin(o|a|os|as) | residente(|s) |
    habitante(|s) | aldean(o|os) | ciudadan(o|a|os|as) | extranjer(o|os) | transeúnte(|s) | víctima(|s) | soldado(|s) |
    militar(|es) | oficial(|es) | policías | (un|otro) policía | agente(|s) | guardia(|s) | escolta(|s) | efectivos |
    combatiente(|s) | comandante | bombero(|s) | trabajador(|a|es|as) | obrer(o|os) | emplead(o|a|os|as) | miner(o|os) |
    campesin(o|os) | pescador(|es) | mariner(o|os) | miembro(|s) | integrante(|s) | tripulante(|s) | conductor(|a|es) |
    chófer | camionero | pasajer(o|a|os|as) | viajer(o|os) | ocupante(|s) | peat(ón|ones) | ciclista(|s) |
    motociclista(|s) | motorista(|s) | piloto(|s) | azafata(|s) | turista(|s) | alpinista(|s) | montañer(o|os) |
    esquiador(|es) | peregrin(o|os) | fieles | aficionad(o|os) | estudiante(|s) | alumn(o|a|os|as) | profesor(|a|es) |
    maestr(o|a|os) | médic(o|os) | paciente(|s) | sacerdote(|s) | periodista(|s) | intérprete | diplomátic(o|os) |
    funcionari(o|a|os) | juez | abogad(o|a) | empresari(o|a) | jugador(|a|es) | (in|)migrante(|s) | refugiad(o|os) |
    pres(o|os) | reclus(o|os) | prisioner(o|os) | simpatizante(|s) | individuo(|s) | acusad(o|os) | proveedor(|es) |
    español(|es) | alem(án|anes) | estadounidense(|s) | británic(o|os) | palestin(o|os) | israelí(|es) | iraquí(|es) |
    afgan(o|os) | siri(o|os) | señor(|a|es) | muchach(o|a|os) | cliente(|s) | bañista(|s) | uniformad(o|os) |
    fotógraf(o|os) | comerciante(|s) | taxista | abuel(o|a) | acompañante | copiloto | visitante | haitiano | sobrino |
    dominicano | tía | tío | espectador | compañero | italiano | amigo | polaco | colono | mexicano | ruso | misionero |
    ingeniero | ayudante | escritor
  attacker: atacante(|s) | agresor(|es) | asaltante(|s) | pistoler(o|os) | tirador(|es) |
    (hombre|hombres|individuos|grupo) armado(|s) | (|terrorista |atacante )suicida(|s) | kamikaze(|s) | asesino(|s) |
    sicario(|s) | secuestrador(|es) | captor(|es) | ladr(ón|ones) | atracador(|es) | banda(|s) | pandilla(|s) |
    pirómano(|s) | violador(|es) | autor(|es) | sospechos(o|a|os) | delincuente(|s) | desconocidos | encapuchados |
    hacker(|s) | (narco|)traficante(|s) | pirata(|s)
  terrorist: terrorista(|s) | insurgente(|s) | rebelde(|s) | guerriller(o|os) | guerrilla | extremista(|s) |
    yihadista(|s) | islamista(|s) | separatista(|s) | milician(o|os) | milicia(|s) | militante(|s) | paramilitar(|es) |
    talib(án|anes) | Estado Islámico | ISIS | ISIL | EIIL | Daesh | Qaeda | Boko Haram | Shabab | Hamás | Hezbolá |
    ETA | FARC | ELN | PKK
  protester: manifestante(|s) | activista(|s) | huelguista(|s) | alborotador(|es)
  politician: president(e|a) | ministr(o|a) | senador(|a) | alcalde(|sa) | gobernador(|a) | diputad(o|a) | político |
    candidat(o|a) | líder | dirigente | embajador | concejal(|a) | disidente(|s)
  thing: coche(|s) | auto(|s) | vehículo(|s) | cami(ón|ones) | autob(ús|uses) | casa(|s) | vivienda(|s) | edificio(|s) |
    animales | cabezas | perros | árboles | veces | vez | disparo(|s) | tiro(|s) | bala(|s) | bomba(|s) | ataque(|s) |
    atentado(|s) | puntos | goles | caso(|s) | país(|es) | ciudad(|es) | pueblo(|s) | calle(|s) | avi(ón|ones) |
    barco(|s) | accidente(|s) | puñaladas | cargos
  measure: por ciento | % | euro(|s) | dólar(|es) | peso(|s) | libras | km | kilómetro(|s) | metro(|s) | millas | pies |
    kilo(|s) | toneladas | litros | hectáreas | grados

  # Roles
  dead: muert(o|os|as) | fallecid(o|a|os|as) | víctima(|s) mortal(|es) | muertes | vidas | cadáver(|es) | cuerpos |
    decesos
  died: muri(ó|eron|endo) | muere(|n) | muert(o|a|os|as) | morir | falleci(ó|eron|do|da|dos|das) | fallece(|n) |
    pereci(ó|eron|do) | asesinad(o|a|os|as) | abatid(o|a|os|as) |
    (perdió|perdieron|perdido|pierde|pierden) (la vida|sus vidas|su vida) | ahogad(o|a|os|as) | calcinad(o|a|os|as) |
    acribillad(o|a|os|as) | decapitad(o|a|os|as) | masacrad(os|as) | quemad(o|a) viv(o|a) | sin vida | murier(a|an) |
    muries(e|en) | fallecier(a|an)
  was_killed: asesinad(o|a|os|as) | abatid(o|a|os|as) | acribillad(o|a|os|as) | masacrad(os|as)
  kills: mat(ó|aron|a|an|ar|ado|ando) | asesin(ó|aron|ar|ado|ando|an) | abati(ó|eron|do) | acribill(ó|aron) |
    masacr(ó|aron) | (cobró|cobraron|cobrado|costó|costado) la(|s) vida(|s) (de|a) | acab(ó|aron) con la vida de |
    d(io|ieron) muerte | quem(ar|ó) viv(o|a)
  death: muerte(|s) | asesinato(|s) | homicidio | fallecimiento | matanza | masacre | cadáver(|es) | cuerpo(|s)
  death_toll: (número|cifra|balance|saldo) de (muertos|víctimas|fallecidos|víctimas mortales)
  wounded: herid(o|os) | lesionad(o|os)
  was_hurt: herid(o|a|os|as) | lesionad(o|a|os|as) | hospitalizad(o|a|os|as) |
    (sufrió|sufrieron|sufrido) (|graves |leves )(heridas|lesiones|quemaduras) | atendid(o|a|os|as) |
    recibi(ó|eron) (tratamiento|atención) | trasladad(o|a|os|as) (al|a un) hospital
  hurts: hiri(ó|eron|endo) | hiere(|n) | herir | herido | lesion(ó|aron) | (causó|causando|provocó) (heridas|lesiones)
  was_struck: balead(o|a|os|as) | tirotead(o|a|os|as) | apuñalad(o|a|os|as) | recib(ió|e) (un|varios) disparo(|s)
  strikes: apuñal(ó|a|ado|aron) | acuchill(ó|ado) | bale(ó|aron) | dispar(ó|aron|an) (|varias veces )(a|contra)
  hostage: reh(én|enes) | secuestrad(os|as) | cautivos
  was_kidnapped: secuestrad(o|a|os|as) | raptad(o|a|os|as) | como reh(én|enes)
  kidnaps: secuestr(ó|aron|an|ado|ar) | rapt(ó|aron|ado) | (tomó|tomaron|retuvo|retuvieron|mantuvo) como rehenes
  abduction: secuestro | rapto
  detainee: detenidos | arrestados | detenciones | arrestos
  was_arrested: detenid(o|a|os|as) | arrestad(o|a|os|as) | capturad(o|a|os|as) | aprehendid(o|a|os|as) |
    como prisioneros | bajo custodia
  arrests: det(uvo|uvieron|iene|ienen|enido) | arrest(ó|aron|a|an|ado) | captur(ó|aron|ado) | detener | arrestar
  detention: detenci(ón|ones) | arresto(|s) | captura
  missing_person: desaparecid(os|as)
  is_missing: desaparecid(o|a|os|as) | desapareci(ó|eron)
  was_executed: ejecutad(o|a|os|as) | ahorcad(o|a|os) | fusilad(o|a|os) | ajusticiad(o|os)
  executes: ejecut(ó|aron) a
  commits: atac(ó|aron|ado) | abri(ó|eron) fuego | dispar(ó|aron) | deton(ó|aron) | inmol(ó|aron) | rob(ó|aron|an) |
    asalt(ó|aron) | incendiaron | bombarde(ó|aron) | reivindic(ó|ado) | perpetr(ó|aron|ado) | viol(ó|aron) | confesó
  was_accused: acusad(o|a|os|as) | condenad(o|a|os|as) | imputad(o|a|os|as) | sentenciad(o|a|os) | procesad(o|a|os)

  # What surrounds an event
  emergency: bombero* | rescat* | evacu* | ambulancia* | emergencia(|s) | socorr* | daños | destru* | escombros |
    herid* | hospital* | supervivientes | testigo* | damnificad* | víctimas
  hospital: hospital | clínica
  police: policía* | policial* | fuerzas de seguridad | Guardia Civil | gendarm* | FBI | agentes | antidisturbios |
    carabineros
  military: ejército* | soldado* | tropas | militar* | fuerzas | tanque* | artillería | coalición | OTAN | dron(|es) |
    convoy | aviación | combatientes
  crowd: multitud | turba | miles | cientos | calles | pancarta* | bandas | pandillas | jóvenes | presos | reclusos
  union: sindica* | trabajador* | emplead* | salari*
  vehicle: coche(|s) | auto(|s) | automóvil* | carro | vehículo* | cami(ón|ones|oneta) | autob(ús|uses) | autocar* |
    furgoneta* | moto(|s) | motocicl* | tren(|es) | tranvía | conductor* | ciclista* | peat(ón|ones) | autopista |
    carretera* | taxi
  aircraft: avi(ón|ones|oneta) | aeronave* | helicóptero* | vuelo | Boeing | Airbus
  ship: barco(|s) | buque(|s) | embarcaci* | bote | patera* | petrolero | ferry | transbordador | pesquero | carguero |
    frente a (la|las) costa(|s)
  plant: fábrica* | planta | mina(|s) | refinería | reactor* | central | oleoducto | gasoducto | plataforma | almacén
  forest: bosque* | forestal* | hectáreas | monte | vegetación
  prison: cárcel* | prisión | prisiones | penal | penitenciar*
  drug: cocaína | heroína | marihuana | hachís | droga(|s) | metanfetamina* | estupefacientes
  ransom: rescate | banda | extorsi*
  bomb: bomba(|s) | granada(|s) | explosivo(|s) | dinamita
  blade: cuchillo(|s) | navaja(|s) | machete(|s) | arma blanca | hacha
  weapon: (|coche |camión )bomba(|s) | granada(|s) | (|artefacto |cinturón de )explosivo(|s) | dinamita | cohete(|s) |
    misil(|es) | mortero(|s) | pistola(|s) | revólver | rifle(|s) | fusil(|es) | escopeta(|s) | ametralladora(|s) |
    arma(|s) (de fuego|blanca) | cuchillo(|s) | navaja(|s) | machete(|s) | hacha | porras | gas(|es) lacrimógeno(|s) |
    cañones de agua | balas de goma | cóctel(|es) molotov
  sport: portero | arquero | centrocampista* | mediocampista* | torneo* | campeonato* | liga | League | playoff* |
    semifinal* | cuartos de final | gol(|es) | entrenador | Gran Premio | Ryder | penalti* | tiro libre
  fiction: película* | filme | novela* | episodio | thriller | comedia | videojuego* | serie de televisión |
    protagonista | álbum
  illness: cáncer | enfermedad | infarto | paro cardíaco | causas naturales | tumor* | leucemia | derrame cerebral
  hedge: riesgo* | amenaza* | tem(e|en|or|ores) | miedo | advert* | advierte* | alerta | evitar | prevenir |
    prevención | impedir | peligro | posible(|s) | posibilidad | en caso de | contra | simulacro | aniversario |
    descart* | frustr* | como un(|a) | probabilidad
  hedge_after: podría | podrían
  idiom: ataque(|s) (al corazón|cardíaco|de pánico|de nervios) |
    (avalancha|tormenta|explosión|ola|alud|lluvia) de (críticas|quejas|llamadas|solicitudes|protestas|mensajes|alegría|ideas|preguntas|turistas|datos) |
    (terremoto|tormenta|tsunami) polític(o|a) | alto el fuego | guerra (fría|comercial|mundial|de precios) |
    pena de muerte | a muerte | (sus|nuestras|las) vidas | bomba (atómica|nuclear|de relojería|de tiempo) |
    por accidente | a (mi|su|nuestro) juicio | tela de juicio | se detuvo | fuegos artificiales |
    cuerpo(|s) de (seguridad|bomberos|policía) | piratería (informática|musical|en internet) | conductor kamikaze |
    buena paliza | avalancha de (dudas|noticias|reservas|demandas) | ojo del huracán |
    enfrent(arse|an|ó) a (su|una|un)
  gun: pistola(|s) | rifle(|s) | fusil(|es) | escopeta(|s) | arma(|s) de fuego | revólver
  riot_gear: lacrimógen* | cañones de agua | balas de goma | antidisturbios
  held: retenid* | cautiverio
  habitually: (cada|al|por) año | anualmente | cada día | en lo que va de año
  companion: acompañante | copiloto
  also: también
  carries: traslad(ó|aron)
  severely: gravemente | levemente | de gravedad | graves | leves
  opinion: yo | nosotros | mi | nuestr(o|a|os|as) | creo | nos | política | debate | estudio | teoría | historia |
    libro | ejemplo | problema(|s) | a menudo | siempre | suele(|n) | estadística* | economía | Instagram | internet
  political: violencia política | limpieza étnica
  socio_political: desobediencia civil | bloqueo* de carreteras
  extradition: extraditad(o|a|os) | libertad bajo fianza
  floods: inund(ó|aron|ado|ada|ados|adas)
  flooded_thing: agua* | río* | lluvia* | ciudad* | pueblo* | calle* | carretera* | casas | viviendas | sótano* | campos | zona*

  # Kinds of event
  attack: ataque(|s) | atac(ó|aron|ado|ada|ados|an) | emboscada* | masacre* | matanza* | violencia | asalto
  clash: enfrentamiento* | enfrent(aron|an|ó) | choques | combate(|s) | batalla* | altercado* | disputa | peleaban |
    luchaban
  murder: asesinato* | homicidio* | asesino en serie | feminicidio*
  crime: contrabando | blanqueo | lavado de dinero | extorsi* | tráfico de (personas|armas|migrantes) |
    crimen organizado | pornografía infantil | trata de (personas|blancas|seres)
  crime_hint: fraude* | estafa* | delito* | crimen | corrupción | soborno* | mafia* | cártel*
  claims: reivindic* | se atribuyó
  conquers: recuper* | reconquist* | tom(ó|aron|ado) el control | liber(ó|aron)
  deploys: despl(egó|egaron|iega|iegue|egado|egados) | retir(ó|a|ada) | env(ió|ía) | refuerzos | moviliz*
  release: liber* | rescat(ó|aron|ado|ada|ados|adas) | en libertad
  seizes: incaut* | decomis* | confisc* | tráfico | alijo* | intervenid*
  escape: fug(a|ó|aron|ado|ados|an) | escap* | huy(ó|eron) | evad*
  pirate: pirata(|s)
  disaster: desastre* | catástrofe* | tragedia*
  accident: accidente(|s) | siniestro* | accidentad* | percance
  crash: choque | choc(ó|aron|ar) | colisi* | atropell* | volc(ó|ar|aron) | vuelco | estrell(ó|aron|arse|ado|ada) |
    embisti* | embestid* | arroll(ó|ado|ada) | se precipitó
  sinks: hundi* | naufrag* | zozobr*
  leak: fuga(|s) | derrame | vertido | escape | radiactiv* | radioactiv* | derrumbe | filtraci*
  eruption: erupci* | ceniza* | lava | arroja* | expuls*
  political_execution: ejecuci* (sumaria*|extrajudicial*) | ejecución de (disidentes|opositores)
  armed_conflict: ataque* (aéreo*|con misiles|con drones|con cohetes|químico*|de artillería) | bombarde* | artillería |
    (intensos|fuertes|duros|violentos) combates | conflicto armado | ofensiva (militar|terrestre) | contraofensiva |
    muert* en combate
  armed_conflict_hint: guerra | ofensiva | invasión | misil* | cohete* | conflicto | asedio | fuego (hostil|enemigo)
  terrorist_attack: atentado(|s) | ataque* (terrorista*|suicida*|con bomba*|con explosivos|con granada*) |
    (coche|camión|carro|auto|paquete|coches)( |-)bomba | (terrorista|atacante|bomba|bombardero) suicida | inmol* |
    kamikaze* | acto* terrorista*
  anti_terrorist_operation: (operación|operativo|redada) antiterrorista
  assassination: magnicidio* | intento de asesinato del presidente | asesinato político
  military_movements: maniobras militares | ejercicios militares |
    (despliegue|retirada|movimiento|movimientos) de (|las )tropas
  asylum: (pide|pidió|pidieron|solicita|solicitó|solicitado|concede|concedió|obtuvo|niega|negó) (|el )asilo |
    asilo político
  robbery: robo(|s) | atraco* | atrac(ó|aron|ador|adores) | ladrones | asaltantes | asaltaron
  robbery_hint: rob(ó|aron|an|ado|ada|ados|ar) | ladrón | hurto* | botín
  kidnapping: secuestr* | rapt(o|ó|aron|ado|ada) | toma de rehenes
  shooting: tiroteo* | balacera* | a tiros | a balazos | abri(ó|eron) fuego | balead* | tirotead* | acribill* |
    herida* de bala | recib* (un|varios) disparo* | dispar(ó|aron) (contra|a) | de un (disparo|tiro)
  shooting_hint: dispar(o|os|ó|aron|an|ar|ado|ando) | bala(|s) | balazo* | tiros
  stabbing: apuñal* | acuchill* | puñalada* | cuchillada* | navajazo*
  abuse: violada* | violador* | viol(ó|aron) a | (abuso*|agresi*|acoso|violencia) sexual* | abus* sexualmente |
    maltrat* | violencia (doméstica|machista|de género) | torturad* | violación (grupal|múltiple|de una)
  abuse_hint: abuso* | tortura* | violación
  physical_attack: paliza* | golpiza* | agredi* | reyerta* | riña | lincha* | apale*
  physical_attack_hint: golpe(ó|aron|ado|ada) | agresión | puñetazo* | pelea
  drug_trade: narcotr* | tráfico de (drogas|estupefacientes)
  vandalism: vandal* | vandál* | profan(ó|aron|ada|adas|ación) | destrozos | saque(aron|ados|adas)
  arson: incendio* (provocado*|intencionado*|intencional*) | prendi* fuego | incendiaron | incendiad(os|as) |
    pirómano* | quemaron
  piracy: piratas somalíes | ataque pirata
  cyber_attack: ciberataque* | ataque* (informático*|cibernético*) | hacke(o|ado|ada|aron) | piratas informáticos |
    ransomware | DDoS
  cyber_attack_hint: hacker*
  prison_break: fuga de (presos|reclusos|la cárcel) | (preso|presos|reos) fugado*
  strike: huelga* | huelguista* | paro (general|nacional|laboral)
  demonstration: manifestaci* | manifestantes | se manifest(aron|aban) | marcha de protesta |
    salieron a la(|s) calle(|s)
  demonstration_hint: protest* | marcha(|s|ron) | mitin | desfilaron
  riot: disturbio* | revuelta* | protestas violentas | saqueos | batalla campal | desórdenes | graves incidentes
  sabotage: sabot*
  mutiny: mot(ín|ines) | amotin* | (intento de golpe|golpe de Estado|golpe militar) | sublev*
  natural_disaster: (desastre*|catástrofe*) natural* |
    (deslizamiento*|corrimiento*|desprendimiento*) de (tierra*|rocas) | deslave*
  natural_disaster_hint: sequía* | ola de (calor|frío) | epidemia* | pandemia | brote | hambruna | rayo | cólera | coronavirus
  storm: hurac(án|anes) | tif(ón|ones) | cicl(ón|ones) | tornado(|s) |
    tormenta* (tropical*|de nieve|de arena|eléctrica*) | fuerte* (tormenta*|temporal*) | vendaval* | ventisca*
  storm_hint: tormenta* | el temporal | granizo | fuertes vientos
  earthquake: terremoto* | sismo* | seísmo* | temblor* | Richter
  flood: inundaci* | riada* | se desbord*
  flood_hint: desbord* | crecida* | lluvias | dique* | monz(ón|ónicas)
  forest_fire: incendio* forestal* | fuego* forestal*
  tsunami: tsunami* | maremoto*
  volcano: erupci* volcánica* | ceniza* volcánica*
  volcano_hint: volc(án|anes)
  avalanche: avalancha(|s) | alud(|es)
  man_made_disaster: naufragio* | estampida* |
    (derrumbe|colapso|desplome) de (un|una) (edificio|puente|techo|vivienda) | monóxido de carbono
  industrial_accident: (accidente*|desastre*|catástrofe*) (laboral*|minero*|industrial*|nuclear*) |
    (derrame|vertido) de (petróleo|crudo) | marea negra | (fuga|escape) (de gas|radiactiva|tóxica) | mineros atrapados
  explosion: explosi(ón|ones) | explot(ó|aron) | deton* | deflagración |
    estall(ó|aron) (una|un|la|el) (bomba|artefacto|coche|granada|tanque)
  traffic_accident: accidente* (de tráfico|de tránsito|de coche|de auto|de automóvil|automovilístico*|de autobús|de tren|ferroviario*|de carretera|vial*|de moto|de circulación) |
    descarril* | choque frontal | atropello*
  aircraft_accident: (accidente*|catástrofe*|tragedia*|siniestro*) (aére*|de avión|de aviación|de helicóptero) |
    aterrizaje (de emergencia|forzoso)
  fire: incendio(|s) | en llamas | se incendi* | calcin*
  fire_hint: fuego | llamas | humo | ardi(ó|eron)
  charging: (acusad*|imputad*|procesad*) (de|por) (asesin*|homicidio|matar|violación|terrorismo|fraude|robo|un delito) |
    imputad* | (present*|enfrenta*|formul*) cargos | acusad* formalmente | inculpad* | cargo* de (asesinato|homicidio)
  charging_hint: acusad* | cargos | fiscalía | el fiscal | los fiscales
  trial: (condenad*|sentenciad*|condenó|condena|condenaron) (|ayer |hoy |finalmente )(a|por) | absuel* | absolvi* |
    declarad* culpable* | juicio (contra|por|oral) | nuevo juicio | cadena perpetua |
    comparec* ante (el|un) (juez|tribunal) | juzgad(o|a|os) (por|en) |
    (pid*|solicit*|busca*) (|la |una )(|inusual |rara )pena
  trial_hint: juicio | tribunal* | jurado | veredicto | sentencia | condena* | comparec*
  execution: inyección letal | silla eléctrica | pelotón de fusilamiento
  raid: redada* | allanamiento* | allan(ó|aron) | registro* (domiciliario*|policial*)
  raid_hint: registr(ó|aron) | irrump*

patterns:
  not_a_person: 'after("está" | "estaba") "muerto"'
  participle: '`(?i)\pL+[dt][oa]s?`'
  plural: '`(?i)\pL*s|gente` - `(?i)franc[eé]s|ingl[eé]s`'
  attribute: '"presunto" | "presuntos" | "supuesto" | "joven"'
  full_name: ($name - (SentenceStart Any)) $name{0,2} | $name $name
  state_noun: ("muertos" | "heridos" | "rehenes" | "desaparecidos") & after($preposition | $conjunction | "hubo" | "dejó") Span
  object_marker: '"a" | "al"'
  genitive: '"de" | before("del")'
  subject_start: after(`(?i)\pL+(ó|ron|en|e)` | `(?i)result\pL+|fue|fueron|han?|sido` Word) ($free & has($figure))
  passive_auxiliary: '`(?i)fue(ron)?|sido|ser|es|son|result\pL+|qued\pL+|est\pL+`'
  active_auxiliary: '`(?i)han?|hab[ií]an?|haber|habr[ií]an?`'
  singular_verb: '"fue" | "resultó" | "murió" | "ha"'
  place_filler: ("el" | "la")?
