# Names, degrees and jobs.

words:
  given: {exact: true, file: words/given.txt.gz}
  family: {exact: true, file: words/family.txt.gz}
  usual_given: {exact: true, file: words/usual-given.txt.gz}
  usual_family: {exact: true, file: words/usual-family.txt.gz}
  particle:
    exact: true
    all: [van, von, vom, de, der, den, del, della, di, da, das, do, dos, du, la, las, los, le, al, el, bin, ben, ter,
          ten, y, i, zu, af, op, 't']
  generation: {exact: true, all: [Jr, Sr, II, III, IV]}

patterns:
  whole_word_start: not_after(Letters ~("-" | "@" | "/" | "_")~ | (Lower - $discipline - $academic_title) ~"."~)
  whole_word_end: not_before(~("-" | "_")~ Letters | ~"@" | ~"."~ (Lower - $academic_title - $discipline))
  plain_word: (Title | Upper) - $title - $sure_degree - ($degree_word & Upper) - $academic_title - $never_name - $generation
  name_word: $whole_word_start (Letters ~"'"~)? $plain_word (~("-" | "'")~ (Letters - "s")){0,2} $whole_word_end
  initial: Initial (~".")? (~"-"~ Letters (~".")?)?
  dotted_initial: Initial ~"."
  nickname: '"(" Title (~"-"~ Title)? ")" | `"|“` Title `"|”`'
  name_middle: $name_word | $initial | $nickname | $particle
  forward_name: ($name_word | $initial) $name_middle{0,4} $name_word (","? $generation "."?)? | $name_word{1,2} $dotted_initial{1,2}
  reversed_name: $particle{0,2} $name_word ($particle{0,2} $name_word){0,2} $generation? "," ($name_word | $initial) ($name_word | $initial | $nickname){0,2}
  name_words: $particle{0,2} $name_word ($name_word | $initial){0,2}
  name_part: '[td] & $name_words & (placed(name_part, 30) | @name_part & header($name_part_label & Line))'
  unusual_word: $name_word - has($everyday_word - $known_name) - $frequent | $usual_given | $usual_family
  known_name: $given | $family | $inflected_name
  everyday_word: $ordinary - $usual_given - $usual_family
  opens: Edge | after(Symbol | Lower | Number | $title | $academic_title | $degree_word | $job_word)
  closes: Edge | before(Symbol | Lower | Number | $degree_word | $job_word | $job_modifier | $email_label - Initial)
  titled: ($title | $academic_title | $degree_word) "."? | $degrees | $initial_title
  degree_unit: ($academic_title | $degree_word) (~".")? | ($discipline & Lower Span?) ~"."
  degrees: >-
    $whole_word_start ($degree_unit & (Capital | $lower_case_degree) Span?) (("-" | ",")? ($degree_unit | $discipline))*
    $whole_word_end
  capital_word: (Capital | Alphanumeric) (~("-" | "'" | "/")~ Letters)*
  job_core: $job_word | $listed_job
  job_phrase:
    all: ($capital_word | $job_modifier "-"? | "&"){0,4} $job_core ($job_core | $job_joiner{0,2} $capital_word){0,4}

types:
  name_part:
    description: A table cell with only a given name or only a family name. The cell beside it has the rest.
    hidden: true
    layer: name part
    evidence:
      - {id: listed, match: '[td] & $name_word & ($usual_given | $family - $frequent) - $large_city - $job_word', precision: 0.8}
      - {id: column, match: '[td] & $name_words & header($name_part_label & Line) & Word', precision: 0.9}

  plain_name:
    description: A name beyond doubt. Lists of brands and places look like lists of names, but hold none of these.
    hidden: true
    layer: plain name
    evidence:
      - {id: known, match: '(Edge | after($titled)) (($usual_given - $frequent) $name_middle? $unusual_word | $unusual_word ","? ($usual_given - $frequent)) $closes', precision: 0.8}

  name:
    coreference: [same, short_name]
    lengths: {1: 0.003, 8..: 0.004}
    evidence:
      - {id: shape, match: $forward_name, precision: 0.0014, group: form}
      - {id: family name first, match: $reversed_name, precision: 0.001, group: form}
      - {id: lone word, match: $name_word & ($usual_given | after($titled) Span), precision: 0.001, group: form}
      - {id: in two cells, match: '$name_part Break $name_part & in([tr]) & has($given)', precision: 0.6, group: form}
      - {id: h-card, match: '[.p-name] & in([.h-card]) - in([.p-org])', precision: 0.99}
      - {id: marked up, match: '[:Person.name] & Word (Word | "." | "-" | "''")+ | [.fn] & in([.vcard]) - [.org]', precision: 0.99}
      - {id: usual given name, is: '($usual_given (~"-"~ Letters)? | $dotted_initial+ $usual_given) Span - has(",")', precision: 0.2, group: given}
      - {id: given name, is: '$given Span - has(",")', precision: 0.06, group: given}
      - {id: initials, is: '$dotted_initial Span - has(",")', precision: 0.05, group: given}
      - {id: given name after comma, is: 'Span "," $usual_given Span?', precision: 0.17, group: given}
      - {id: given name last, is: Span $given, precision: 0.025, group: given}
      - {id: usual family name, is: 'Span $usual_family - has(",")', precision: 0.06, group: family}
      - {id: family name, is: 'Span ($family | $surname_ending) - has(",")', precision: 0.04, group: family}
      - {id: family name leads, is: ($family | $surname_ending) Span, precision: 0.022, group: family}
      - {id: unusual last word, is: Span (Letters - $ordinary), precision: 0.025}
      - {id: no everyday word, is: Span - has($ordinary - $particle - Initial - $usual_given - $usual_family), precision: 0.03}
      - {id: all known as names, is: '($known_name | $initial | $particle | "-" | ","){2,7}', precision: 0.025}
      - {id: unusual words stand alone, is: 'Edge ($unusual_word | $initial | $particle | ","){2,6} (Edge | before(Symbol - "-" | $degree_word))', precision: 0.02}
      - {id: unusual words on a staff page, is: 'Edge ($unusual_word | $initial | $particle | ","){2,6} (Edge | before(Symbol - "-" | $degree_word)) & document($staff & in([title, h1, h2]) | "professor")', precision: 0.05}
      - {id: where plain names stand, is: 'in(placed(plain_name, 12))', precision: 0.035}
      - {id: a given name opens a field, is: 'Field & ($usual_given - $frequent) Span', precision: 0.025}
      - {id: a titled family name, is: 'after($titled) $name_word $closes - $frequent', precision: 0.15}
      - {id: a frequent name after a degree, is: 'after($degrees "."?) (Title & $frequent & ($family | $usual_family)) $closes', precision: 0.7}
      - {id: a greeting or a date, has: '"hi" | "hello" | "mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "mayor"', precision: 0.001}
      - {id: ends in a place, is: 'Span ($state - $usual_given - $usual_family | $state_code & Upper | $country_name - $usual_given - $usual_family)', precision: 0.001}
      - {id: given and family name in prose, is: '($usual_given - $ordinary) $name_middle? $unusual_word & after(Lower) Span', precision: 0.02}
      - {id: in a list of names, is: 'after(@name (Any{0,4} /){1,2}) Edge Span | Edge Span before((Any{0,4} /){1,2} @name)', precision: 0.04}
      - {id: one of two cells, is: 'after($name_part Break) $name_part | $name_part before(Break $name_part)', precision: 0.0002}
      - {id: a building or a chair, is: 'Span ("Hall" | "Campus") & (Letters - $usual_given) Span | Span before(","? $generation? "."? ("Chair" | "Campus" | "Hall" | "Award" | "Prize") | "Professor" of)', precision: 0.002}
      - {id: in capitals, is: Upper+, precision: 0.007}
      - {id: in prose, is: after(Lower) Span | Span before(Lower), precision: 0.012}
      - {id: heads its line, is: LineStart Span, precision: 0.014}
      - {id: a lone given name, is: $usual_given - $ordinary - $city_name, precision: 0.025}
      - {id: the site's own name, is: 'joined(domain) | in(@organization)', precision: 0.005}
      - {id: middle initial, is: Span $dotted_initial $name_word, precision: 0.04}
      - {id: everyday word, has: $everyday_word - $particle - Initial - $known_name, is: Span - ($usual_given - $frequent) Span, precision: 0.0003, group: everyday}
      - {id: everyday word or rare name, has: $everyday_word - $particle - Initial, precision: 0.003, group: everyday}
      - {id: all frequent words, is: '($frequent | ",")+', precision: 0.002}
      - {id: place or firm word, has: $organization_word | $legal_form | $street_word | $department_word, precision: 0.001}
      - {id: job word, has: $job_word - $usual_family, precision: 0.0005}
      - {id: a place, is: 'Span? ($large_city | $state | $country_name) | $city_name', precision: 0.0014}
      - {id: place and state, is: '$large_city "," Letters - Span $usual_given | Span "," ($country_name - $usual_given | $state - $usual_given | $state_code & Upper)', precision: 0.0003}
      - {id: two people, is: '$usual_given Letters+ "," $usual_given Letters+', precision: 0.0005}
      - {id: cut at the start, is: Span - $opens Span, precision: 0.001}
      - {id: cut at the end, is: Span - Span $closes, precision: 0.001}
      - {id: half of a reversed name, is: 'after(Edge $name_word ",") Span Edge | Edge $name_word before("," $name_word)', precision: 0.003}
      - {id: holds a degree, has: $degree_word - Title, precision: 0.0005}
      - {id: family name left out, is: 'Edge Span before($name_word Edge) | after($titled) Span before($name_word Edge)', precision: 0.002}
      - {id: rest left out, before: $particle+ $name_word, precision: 0.002}
      - {id: a title for an initial, is: $initial_title $usual_given Span, precision: 0.0005}
      - {id: initial left out, is: 'after($dotted_initial - $initial_title) Span | Span Initial before(~".")', precision: 0.002}
      - {id: crosses a tag, is: Span - in(Field), precision: 0.004}
      - {id: fills its field, is: Field, precision: 0.027}
      - {id: after a title, after: $titled, precision: 0.45}
      - {id: before a degree, before: '","? $degree_word', precision: 0.1}
      - {id: before a job, before: 'Symbol? / @job', precision: 0.08, group: job}
      - {id: after a job, after: '@job Symbol? /', precision: 0.05, group: job}
      - {id: introduced, after: '$name_label ":"? /', precision: 0.05}
      - {id: after a dash, after: '(LineStart | Symbol) ("-" | "~")', precision: 0.016}
      - {id: before a verb of people, before: $person_verb, precision: 0.04}
      - {id: after an article or number, after: the | a | our | Number, precision: 0.002}
      - {id: before a firm or street word, before: '","? ($organization_word | $legal_form | $street_word)', precision: 0.001}
      - {id: near contact details, before: '(Any{0,8} /){1,2} (@email | @phone)', precision: 0.02}
      - {id: under a staff heading, header: $staff, precision: 0.025}
      - {id: in a name element, is: 'in([.name, .author, .person])', precision: 0.02}
      - {id: in a menu, is: 'in([nav, .menu, .nav])', precision: 0.003}
      - {id: where names stand, is: 'placed(name, 60)', precision: 0.35, group: wrapper}
      - {id: where some names stand, is: 'placed(name, 25)', precision: 0.07, group: wrapper}
      - {id: where a few names stand, is: 'placed(name, 10)', precision: 0.02, group: wrapper}
      - {id: within where names stand, is: 'in(placed(name, 50)) & Any Any Span?', precision: 0.07, group: wrapper}
      - {id: named again, is: repeated(name), precision: 0.07}
      - {id: part of a name, is: part(name), precision: 0.05}

  degree:
    evidence:
      - {id: listed, match: longest($degrees), precision: 0.15}
      - {id: before a name, before: '/ @name', precision: 0.25, group: name}
      - {id: after a name, after: '@name ("," | "(")?', precision: 0.15, group: name}
      - {id: unmistakable, has: $sure_degree, precision: 0.04}
      - {id: a job, is: '("Professor" | "Professorin" | "Profesor" | "Professeur") not_before(@name | "Dr")', precision: 0.0001}
      - {id: on the next line, is: '("Professor" | "Profesor") LineEnd', precision: 0.0001}
      - {id: in an address, after: '@city ","? | Number Capital{1,3}', precision: 0.0003}

  job:
    lengths: {7..: 0.003}
    evidence:
      - {id: phrase, match: $job_phrase, precision: 0.012}
      - {id: marked up, match: '[:jobTitle, .p-job-title]', precision: 0.9}
      - {id: where jobs stand, match: 'placed(job, 50) - has(Number | "@")', precision: 0.1}
      - {id: beside a name, match: 'after(@name Symbol? /) (Field & has($job_core) & (Word | Symbol){1,12})', precision: 0.03}
      - {id: known job word, has: $job_core, precision: 0.025}
      - {id: fills its field, is: Field, precision: 0.035}
      - {id: cut at the start, is: 'Span - (Edge | after(Symbol | Lower - $job_modifier - $job_joiner | @name | the)) Span', precision: 0.002}
      - {id: cut at the end, is: 'Span - Span (Edge | before(Symbol | Lower - $job_joiner - $job_core | @name | $titled))', precision: 0.002}
      - {id: after a name, after: '@name (","? @degree)* (Symbol | $is_a)? /', precision: 0.3, group: name}
      - {id: before a name, before: 'Symbol? / $titled* @name', precision: 0.3, group: name}
      - {id: near a name, after: '@name (Any{0,8} /){1,2}', precision: 0.04, group: name}
      - {id: after a job, after: '@job (Symbol | and)? /', precision: 0.03}
      - {id: before contact details, before: '(Symbol? /) ($phone_label | $email_label)? ":"? (@phone | @email)', precision: 0.05}
      - {id: labelled, after: '$job_label ":" /', precision: 0.3, group: label}
      - {id: column, header: $job_label, precision: 0.1, group: label}
      - {id: a list of jobs, is: 'Span? $job_core Span? ("," | "/" | "-" | "|") Span? $job_core Span? & has("," | "|")', precision: 0.0005}
      - {id: holds a firm, has: '@organization | $legal_form - "Co"', precision: 0.002}
      - {id: ends in a joiner, is: Span $job_joiner, precision: 0.0005}
      - {id: in prose, is: after(Lower) Span, precision: 0.008}
      - {id: holds a name, has: '@name', precision: 0.0003}
      - {id: in a menu, is: 'in([nav, .menu, .nav])', precision: 0.002}
      - {id: named again, is: repeated(job), precision: 0.025}

examples:
  - html: <h2>Members</h2><table><tr><td>Ann Smith<tr><td>John Miller<tr><td>Mary Brown<tr><td>Xqa Zuvv</table>
    name: [Ann Smith, John Miller, Mary Brown, Xqa Zuvv]
  - html: <p>Jane A. Doe, MD, Chief Medical Officer</p><p>Miller, Robert</p>
    name: [Jane A. Doe, "Miller, Robert"]
    degree: MD
    job: Chief Medical Officer
  - {text: Ask Dr. White about it., name: White}
  - {text: He has a PhD. Young people like it., name: null}
  - html: <ul><li>Privacy Policy<li>Read More<li>New York<li>Customer Service</ul>
    name: null
