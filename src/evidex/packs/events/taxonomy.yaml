description: >-
  The kinds of event, after Steinberger and Tanev. All cues share a group, so the strongest one names the type, and a
  type with no cue of its own falls back to its parent. A cue under 0.5 needs a toll or the emergency services beside it.
extends: roles.yaml

patterns:
  real: >-
    Any{1,6} - in($idiom) - has($lookalike) - (after(($hedge | $irreal) $short? | ($none | $negation) ($article | $modifier){0,2}) Span) - (Span before($hedge_after))
  own_aircraft: $aircraft - sentence($hospital) - (after($emergency | $police) Span)
  deadly_bomb: $bomb - (after($riot_gear) Span) - (Span before($riot_gear))
  lead: sentence(not_after(Any /) Any)
  arrest: ($was_arrested | $arrests | $detention | $detainee) & $real
  crisis_word: >-
    $attack | $clash | $accident | $crash | $disaster | $bomb | $murder | $crime | $political_execution | $armed_conflict
    | $terrorist_attack | $anti_terrorist_operation | $assassination | $military_movements | $deploys | $conquers | $asylum
    | $robbery | $robbery_hint | $kidnapping | $shooting | $shooting_hint | $stabbing | $abuse | $physical_attack
    | $drug_trade | $drug | $vandalism | $arson | $piracy | $pirate | $cyber_attack | $prison_break | $escape | $strike
    | $strike_hint | $demonstration | $demonstration_hint | $riot | $sabotage | $mutiny | $natural_disaster | $storm
    | $storm_hint | $earthquake | $flood | $floods | $flood_hint | $forest_fire | $tsunami | $volcano | $volcano_hint | $avalanche
    | $man_made_disaster | $sinks | $industrial_accident | $leak | $explosion | $traffic_accident | $aircraft_accident
    | $fire | $fire_hint | $charging | $trial | $execution | $raid | $raid_hint | $political
    | $socio_political | $extradition

records:
  incident:
    description: Violence or a disaster.
    hidden: true
    prior: 0.01
    within: sentence
    merge: &merge {place: location, time: time}
    axioms: [dead.count < 100000000, kidnapped.count < 1000000]
    evidence:
      - {id: victims, group: toll, where: dead or wounded or missing or kidnapped, precision: 0.1}
      - {id: toll, group: toll, where: dead.count or wounded.count or missing.count or kidnapped.count, precision: 0.2}
      - {id: emergency, has: $emergency - $role_word | $police, precision: 0.05}
      - &topic {id: a topic and no report, has: '$opinion - in($political) | "?"', where: units == 1, precision: 0.0025}
      - &later {id: after the lead, group: place, where: position > 0, precision: 0.007}
      - id: far from the lead
        group: place
        where: position > 2 and units < 4 and (dead.count or 0) + (wounded.count or 0) < 2
        precision: 0.001
      # An article about an incident comes back to it. One that only mentions it does not.
      - id: in passing
        where: length > 6 and units < 4 and not (dead.count or wounded.count or kidnapped.count)
        precision: 0.0005
      - &pastime {id: sport or fiction, has: SentenceStart Any & document($sport) | $fiction, precision: 0.0004}
      - {id: in the film, has: 'SentenceStart ($preposition $article?)? $fiction', precision: 0.0005}
      - {id: illness, has: $illness, precision: 0.003}
      - &separate {id: another event, has: $elsewhere, opens: true, precision: 0.01}
  violence:
    is: incident
    akin: [disaster]
    evidence:
      - {id: killing, group: cue, match: '($kills | $was_killed) & $real', precision: 0.12}
      - {id: attack, group: cue, match: '$attack & $real', precision: 0.14}
      - {id: attackers, group: cue, match: '($attack | $harms) & sentence($attacker) & $real', precision: 0.3}
  political:
    is: violence
    evidence:
      - {id: political violence, group: cue, match: $political & $real, precision: 0.53}
  political_execution:
    is: political
    akin: [kidnapping, terrorist_attack]
    evidence:
      - {id: political execution, group: cue, match: '$political_execution & $real', precision: 0.85}
      - {id: executed by militants, group: cue, match: '($was_executed | $executes) & sentence($terrorist) & $real', precision: 0.85}
  armed_conflict:
    is: political
    akin: [shooting, explosion, terrorist_attack, anti_terrorist_operation, military_movements]
    evidence:
      - {id: armed conflict, group: cue, match: '$armed_conflict & $real', precision: 0.78}
      - {id: war, group: cue, match: '$armed_conflict_hint & $real', precision: 0.17}
      - {id: troops in battle, group: cue, match: '($clash | $attack) & sentence($military) & sentence($terrorist | $weapon | $role_verb) & $real', precision: 0.66}
      - {id: soldiers killed, group: cue, match: '$military & sentence($kills | $was_killed | $died) & $real', precision: 0.16}
      - {id: army and rebels, group: cue, match: ($clash | $attack | $harms) & sentence($military) & sentence($terrorist) & $real, precision: 0.75}
      - {id: forces attack, group: cue, match: ($attack | $clash | $armed_conflict_hint & $weapon) & sentence($military) & $real, precision: 0.54}
      - {id: ground taken, group: cue, match: '$conquers & sentence($military | $terrorist) & $real', precision: 0.72}
  terrorist_attack:
    is: political
    akin: [explosion, shooting, stabbing, assassination, traffic_accident, kidnapping, fire, sabotage]
    evidence:
      - {id: terrorist attack, group: cue, match: '$terrorist_attack & $real', precision: 0.9}
      - {id: attack by terrorists, group: cue, match: '($attack | $explosion | $shooting) & sentence($terrorist) & $real', precision: 0.65}
      - {id: bomb, group: cue, match: '$deadly_bomb & $real', precision: 0.35}
      - {id: bomb went off, group: cue, match: '$deadly_bomb & (sentence($explosion | $attack | $role_verb | $commits) | near_sentence($explosion)) & $real', precision: 0.8}
      - {id: claimed, group: cue, match: '$claims & document($terrorist) & $real', precision: 0.75}
  anti_terrorist_operation:
    is: political
    akin: [shooting, terrorist_attack]
    evidence:
      - {id: anti terrorist operation, group: cue, match: '$anti_terrorist_operation & $real', precision: 0.91}
      - {id: terrorists killed, group: cue, match: '($military | $police) ..6 $kills $short? ($object & has($terrorist | $attacker))', precision: 0.74}
  assassination:
    is: political
    akin: [shooting, stabbing, explosion, armed_conflict, abuse]
    evidence:
      - {id: assassination, group: cue, match: '$assassination & $real', precision: 0.76}
      - {id: politician killed, group: cue, match: '($was_killed | $kills | $murder) $genitive? ($single & has($politician)) | ($single & has($politician)) $to_verb ($was_killed & $passive)', precision: 0.73}
  military_movements:
    is: political
    evidence:
      - {id: military movements, group: cue, match: '$military_movements & $real', precision: 0.62}
      - {id: troops sent, group: cue, match: '$deploys & sentence($military) & $real', precision: 0.55}
  asylum:
    is: political
    evidence:
      - {id: asylum, group: cue, match: '$asylum & $real', precision: 0.6}
  criminal:
    is: violence
    akin: [political]
    evidence:
      - {id: murder, group: cue, match: '$murder & $real', precision: 0.45}
      - {id: crime, group: cue, match: '$crime & $real', precision: 0.52}
      - {id: crime hinted, group: cue, match: '$crime_hint & $real', precision: 0.13}
  robbery:
    is: criminal
    akin: [shooting, stabbing, physical_attack, kidnapping]
    evidence:
      - {id: robbery, group: cue, match: '$robbery & $real', precision: 0.72}
      - {id: robbery hinted, group: cue, match: '$robbery_hint & $real', precision: 0.3}
  kidnapping:
    is: criminal
    akin: [hostage_release, shooting, piracy, assassination, armed_conflict]
    evidence:
      - {id: kidnapping, group: cue, match: ($kidnapping - $attacker | $abduction) & $real, precision: 0.82}
      - {id: somebody taken, group: cue, match: ($was_kidnapped | $kidnaps) & $real, where: kidnapped, precision: 0.82}
      - {id: hostages, group: cue, match: '$hostage & $real', precision: 0.5}
    subtypes: &motives
      political:
        evidence:
          - {id: political actors, has: $terrorist | $politician | $military, precision: 0.8}
      criminal:
        evidence:
          - {id: ransom, has: $ransom, precision: 0.7}
  hostage_release:
    is: criminal
    akin: [kidnapping, piracy]
    evidence:
      - {id: hostages freed, group: cue, match: '$release & sentence($hostage | $kidnapping | $held) & $real', precision: 0.88}
      - {id: somebody freed, group: cue, match: $release & sentence($was_kidnapped) & $real, where: kidnapped, precision: 0.88}
    subtypes: *motives
  shooting:
    is: criminal
    akin: [stabbing, physical_attack]
    evidence:
      - {id: shooting, group: cue, match: '$shooting & $real', precision: 0.7}
      - {id: gun used, group: cue, match: ($shooting_hint | $attack | $role_verb) & sentence($gun) & $real, precision: 0.62}
      - {id: shooting hinted, group: cue, match: '$shooting_hint & $real', precision: 0.25}
  stabbing:
    is: criminal
    akin: [physical_attack]
    evidence:
      - {id: stabbing, group: cue, match: '$stabbing & $real', precision: 0.74}
      - {id: knife, group: cue, match: '$blade & sentence($attack | $role_verb | $murder) & $real', precision: 0.68}
  abuse:
    is: criminal
    akin: [physical_attack, kidnapping]
    evidence:
      - {id: abuse, group: cue, match: '$abuse & $real', precision: 0.73}
      - {id: abuse hinted, group: cue, match: '$abuse_hint & $real', precision: 0.2}
  physical_attack:
    is: criminal
    evidence:
      - {id: physical attack, group: cue, match: '$physical_attack & $real', precision: 0.6}
      - {id: physical attack hinted, group: cue, match: '$physical_attack_hint & $real', precision: 0.15}
  drug_trade:
    is: criminal
    evidence:
      - {id: drug trade, group: cue, match: '$drug_trade & $real', precision: 0.64}
      - {id: drugs seized, group: cue, match: '$drug & sentence($seizes) & $real', precision: 0.7}
  vandalism:
    is: criminal
    akin: [arson]
    evidence:
      - {id: vandalism, group: cue, match: '$vandalism & $real', precision: 0.63}
  arson:
    is: criminal
    akin: [fire, forest_fire]
    evidence:
      - {id: arson, group: cue, match: '$arson & $real', precision: 0.76}
  piracy:
    is: criminal
    evidence:
      - {id: piracy, group: cue, match: '$piracy & $real', precision: 0.84}
      - {id: pirates, group: cue, match: '$pirate & sentence($ship) & $real', precision: 0.89}
  cyber_attack:
    is: criminal
    evidence:
      - {id: cyber attack, group: cue, match: '$cyber_attack & $real', precision: 0.75}
      - {id: cyber attack hinted, group: cue, match: '$cyber_attack_hint & $real', precision: 0.2}
  prison_break:
    is: criminal
    evidence:
      - {id: prison break, group: cue, match: '$prison_break & $real', precision: 0.84}
      - {id: escape from prison, group: cue, match: '$escape ..6 $prison & $real | $prison ..6 $escape & $real', precision: 0.83}
  socio_political:
    is: violence
    evidence:
      - {id: arrests made, has: $arrest, precision: 0.05}
      - {id: civil disorder, group: cue, match: $socio_political & $real, precision: 0.53}
  strike:
    is: socio_political
    akin: [demonstration, riot]
    evidence:
      - {id: strike, group: cue, match: '$strike & $real', precision: 0.77}
      - {id: strike hinted, group: cue, match: '$strike_hint & $real', precision: 0.1}
      - {id: workers strike, group: cue, match: '$strike_hint & sentence($union) & $real', precision: 0.74}
  demonstration:
    is: socio_political
    akin: [riot, shooting, vandalism, arson, physical_attack]
    evidence:
      - {id: demonstration, group: cue, match: '$demonstration & $real', precision: 0.75}
      - {id: demonstration hinted, group: cue, match: '$demonstration_hint & $real', precision: 0.25}
      - {id: crowd protests, group: cue, match: '$demonstration_hint & sentence($police | $crowd) & $real', precision: 0.74}
  riot:
    is: socio_political
    akin: [shooting, vandalism, arson, physical_attack, mutiny, fire]
    evidence:
      - {id: riot, group: cue, match: '$riot & $real', precision: 0.8}
      - {id: clashes, group: cue, match: '$clash & $real', precision: 0.18}
      - {id: crowd dispersed, group: cue, match: $riot_gear & $real, precision: 0.7}
      - {id: clashes in the street, group: cue, match: '$clash & sentence($protester | $demonstration | $demonstration_hint | $crowd | $police) - (sentence($military) - sentence($demonstration | $demonstration_hint | $police)) - (sentence($military) & sentence($terrorist)) & $real', precision: 0.79}
  sabotage:
    is: socio_political
    akin: [explosion, fire]
    evidence:
      - {id: sabotage, group: cue, match: '$sabotage & $real', precision: 0.66}
  mutiny:
    is: socio_political
    evidence:
      - {id: mutiny, group: cue, match: '$mutiny & $real', precision: 0.81}
  disaster:
    is: incident
    akin: [violence]
    evidence:
      - {id: disaster, group: cue, match: '$disaster & $real', precision: 0.13}
      - {id: unexplained toll, group: cue, where: '(dead.count or 0) + (wounded.count or 0) + (missing.count or 0) > 1', precision: 0.06}
  natural_disaster:
    is: disaster
    evidence:
      - {id: natural disaster, group: cue, match: '$natural_disaster & $real', precision: 0.62}
      - {id: natural disaster hinted, group: cue, match: '$natural_disaster_hint & $real', precision: 0.16}
  storm:
    is: natural_disaster
    akin: [flood, traffic_accident]
    evidence:
      - {id: storm, group: cue, match: '$storm & $real', precision: 0.72}
      - {id: storm hinted, group: cue, match: '$storm_hint & $real', precision: 0.3}
  earthquake:
    is: natural_disaster
    akin: [tsunami, volcano]
    evidence:
      - {id: earthquake, group: cue, match: '$earthquake & $real', precision: 0.85}
  flood:
    is: natural_disaster
    akin: [tsunami]
    evidence:
      - {id: flood, group: cue, match: '$flood & $real', precision: 0.73}
      - {id: under water, group: cue, match: $floods & sentence($flooded_thing | $weekday | $relative_day) & $real, precision: 0.73}
      - {id: flood hinted, group: cue, match: ($flood_hint | $floods) & $real, precision: 0.2}
  forest_fire:
    is: natural_disaster
    akin: [fire]
    evidence:
      - {id: forest fire, group: cue, match: '$forest_fire & $real', precision: 0.86}
      - {id: forest burns, group: cue, match: '($fire | $fire_hint) & sentence($forest) & $real', precision: 0.78}
  tsunami:
    is: natural_disaster
    evidence:
      - {id: tsunami, group: cue, match: '$tsunami & $real', precision: 0.8}
  volcano:
    is: natural_disaster
    evidence:
      - {id: volcano, group: cue, match: '$volcano & $real', precision: 0.87}
      - {id: volcano stirs, group: cue, match: '$volcano_hint & sentence($eruption) & $real', precision: 0.87}
  avalanche:
    is: natural_disaster
    evidence:
      - {id: avalanche, group: cue, match: '$avalanche & $real', precision: 0.71}
  man_made_disaster:
    is: disaster
    evidence:
      - {id: man made disaster, group: cue, match: '$man_made_disaster & $real', precision: 0.64}
      - {id: accident, group: cue, match: '$accident & $real', precision: 0.2}
      - {id: ship lost, group: cue, match: '$sinks & sentence($ship) & $real', precision: 0.7}
  industrial_accident:
    is: man_made_disaster
    akin: [explosion, fire]
    evidence:
      - {id: industrial accident, group: cue, match: '$industrial_accident & $real', precision: 0.79}
      - {id: accident at a plant, group: cue, match: '($accident | $explosion | $leak) & (sentence($plant) | $leak & sentence($ship) | near_sentence($plant) - $accident - $explosion) & $real', precision: 0.71}
  explosion:
    is: man_made_disaster
    akin: [fire]
    evidence:
      - {id: explosion, group: cue, match: '$explosion & $real', precision: 0.6}
  traffic_accident:
    is: man_made_disaster
    akin: [fire, explosion]
    evidence:
      - {id: traffic accident, group: cue, match: '$traffic_accident & $real', precision: 0.77}
      - {id: crash, group: cue, match: '$crash & $real', precision: 0.22}
      - {id: vehicle kills, group: cue, match: ($vehicle - $head) ..3 ($kills | $hurts) & $real, precision: 0.45}
      - {id: vehicle in an accident, group: cue, match: '($accident | $crash) & (sentence($vehicle) | near_sentence($vehicle)) & $real', precision: 0.69}
  aircraft_accident:
    is: man_made_disaster
    akin: [fire, explosion, traffic_accident, armed_conflict]
    evidence:
      - {id: aircraft accident, group: cue, match: '$aircraft_accident & $real', precision: 0.86}
      - {id: aircraft in an accident, group: cue, match: '($accident | $crash) & (sentence($own_aircraft) | near_sentence($own_aircraft) - sentence($vehicle)) & $real', precision: 0.8}
  fire:
    is: man_made_disaster
    evidence:
      - {id: fire, group: cue, match: '$fire & $real', precision: 0.65}
      - {id: fire hinted, group: cue, match: '$fire_hint & $real', precision: 0.27}

  juridical:
    description: What the police and the courts do, which refers to the incident that it is about.
    prior: 0.01
    within: sentence
    merge: *merge
    refers_to: incident
    evidence:
      - {id: handed over, group: cue, match: $extradition & $real, precision: 0.53}
      - {id: people held, where: arrested or dead, precision: 0.2}
      - {id: offence, has: $murder | $crime | $attacker | $police | $prison | $terrorist, precision: 0.07}
      - {id: court news, has: ($charging | $trial | $execution) & $real, where: position < 3, precision: 0.15}
      - {id: at a protest, has: $protester | $demonstration | $riot, precision: 0.002}
      - *topic
      - *later
      - {id: far from the lead, group: place, where: position > 2, precision: 0.001}
      - {id: in passing, where: length > 6 and units < 3 and (arrested.count or 0) < 2, precision: 0.0005}
      - *pastime
      - *separate
  arrest:
    is: juridical
    akin: [charging, trial, raid]
    evidence:
      - {id: arrest, group: cue, match: $arrest, precision: 0.45}
      - {id: arrest in the lead, group: cue, match: $arrest & $lead, where: arrested, precision: 0.8}
  charging:
    is: juridical
    akin: [trial]
    evidence:
      - {id: charging, group: cue, match: '$charging & $real', precision: 0.7}
      - {id: charging in the lead, group: cue, match: $charging & $real & $lead, precision: 0.78}
      - {id: accused of a crime, group: cue, match: $charging_hint & sentence($murder | $crime | $trial_hint) & $real, precision: 0.4}
      - {id: charging hinted, group: cue, match: '$charging_hint & $real', precision: 0.1}
  trial:
    is: juridical
    akin: [execution]
    evidence:
      - {id: trial, group: cue, match: '$trial & $real', precision: 0.75}
      - {id: trial in the lead, group: cue, match: $trial & $real & $lead, precision: 0.85}
      - {id: in court for a crime, group: cue, match: $trial_hint & sentence($murder | $crime | $prison | $charging | $kills | $was_killed | $attack) & $real, precision: 0.72}
      - {id: trial hinted, group: cue, match: '$trial_hint & $real', precision: 0.1}
  execution:
    is: juridical
    evidence:
      - {id: execution, group: cue, match: $execution - sentence($terrorist) & $real, precision: 0.8}
      - {id: somebody executed, group: cue, match: ($was_executed | $executes) & $real, where: dead, precision: 0.86}
  raid:
    is: juridical
    evidence:
      - {id: raid, group: cue, match: '$raid & $real', precision: 0.72}
      - {id: police search, group: cue, match: '$raid_hint & sentence($police) & $real', precision: 0.6}
