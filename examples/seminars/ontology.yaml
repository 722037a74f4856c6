description: Who speaks at a seminar, where and when.
languages: [en]

words:
  title: [Dr, Prof, Professor, Mr, Ms, Mrs]
  speaker_label: [who, speaker, lecturer, presenter]
  place_label: [place, where, location, room]
  hall: [hall, room, auditorium, building, wing, library, lounge, center]
  institution: [university, department, institute, laboratory, school, research, college, corporation, science, seminar]
  speaks: [will speak, will present, will talk, will give, will discuss]

patterns:
  meridiem: '"am" | "pm" | "a.m." | "p.m." | "a.m" | "p.m"'
  clock: longest(`\d\d?` ~":"~ `[0-5]\d(?i:[ap]m)?` $meridiem? | `\d\d?` $meridiem | `\d\d?(?i:[ap]m)`)
  name_word: Capital (~"-"~ Capital)? - $title
  person: longest(($title "."?)? (Initial ".")* $name_word (Initial "."?)? $name_word{1,2})
  room: longest(Capital{0,4} $hall Capital? (Number | Alphanumeric)? | Number Capital{1,2} $hall)

types:
  time:
    value: time
    evidence:
      - {id: clock, match: $clock, precision: 0.9}
      - {id: posted, after: '"PostedBy" ..20', precision: 0}
  speaker:
    coreference: [same, short_name]
    lengths: {6..: 0.003}
    evidence:
      - {id: shape, match: $person, precision: 0.02}
      - {id: labelled, after: '$speaker_label ":" /', precision: 0.7}
      - {id: titled, is: $title Span, precision: 0.2}
      - {id: speaks, before: ..8 $speaks, precision: 0.3}
      - {id: named again, is: repeated(speaker), precision: 0.5}
      - {id: above an institution, is: Line, before: '/ Any{0,5} $institution', precision: 0.4}
      - {id: visits, before: '(of | from | "," | "(") the? Capital', precision: 0.05}
      - {id: meets, after: (meet | speak | talk) with, precision: 0.3}
      - {id: not a name, has: $institution, precision: 0}
      - {id: poster, after: '"PostedBy" Any{0,30}', precision: 0}
      - {id: contact, after: (contact | host | see) ..3, precision: 0.0005}
      - {id: hall, has: $hall, precision: 0}
  location:
    evidence:
      - {id: labelled, match: 'LineStart $place_label ":" <Any+> LineEnd', precision: 0.9}
      - {id: room, match: $room & Capital Span - $hall, precision: 0.1}
      - {id: numbered, match: 'longest(Capital{1,2} `[2-8]\d{3}`)', precision: 0.1}
      - {id: near a time, after: '@time Any{0,3} /', precision: 0.15}
      - {id: held in, after: '(in | at) the?', precision: 0.1}
      - {id: named again, match: repeated(location), precision: 0.9}

records:
  seminar:
    within: document
    slots:
      speaker: speaker
      location: {type: location, max: 1}
      start:
        type: time
        max: 1
        prior: 0.6
        evidence:
          - {id: labelled, after: '(time | when) ":"', precision: 0.95}
      end:
        type: time
        max: 1
        evidence:
          - {id: range, match: '@time ("-" | to | until) <end>', precision: 0.95}
    axioms: [start]

examples:
  - text: |
      Speaker: Dr. Ana Ruiz
      Time: 3:30 PM - 5:00 PM
      Place: Birch Hall 4623
    seminar: {speaker: Dr. Ana Ruiz, start: "15:30", end: "17:00", location: Birch Hall 4623}
  - text: Prof. Tom Lind will speak at 4 pm in Birch 5409. Tom Lind is visiting us. Birch 5409 has a lift.
    speaker: [Prof. Tom Lind]
    location: [Birch 5409, Birch 5409]
  - text: "Ann Ash\nBirch University\n\n4 pm, Birch 5409\n\nCome and meet with Ann Ash of Birch. Ann Ash will speak."
    speaker: [Ann Ash, Ann Ash, Ann Ash]
  - text: "PostedBy: Eva Roth on 27-Oct-24 at 12:41. To meet our guest, contact Dr. Eva Roth in the Main Library."
    time: null
    speaker: null
    seminar: null
